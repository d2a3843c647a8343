#include "core/base/event_line.h"
#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/base/output_guard.h"
#include "core/base/units.h"
#include "core/doctor/device_report.h"
#include "core/run/run_file.h"
#include "tests/support/support.h"

#include <QBuffer>
#include <QDir>
#include <QPainter>
#include <QPdfWriter>

#include <filesystem>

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

    void outputsAreKnownByTheirContents_data()
    {
        using enum OutputKind;
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<std::optional<OutputKind>>("kind");
        const auto row = [](const QString& name, const QByteArray& contents, std::optional<OutputKind> kind = {}) {
            QTest::newRow(qPrintable(name)) << contents << kind;
        };
        for (const auto& [name, kind] : {std::pair{"numbers.csv", Numbers}, {"benchmarks.json", GoogleBenchmark},
                 {"plot-start.png", Plot}, {"plot.pdf", Plot}, {"report-start.html", LabReport},
                 {"gpus.txt", DeviceReport}, {"gpus-zh.txt", DeviceReport}, {"gpus-zh.html", DeviceReport},
                 {"speed.txt", SpeedReport}, {"speed-zh.txt", SpeedReport}})
            row(name, sample(QString("outputs/") + name), kind);
        for (const ReportFormat format : {ReportFormat::Text, ReportFormat::Html, ReportFormat::Json})
            row("a machine with a GPU " + QString::number(static_cast<int>(format)),
                deviceReport(recordedRun("timing").machine, format), DeviceReport);
        row("a Run", readFile(":/recorded/timing.json"), OutputKind::Run);
        row("a program", readFile(probeProgram()), Program);
        row("a library", readFile(installedPath("tests/fake-driver/" + platform::driverLibrary())), CompiledCode);

        row("a script", "#!/bin/sh\nmake\n");
        row("the user's table", "lesson,mark\r\n1,A\r\n");
        row("the user's JSON", R"({"format": "mine", "context": {"executable": "./bench"}})");
        row("the user's page", "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"><title>GPUs</title></head>");
        row("words that start like a program", "MZ is short for Mainz");
        row("a report with notes after it", sample("outputs/gpus.txt") + "Ask about the driver.\n");
        row("a report with notes before it", "Lab 1\n" + sample("outputs/gpus.txt"));
        row("a plot with notes on it", sample("outputs/plot.pdf") + "9 0 obj\n<< /Type /Annot >>\nendobj\n%%EOF\n");
        QBuffer photo;
        QVERIFY(QImage(64, 48, QImage::Format_RGB32).save(&photo, "PNG"));
        row("a photo", photo.data());
        QBuffer essay;
        QVERIFY(essay.open(QIODevice::WriteOnly));
        QPdfWriter writer(&essay);
        QPainter(&writer).drawLine(0, 0, 9, 9);
        row("another Qt program's PDF", essay.data());
    }

    void outputsAreKnownByTheirContents()
    {
        QFETCH(const QByteArray, contents);
        QFETCH(const std::optional<OutputKind>, kind);
        QCOMPARE(outputKindOf(contents), kind);
    }

    void anOutputReplacesOnlyItsOwnKind()
    {
        const QTemporaryDir folder;
        const auto refusal = [&](const char* name, OutputKind kind) {
            return errorOf([&] { requireSafeOutputs({{folder.filePath(name), kind}}); });
        };
        const QByteArray table = sample("outputs/numbers.csv");
        writeFile(folder.filePath("earlier"), table);
        writeFile(folder.filePath("empty"), {});
        writeFile(folder.filePath("empty.cu"), {});
        writeFile(folder.filePath("data.csv"), "x,y\n");
        for (const char* name : {"earlier", "empty", "new.csv"})
            QCOMPARE(refusal(name, OutputKind::Numbers), "");
        VERIFY_CONTAINS(refusal("earlier", OutputKind::Run), "is not a saved Run");
        VERIFY_CONTAINS(refusal("data.csv", OutputKind::Numbers), "is not a table of times");
        for (const char* name : {"empty.cu", "new.CUH", "makefile", "CMakeLists.txt", "a.vcxproj", "warpdesk.json"})
            VERIFY_CONTAINS(refusal(name, OutputKind::Numbers), "a source file or a build file");
        VERIFY_CONTAINS(errorOf([&] { writeOutput(folder.filePath("data.csv"), table); }), "will not replace it");
        QCOMPARE(readFile(folder.filePath("data.csv")), "x,y\n");
        QCOMPARE(kindBuiltWith({"-DN=1", "-lcublas"}), OutputKind::Program);
        QCOMPARE(kindBuiltWith({"-DN=1", "-shared"}), OutputKind::CompiledCode);
    }

    void linksHideNothingFromTheGuard()
    {
        REQUIRE_LINUX("symbolic links");
        const QTemporaryDir folder;
        const auto refusal = [&](const QStringList& names, const QString& input = "none") {
            QList<OutputFile> outputs;
            for (const QString& name : names)
                outputs.append({folder.filePath(name), OutputKind::Numbers});
            return errorOf([&] { requireSafeOutputs(outputs, {folder.filePath(input)}); });
        };
        writeFile(folder.filePath("old"), sample("outputs/numbers.csv"));
        std::filesystem::create_hard_link(folder.filePath("old").toStdString(), folder.filePath("hard").toStdString());
        for (const auto& [target, name] : {std::pair{"old", "soft"}, {"new", "dangling"}, {"dangling", "chain"},
                 {"k.cu", "to-source"}, {".", "here"}})
            QVERIFY(QFile::link(target, folder.filePath(name)));
        QCOMPARE(refusal({"soft", "chain"}), "");
        VERIFY_CONTAINS(refusal({"to-source"}), "a source file");
        for (const char* name : {"old", "soft", "hard", "here/old"}) {
            VERIFY_CONTAINS(refusal({name}, "old"), "which this command reads");
            VERIFY_CONTAINS(refusal({name, "old"}), "are the same file");
        }
        for (const char* name : {"./new", "dangling", "chain", "here/new"})
            VERIFY_CONTAINS(refusal({name, "new"}), "are the same file");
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

WARPDESK_TEST(BaseTest)
#include "base_test.moc"
