#include "core/base/files.h"
#include "core/run/run_file.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    [[nodiscard]] CommandResult call(const QString& arguments) const
    {
        return callWarpdesk(splitWords(arguments), m_folder.path());
    }

    QTemporaryDir m_folder;

private slots:
    void runSavesItsFilesWithNoDisplay()
    {
        const CommandResult result
            = call("run Vector-Add --sizes 50000,1M --out r.json --csv 'a b.csv' --plot 图.PNG --json");
        QVERIFY2(result.exitCode == 0, qPrintable(result.messages));
        const Run run = parseRun(readFile(m_folder.filePath("r.json")));
        QCOMPARE(run.sweep.sizes, (QList<qint64>{50'000, 1'000'000}));
        QCOMPARE(runDocument(parseRun(result.output)), runDocument(run));
        QCOMPARE(readFile(m_folder.filePath("a b.csv")).count('\n'), run.points.size() + 1);
        QVERIFY(!QImage(m_folder.filePath("图.PNG")).isNull());
    }

    void everyCommandHasHelpWithExamples()
    {
        QCOMPARE(call("--version").output, "warpdesk " WARPDESK_VERSION "\n");
        const QString overview = call("--help").output;
        VERIFY_CONTAINS(overview, "Examples:\n  warpdesk ");
        int commands = 0;
        for (const auto& listed : QRegularExpression(R"(\n  ([a-z][a-z-]+)  )").globalMatch(overview)) {
            const QString name = listed.captured(1);
            const CommandResult help = call(name + " --help");
            QCOMPARE(help.exitCode, 0);
            VERIFY_CONTAINS(help.output, "Usage: warpdesk " + name + " [OPTIONS]");
            const QString examples = QString(help.output).section("Examples:\n", 1);
            VERIFY_CONTAINS(examples, "  warpdesk " + name);
            for (const auto& option : QRegularExpression(" --[a-z-]+ ?").globalMatch(examples))
                VERIFY_CONTAINS(QString(help.output).section("Examples:\n", 0, 0), option.captured());
            ++commands;
        }
        QCOMPARE(commands, 14);
    }

    void theMenuEntryStartsThisCopy()
    {
        REQUIRE_LINUX("a desktop entry");
        QCOMPARE(call("--add-to-menu --help").exitCode, 2);
        QCOMPARE(call("--add-to-menu").exitCode, 0);
        const QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
        VERIFY_CONTAINS(readFile(data + "/applications/warpdesk.desktop"), "/bin/warpdesk\"\nIcon=warpdesk\n");
        QVERIFY(!QImage(data + "/icons/hicolor/scalable/apps/warpdesk.svg").isNull());
    }

    void devicesAnswersInTextAndJson()
    {
        const FakeDriver driver("ready");
        VERIFY_CONTAINS(call("devices --out gpus.html").output, "66.9 TFLOP/s");
        QVERIFY(readFile(m_folder.filePath("gpus.html")).startsWith("<!DOCTYPE html>"));
        const ScopedVariable stub("FAKE_DRIVER", "stub");
        const CommandResult result = call("devices --json");
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(json::parseObject(result.output).value("findings")[0]["id"].toString(), "stub-driver-loaded");
    }

    void lessonsComeInTeachingOrder()
    {
        const QJsonValue lessons = json::parseObject(call("lessons --json").output).value("lessons");
        QCOMPARE(lessons[0]["id"].toString(), "vector-add");
        QCOMPARE(lessons[1]["id"].toString(), "timing");
    }

    void aRunThatMeasuresNothingFails()
    {
        const FakeDriver driver("no-device");
        const CommandResult result = call("run timing --cpu-only");
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.messages, "offers no GPU");
        VERIFY_CONTAINS(call("run timing --recorded").output, "Events (recorded)");
    }

    void withNoGpuRunUsesTheEmulatorAndSaysWhy()
    {
        const FakeDriver driver("stub");
        const CommandResult result = call("run vector-add --sizes 1k,50k");
        QVERIFY2(result.exitCode == 0, qPrintable(result.messages));
        VERIFY_CONTAINS(result.output, "GPU kernel" + emulatorsCaveat());
        VERIFY_CONTAINS(result.output, "The real kernel sources ran");
        VERIFY_CONTAINS(result.messages, "stub library");
        VERIFY_CONTAINS(result.messages, "--recorded");
        VERIFY_CONTAINS(call("run vector-add --view speed-up").messages, "run vector-add --recorded --view speed-up");
        VERIFY_CONTAINS(call("run vector-add --sizes 1k --link cublas").output, "GPU kernel" + emulatorsCaveat());
        QVERIFY(!call("run vector-add --sizes 1k --cpu-only").output.contains("mulated"));
    }

    void theEmulatorCanBeChosenBesideAGpu()
    {
        REQUIRE_EMULATOR_COMPILER();
        const FakeDriver driver("ready");
        const CommandResult result = call("run vector-add --type emu-debug --arch 86 --verify-only --json");
        QVERIFY2(result.exitCode == 0, qPrintable(result.messages));
        const Run run = parseRun(result.output);
        QCOMPARE(run.origin, Origin::Emulated);
        QCOMPARE(run.sweep, emulatedRequestFor(BuildType::EmuDebug, "vector-add").sweep);
        QVERIFY(!run.device && !run.accesses);
        VERIFY_CONTAINS(result.messages, "--arch means nothing");
    }

    void accessesAreCountedOnRequest()
    {
        REQUIRE_EMULATOR_COMPILER();
        const CommandResult result = call("run vector-add --count-accesses --out counted.json");
        QVERIFY2(result.exitCode == 0, qPrintable(result.messages));
        VERIFY_CONTAINS(result.output, QRegularExpression(R"(\ntextbook.cu:\d+ +Global store +[\d,]+ +4 sectors\n)"));
        VERIFY_CONTAINS(result.output, QRegularExpression(R"(\ntuned.cu:\d+ +Global load +[\d,]+ +16 sectors\n)"));
        const QList<AccessCount> counts
            = parseRun(readFile(m_folder.filePath("counted.json"))).accesses.value_or(QList<AccessCount>());
        QVERIFY(!counts.isEmpty());
        for (const AccessCount& count : counts)
            QVERIFY2(!count.file.contains('/') && !count.isWasteful(), qPrintable(count.file));
    }

    void aGpuThatCannotBeOpenedFailsTheRun()
    {
        if (!lessonsHaveGpuCode())
            QSKIP("The lessons were built without CUDA");
        const FakeDriver listsGpusButRunsNothing("ready");
        const CommandResult result = call("run vector-add --sizes 1k --verify-only");
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.messages, "[gpu-unusable]");
    }

    void interruptingKeepsThePointsSoFar()
    {
        REQUIRE_LINUX("signals");
        QProcess process;
        startWarpdesk(process, splitWords("run vector-add --sizes 1..64M --cpu-only --out part.json"), m_folder.path());
        process.setReadChannel(QProcess::StandardError);
        QVERIFY(process.waitForReadyRead(patienceMilliseconds));
        VERIFY_CONTAINS(process.readAll(), "Measuring");
        process.terminate();
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 1);
        const Run run = parseRun(readFile(m_folder.filePath("part.json")));
        QCOMPARE(run.outcome, Outcome::Cancelled);
        QVERIFY(!run.points.isEmpty());
    }

    void badUsageNamesItsCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("") << "no display";
        QTest::newRow("frobnicate") << "not a command";
        QTest::newRow("run") << "LESSON|PROJECT|FILE.cu is missing";
        QTest::newRow("run nope") << "matmul, mandelbrot, ocean. Nor is there a project folder";
        QTest::newRow("run vector-add --nope") << "nope";
        QTest::newRow("run vector-add --sizes 1k 2k") << "Unexpected “2k”";
        QTest::newRow("run vector-add --sizes 0") << "from 1 to";
        QTest::newRow("run timing --recorded --sizes 5") << "does not go with";
        QTest::newRow("run timing --blocks 32") << "no block size";
        QTest::newRow("run vector-add --device 99") << "no GPU 99";
        QTest::newRow("run vector-add --arch hopper") << "not an architecture";
        QTest::newRow("run vector-add --type fast") << "release, profile, debug";
        QTest::newRow("run vector-add --type emu-debug --device 0") << "does not go with the CPU emulator";
        QTest::newRow("run vector-add --count-accesses --type release") << "Only the type emu-debug";
        QTest::newRow("run vector-add --count-accesses --csv c.csv") << "does not go with";
        QTest::newRow("run vector-add --count-accesses --plot p.png") << "does not go with";
        QTest::newRow("run matmul --type emu-debug --view ladder") << "run matmul --recorded --view ladder";
        QTest::newRow("run matmul --cpu-only --view roofline") << "only the CPU series would run";
        QTest::newRow("run timing --view ladder") << "timing has no ladder view";
        QTest::newRow("run vector-add --link cudnn") << "cublas, cufft, curand, cusparse";
        QTest::newRow("run kernel.cu") << "no file or folder kernel.cu";
        QTest::newRow("run vector-add --toolkit /no/such") << "not a CUDA toolkit";
        QTest::newRow("run vector-add --host-compiler no-such") << "no compiler called";
        QTest::newRow("run vector-add --plot p.gif") << ".png, .pdf";
        QTest::newRow("run vector-add --out no/such/r.json") << "Cannot write no/such/r.json";
        QTest::newRow("run vector-add --out x --csv ./x") << "different files";
        QTest::newRow("run vector-add --csv kernel.cu") << "names a source file";
        QTest::newRow("devices --out CMakeLists.txt") << "or a build file";
        QTest::newRow("devices --speed --recorded --out warpdesk.json") << "or a build file";
    }

    void badUsageNamesItsCause()
    {
        REQUIRE_LINUX_IF(QString(QTest::currentDataTag()).trimmed().isEmpty(), "a system with no display");
        QFETCH(QString, cause);
        const CommandResult result = call(QTest::currentDataTag());
        QCOMPARE(result.exitCode, 2);
        VERIFY_CONTAINS(result.messages, cause);
        QCOMPARE(result.output, "");
    }
};

WARPDESK_TEST(CommandLineTest)
#include "command_line_test.moc"
