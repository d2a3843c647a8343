#include "core/base/event_line.h"
#include "core/base/files.h"
#include "core/base/units.h"
#include "tests/support/support.h"
#include <QDir>

using namespace warpdesk;
using namespace warpdesk::test;

using namespace std::chrono_literals;

class BaseTest : public QObject {
    Q_OBJECT

    static bool isAlive(const QString& processId)
    {
        QFile status("/proc/" + processId.trimmed() + "/status");
        return status.open(QIODevice::ReadOnly) && !status.readAll().contains("zombie");
    }

private slots:
    void valuesGetHumanUnits()
    {
        QCOMPARE(formatValue(1.0553e-3, Unit::Time), "1.06 ms");
        QCOMPARE(formatValue(0.9997, Unit::Time), "1 s");
        QCOMPARE(formatValue(3.6e-6, Unit::Time), "3.6 µs");
        QCOMPARE(formatValue(3.352e12, Unit::BytesPerSecond), "3.35 TB/s");
        QCOMPARE(formatValue(49152, Unit::Bytes), "48 KiB");
        QCOMPARE(formatValue(1023, Unit::Bytes), "1,023 B");
        QCOMPARE(formatValue(1024, Unit::Bytes), "1 KiB");
        QCOMPARE(formatValue(2147483647, Unit::Bytes), "2 GiB");
        QCOMPARE(formatValue(1024, Unit::Count), "1,024");
        QCOMPARE(formatExactCount(256'000'000), "256M");
        QCOMPARE(formatExactCount(2'147'483'651), "2,147,483,651");
    }

    void shownCommandsMeanTheSameToAShell()
    {
        REQUIRE_LINUX("sh");
        const QStringList words{"a b", "$HOME", "it's", "\"", "`id`;*", "张三", "-x=1,2"};
        QCOMPARE(runToEnd({"sh", {"-c", Command{"printf", QStringList{"%s\\n"} + words}.toShell()}}, 10s).text,
            words.join('\n') + '\n');
        QCOMPARE(splitWords(joinForShell(words)), words);
        VERIFY_CONTAINS(errorOf([] { return splitWords("-I 'a"); }), "never closed");
    }

    void shownCommandsSuitCmd()
    {
        const Command command{"C:/Program Files/x.exe",
            {"-x=1,2", "/O2", "a&b", R"(C:\my dir\)", R"(say "hi")", "%PATH%", "张三"}, {}, {{"N", "1 2"}}};
        QCOMPARE(command.toShellWithVariables(Shell::Cmd),
            QString::fromUtf8(
                R"(set "N=1 2" && "C:\Program Files\x.exe" -x=1,2 /O2 "a&b" "C:\my dir\\" "say ""hi""" ""^%"PATH"^%"" "张三")"));
        QCOMPARE(changeFolderLine("D:/my work", Shell::Cmd), R"(cd /d "D:\my work")");
    }

    void eventsAreFoundAfterOtherOutput()
    {
        const auto event = parseEventLine(R"(sum = 3@@warpdesk 1 {"event":"done"})");
        QVERIFY(event);
        QCOMPARE(event->name, "done");
        QCOMPARE(event->textBefore, "sum = 3");
        QVERIFY(!parseEventLine("@@warpdesk is a marker"));
        VERIFY_CONTAINS(errorOf([] { return parseEventLine(R"(@@warpdesk 2 {"event":"done"})"); }), "version 2");
    }

    void writingReplacesOnlyOrdinaryFiles()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a"), "old");
        requireWritable(folder.filePath("a"));
        requireWritable(folder.filePath("b"));
        QCOMPARE(readFile(folder.filePath("a")), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"a"});
        VERIFY_CONTAINS(errorOf([&] { writeFile(folder.filePath("no/such"), {}); }), "no/such");
        VERIFY_CONTAINS(errorOf([&] { writeFile(folder.path(), {}); }), "not an ordinary file");
    }

    void endingsAreToldApart()
    {
        REQUIRE_LINUX("sh");
        using enum ProcessResult::Ending;
        const CommandOutput exited = runToEnd({"sh", {"-c", "printf 'a\\r\\nb'; exit 3"}}, 10s);
        QCOMPARE(exited.result.exitCode, 3);
        QCOMPARE(exited.text, "a\nb\n");
        QCOMPARE(runToEnd({"sh", {"-c", "kill -SEGV $$"}}, 10s).result.ending, Crashed);
        QCOMPARE(runToEnd({"/no/such/program"}, 10s).result.ending, FailedToStart);
        QCOMPARE(runToEnd({"sleep", {"60"}}, 50ms).result.ending, TimedOut);
    }

    void cancelEndsTheWholeTree()
    {
        REQUIRE_LINUX("sh");
        Process process;
        QString grandchild;
        connect(&process, &Process::lineRead, this, [&](const QString& line) { grandchild = line; });
        process.start({"sh", {"-c", "sleep 60 & echo $!; wait"}}, 60s);
        QTRY_VERIFY(!grandchild.isEmpty());
        QVERIFY(isAlive(grandchild));
        process.cancel();
        QTRY_VERIFY(!process.isRunning() && !isAlive(grandchild));
    }

    void aChildLeavesNothingBehind()
    {
        REQUIRE_LINUX("sh");
        const CommandOutput output = runToEnd({"sh", {"-c", "sleep 60 & echo $!"}}, 60s);
        QVERIFY(output.result.succeeded());
        QTRY_VERIFY(!isAlive(output.text));
    }

    void endlessOutputIsBounded()
    {
        REQUIRE_LINUX("seq");
        const QString text = runToEnd({"seq", {"1000000"}}, 60s).text;
        QVERIFY(text.size() < 500'000 && text.startsWith("1\n2\n") && text.endsWith("\n1000000\n"));
    }
};

WARPDESK_TEST_MAIN(BaseTest)
#include "base_test.moc"
