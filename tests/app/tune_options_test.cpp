#include "core/base/files.h"
#include "core/base/output_kind.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

class TuneOptionsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        std::ignore = makeProject(m_folder, "race", {"--template", "benchmark"});
        std::ignore = makeProject(m_folder, "plain");
        writeFile(m_folder.filePath("mine.csv"), "a,b\n1,2\n");
    }

    void badInputIsRefusedBeforeAnyWork_data()
    {
        QTest::addColumn<QString>("message");
        const auto row = [](const char* line, const char* message) { QTest::newRow(line) << message; };
        row("race", "nothing to vary");
        row("race --blocks=", "--blocks is empty");
        row("race --blocks 64 --size=", "--size is empty");
        row("race --blocks 0x4", "is not a block");
        row("race --define TILE=", "has no values");
        row("race --define 2x=1", "not a name");
        row("race --define A=1..1G --define B=1..1G --define C=1..1G --define D=1..1G", "the most that can be tuned");
        row("race --define NOWHERE=1,2", "NOWHERE");
        row("race --blocks 64 --size many", "many");
        row("race --blocks 64 --budget 0", "--budget takes");
        row("race --blocks 64 --timeout soon", "--timeout takes");
        row("race --blocks 64 --plot a.gif", "a.gif");
        row("race --blocks 64 --csv mine.csv", "is not a table of times");
        row("race --blocks 64 --csv a.png --plot a.png", "a.png");
        row("race --blocks 64 --device 1000", "There is no GPU 1000");
        row("plain --blocks 64", "benchmark");
        row("missing --blocks 64", "missing");
    }

    void badInputIsRefusedBeforeAnyWork()
    {
        QFETCH(const QString, message);
        const CommandResult result
            = callWarpdesk(QStringList{"tune"} + splitWords(QTest::currentDataTag()), m_folder.path());
        VERIFY_CONTAINS(result.messages, message);
        QCOMPARE(result.exitCode, 2);
        QVERIFY2(!result.messages.contains("Building"), qPrintable(result.messages));
        // Under Wine, a command that has --plot prints one more line.
        if (!platform::isWindows || !QByteArray(QTest::currentDataTag()).contains("--plot"))
            QCOMPARE(result.messages.count('\n'), 1);
        QCOMPARE(result.output, "");
    }

    void theEmulatorSavesVerdictsAndAppliesNothing()
    {
        REQUIRE_EMULATOR_COMPILER();
        const QByteArray before = readFile(m_folder.filePath("race/kernel.cu"));
        const CommandResult result
            = callWarpdesk(splitWords("tune race --type emu-checked --blocks 64,2048 --size 1000 "
                                      "--csv a.csv --plot a.png --apply --json"),
                m_folder.path());
        VERIFY_CONTAINS(result.messages, "only a GPU can time them");
        QCOMPARE(result.exitCode, 1);
        const QJsonObject document = json::parseObject(result.output);
        QCOMPARE(document["outcome"].toString(), "completed");
        QCOMPARE(document["trials"][0]["verdict"].toString(), "correct");
        QCOMPARE(document["trials"][1]["verdict"].toString(), "launch-failed");
        QVERIFY(document["best"].isNull() && document["applied"].isNull());
        VERIFY_CONTAINS(readFile(m_folder.filePath("a.csv")), "\n1,2048,launch-failed,");
        QCOMPARE(outputKindOf(readFile(m_folder.filePath("a.png"))), OutputKind::Plot);
        QCOMPARE(readFile(m_folder.filePath("race/kernel.cu")), before);
    }
};

WARPDESK_TEST(TuneOptionsTest)
#include "tune_options_test.moc"
