#include "core/base/files.h"
#include "tests/support/traces.h"

#include <QImage>

using namespace warpdesk;
using namespace warpdesk::test;

// `warpdesk trace` with the real tracer: through a stand-in for CUPTI, and on a GPU through the real one.
class TraceCommandTest : public QObject {
    Q_OBJECT

    struct Traced {
        CommandResult command;
        QJsonObject document;

        [[nodiscard]] QList<QJsonObject> all(const QString& kind) const
        {
            QList<QJsonObject> found;
            for (const auto& activity : document["activities"].toArray())
                if (activity.toObject()["kind"] == kind)
                    found << activity.toObject();
            return found;
        }

        [[nodiscard]] QStringList findings() const
        {
            QStringList ids;
            for (const auto& finding : document["findings"].toArray())
                ids << finding.toObject()["id"].toString();
            return ids;
        }
    };

    [[nodiscard]] CommandResult call(const QStringList& arguments) const
    {
        return callWarpdesk(QStringList{"trace"} + arguments, m_folder->path());
    }

    [[nodiscard]] Traced trace(const QStringList& arguments) const
    {
        const CommandResult result = call(QStringList{"--json"} + arguments);
        return {result, QJsonDocument::fromJson(result.output).object()};
    }

    [[nodiscard]] QString copyOfSample(const QString& name) const
    {
        const QString copy = m_folder->filePath(QFileInfo(name).fileName());
        writeFile(copy, sample(name));
        return copy;
    }

    static void addEndings()
    {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<QStringList>("findings");
        QTest::newRow("crash") << "abort" << QStringList{"own-program-crashed"};
        QTest::newRow("time limit") << "hang" << QStringList{"own-program-timed-out", "trace-work-unfinished"};
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init()
    {
        REQUIRE_LINUX("the tracer");
        m_folder.emplace();
    }

    void everythingThatAProgramDidIsRecorded()
    {
        const FakeCupti cupti;
        const qsizetype keptBefore = keptTraces().paths().size();
        const Traced traced = trace({FakeCupti::program(), "25"});
        QCOMPARE(traced.command.exitCode, 0);
        QCOMPARE(traced.document["origin"], "measured");
        QCOMPARE(traced.document["programOutput"], "worked\n");
        QCOMPARE(traced.document["exitCode"], 0);
        QCOMPARE(traced.all("kernel").size(), 25);
        const QJsonObject kernel = traced.all("kernel").first();
        QCOMPARE(kernel["name"], "demo::scale<4>");
        QCOMPARE(kernel["grid"], (QJsonArray{1000, 2, 1}));
        QCOMPARE(kernel["block"], (QJsonArray{64, 4, 1}));
        QCOMPARE(kernel["registers"], 24);
        QCOMPARE(kernel["sharedBytes"], 1536);
        QCOMPARE(traced.document["activities"][kernel["cause"].toInt()]["name"], "cudaLaunchKernel");
        QCOMPARE(traced.document["lanes"][kernel["lane"].toInt()]["kind"], "default-stream");
        const QList<QJsonObject> copies = traced.all("copy");
        QCOMPARE(copies.size(), 2);
        QCOMPARE(copies[1]["direction"], "to-host");
        QCOMPARE(copies[1]["hostMemory"], "pageable");
        QCOMPARE(copies[1]["bytes"], 1 << 20);
        QCOMPARE(traced.all("range").value(0)["name"], "the \"loop\" <b>循环</b>");
        QVERIFY(!traced.command.output.contains("cudaGetLastError"));
        QVERIFY(traced.command.output.contains("create-context"));
        QCOMPARE(keptTraces().paths().size(), keptBefore + 1);
        QCOMPARE(loadTrace(keptTraces().paths().last()).folder, m_folder->path());
    }

    void aProgramThatEndsBadlyKeepsItsTrace_data()
    {
        addEndings();
        QTest::newRow("exit code") << "fail" << QStringList{"own-program-failed"};
    }

    void aProgramThatEndsBadlyKeepsItsTrace()
    {
        QFETCH(QString, ending);
        QFETCH(QStringList, findings);
        const FakeCupti cupti;
        const Traced traced
            = trace({"--timeout", "2", "sh", "--", "-c", "\"$0\" 7 $1; exit $?", FakeCupti::program(), ending});
        QCOMPARE(traced.command.exitCode, 1);
        QCOMPARE(traced.document["outcome"], "failed");
        QCOMPARE(traced.all("kernel").size(), 7);
        if (ending == "abort") // the shell turns a signal into an exit code
            QCOMPARE(traced.document["exitCode"], 134);
        else
            QCOMPARE(traced.findings().mid(0, findings.size()), findings);
    }

    void aKernelThatFailsIsNamed()
    {
        const FakeCupti cupti("faults");
        const Traced traced = trace({FakeCupti::program(), "3"});
        QCOMPARE(traced.findings(), (QStringList{"trace-kernel-failed", "error-ignored"}));
        QCOMPARE(
            traced.document["findings"][0]["arguments"], (QJsonArray{"stray", "2", "cudaErrorIllegalAddress (700)"}));
        VERIFY_CONTAINS(traced.document["summary"].toString(), "that were recorded");
    }

    void ctrlCKeepsWhatWasRecorded()
    {
        const FakeCupti cupti;
        QProcess process;
        startWarpdesk(process, {"trace", FakeCupti::program(), "7", "hang", "--out", "cut.json"}, m_folder->path());
        QByteArray output;
        waitUntil([&] { return (output += process.readAllStandardOutput()).contains("worked"); });
        QCOMPARE(QProcess::execute("sh", {"-c", QString("kill -INT %1").arg(process.processId())}), 0);
        QVERIFY(process.waitForFinished(patienceMilliseconds));
        QCOMPARE(process.exitCode(), 1);
        const Traced reopened = trace({"cut.json"});
        QCOMPARE(reopened.document["outcome"], "cancelled");
        QCOMPARE(reopened.all("kernel").size(), 7);
    }

    void eachProcessIsTracedOnce()
    {
        const FakeCupti cupti;
        const Traced traced = trace({"sh", "--", "-c", "\"$0\" 3 fork && \"$0\" 4", FakeCupti::program()});
        QCOMPARE(traced.all("kernel").size(), 7);
        QCOMPARE(traced.document["lanes"].toArray().last()["process"], 2);
    }

    void whatIsMissingIsSaid_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("finding");
        QTest::addColumn<int>("exitCode");
        const QString program = FakeCupti::program();
        QTest::newRow("no CUDA") << "" << QStringList{"true"} << "trace-saw-no-cuda" << 1;
        QTest::newRow("CUPTI 11") << "old" << QStringList{program} << "cupti-unsupported" << 1;
        QTest::newRow("another profiler") << "busy" << QStringList{program} << "other-profiler" << 1;
        QTest::newRow("lost records") << "drops" << QStringList{program} << "trace-records-lost" << 0;
        QTest::newRow("no last flush") << "" << QStringList{"sh", "--", "-c", "\"$0\"; \"$0\" 1 vanish", program}
                                       << "trace-end-missing" << 0;
    }

    void whatIsMissingIsSaid()
    {
        QFETCH(QString, mode);
        QFETCH(QStringList, arguments);
        const FakeCupti cupti(mode);
        const Traced traced = trace(arguments);
        QTEST(traced.findings().value(0), "finding");
        QTEST(traced.command.exitCode, "exitCode");
        QCOMPARE(traced.document["lostRecords"].toInt(), mode == "drops" ? 42 : 0);
    }

    void withNoCuptiTheProgramStillRuns()
    {
        const FakeCupti cupti;
        const ScopedVariable none("WARPDESK_TRACE_CUPTI", "");
        const CommandResult result = call({FakeCupti::program()});
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(result.output, "worked\n");
        VERIFY_CONTAINS(result.messages, "[cupti-missing]");
        const CommandResult unbuilt = call({copyOfSample("tracer/pretend.cu")});
        VERIFY_CONTAINS(unbuilt.messages, "[cupti-missing]");
        QVERIFY2(!unbuilt.messages.contains("nvcc "), qPrintable(unbuilt.messages));
    }

    void withNoGpuTheAdviceLeadsToThePaddedTile()
    {
        const FakeDriver driver("no-device");
        const QString file = copyOfSample("tracer/transpose.cu");
        const auto traceStep = [&](int step) { return trace({file, "--flags", QString("-DSTEP=%1").arg(step)}); };
        const auto remedyIn = [](const Traced& traced, const QString& id) {
            return traced.document["findings"][traced.findings().indexOf(id)]["remedy"].toString();
        };
        const Traced naive = traceStep(1);
        QVERIFY2(naive.command.exitCode == 0, qPrintable(naive.command.messages));
        QCOMPARE(naive.document["origin"], "estimated");
        QCOMPARE(naive.document["programOutput"], "right on 9.0\n");
        QCOMPARE(naive.all("copy").size(), 2);
        const QJsonObject kernel = naive.all("kernel").value(0);
        QCOMPARE(kernel["limiter"], "uncoalesced");
        QVERIFY(kernel["lowSeconds"].toDouble() < kernel["seconds"].toDouble());
        QVERIFY(kernel["highSeconds"].toDouble() > kernel["seconds"].toDouble());
        VERIFY_CONTAINS(naive.command.output, "transpose.cu:16: each warp writes 32 sectors");
        VERIFY_CONTAINS(remedyIn(naive, "costly-uncoalesced-store"), "__shared__ float tile[32][32]");
        QVERIFY(loadTrace(keptTraces().paths().last()).isEstimated());

        VERIFY_CONTAINS(remedyIn(traceStep(2), "costly-bank-conflicts"), "tile[32][33]");

        const Traced padded = traceStep(3);
        QCOMPARE(padded.findings().filter("costly-"), QStringList());
        QVERIFY(padded.findings().contains("runs-at-memory-rate"));
        QVERIFY(padded.all("kernel").value(0)["seconds"].toDouble() < kernel["seconds"].toDouble());
    }

    void aCardSendsAProjectToTheEmulator_data()
    {
        QTest::addColumn<QString>("system");
        QTest::newRow("CMake") << "cmake";
        QTest::newRow("make") << "make";
    }

    void aCardSendsAProjectToTheEmulator()
    {
        QFETCH(QString, system);
        const QString project = makeProject(*m_folder, "mine", {"--system", system});
        const FakeDriver driver("ready");
        QVERIFY(QFile::remove(project + "/main.cpp"));
        writeFile(project + "/vector_add.cu", sample("tracer/transpose.cu"));
        const Traced traced = trace({project, "--card", "T4", "--plot", "t.png"});
        QVERIFY2(traced.command.exitCode == 0, qPrintable(traced.command.messages));
        QCOMPARE(traced.document["card"]["id"], "t4");
        QCOMPARE(traced.document["programOutput"], "right on 7.5\n");
        QVERIFY(traced.findings().contains("costly-uncoalesced-store"));
        QVERIFY(!QImage(m_folder->filePath("t.png")).isNull());
        QVERIFY(QFileInfo::exists(project + "/build/emu-estimate-sm75/mine"));
        // The project does not remember the card, and an architecture that it names comes first.
        QCOMPARE(trace({project, "--card", "h100"}).document["programOutput"], "right on 9.0\n");
        const QString commands = call({project, "--card", "t4", "--arch", "86"}).messages;
        VERIFY_CONTAINS(commands, "build/emu-estimate/mine");
        QVERIFY2(!commands.contains("sm_75"), qPrintable(commands));
    }

    void aKernelThatWaitsForPagesIsNotCalledFast()
    {
        const FakeDriver driver("no-device");
        writeFile(m_folder->filePath("managed.cu"),
            "__global__ void twice(float* p) { p[blockIdx.x * 256 + threadIdx.x] *= 2; }\n"
            "int main() { float* p; cudaMallocManaged(&p, 4 << 22); for (int i = 0; i < 1 << 22; ++i) p[i] = i;\n"
            "twice<<<1 << 14, 256>>>(p); return cudaDeviceSynchronize(); }\n");
        const QStringList findings = trace({"managed.cu"}).findings();
        QVERIFY2(findings.contains("page-faults") && !findings.contains("runs-at-memory-rate"),
            qPrintable(findings.join(' ')));
    }

    void aProblemThatStopsTheEmulatorIsShown()
    {
        const FakeDriver driver("no-device");
        writeFile(m_folder->filePath("stray.cu"),
            "__global__ void stray(int* p) { *p = 1; }\nint main() { stray<<<1, 2048>>>(nullptr); }\n");
        const Traced traced = trace({"stray.cu"});
        QCOMPARE(traced.command.exitCode, 1);
        QCOMPARE(traced.findings().value(0), "emu-launch-failed");
    }

    void withNoGpuALessonIsEstimatedStepByStep()
    {
        const FakeDriver driver("no-device");
        const Traced traced = trace({"vector-add", "--size", "1M"});
        QVERIFY2(traced.command.exitCode == 0, qPrintable(traced.command.messages));
        QCOMPARE(traced.document["origin"], "estimated");
        QVERIFY(traced.document["steps"].toArray().size() >= 2);
        VERIFY_CONTAINS(traced.document["steps"][0]["summary"].toString(), "Estimated: ");
        QVERIFY(traced.findings().contains("kernel-not-estimated")); // the step that calls CUB
    }

    void withNoGpuABuiltProgramIsRefusedAndARecordedTraceOpens()
    {
        const FakeDriver driver("no-device");
        const CommandResult refused = call({FakeCupti::program()});
        QCOMPARE(refused.exitCode, 1);
        VERIFY_CONTAINS(refused.messages, "[trace-cannot-estimate]");
        VERIFY_CONTAINS(call({"streams", "--type", "release"}).messages, "[trace-needs-gpu]");
        const Traced recorded = trace({"streams", "--recorded"});
        QCOMPARE(recorded.document["origin"], "recorded");
        QCOMPARE(recorded.document["steps"].toArray().size(), 4);
        QCOMPARE(recorded.document["findings"][0]["step"], "one-stream");
        VERIFY_CONTAINS(
            call({"streams", "--recorded", "--step", "nope"}).messages, "one-stream, pinned, chunks, graph");
    }

    void moreThanATraceHoldsIsCounted()
    {
        const FakeCupti cupti;
        const CommandResult result = call({FakeCupti::program(), "1010000", "--no-keep", "--out", "full.json"});
        QCOMPARE(result.exitCode, 0);
        const Trace full = loadTrace(m_folder->filePath("full.json"));
        QCOMPARE(idsOf(full.findings), QStringList{"trace-full"});
        // Besides the launches and their kernels, there are two copies and their calls, a range, and three of start-up.
        QCOMPARE(full.activities.size() + full.findings[0].arguments[2].toLongLong(), 2 * 1'010'000 + 8);
    }

    void aFileIsBuiltAndTracedAndEachOutputIsSaved()
    {
        REQUIRE_TOOLKIT();
        const FakeCupti cupti;
        const QStringList outputs{"--out", "t.json", "--chrome-trace", "c.json", "--plot", "t.png"};
        const CommandResult result = call(QStringList{copyOfSample("tracer/pretend.cu"), "--arch", "90"} + outputs);
        QVERIFY2(result.exitCode == 0, qPrintable(result.messages));
        QVERIFY2(result.output.startsWith("worked\nMeasured  ·  pretend.cu  ·  Fake H100\nThe GPU computed for"),
            result.output);
        VERIFY_CONTAINS(result.output, "grid 1000×2, block 64×4, 24 registers, 1.5 KiB shared");
        QVERIFY(!QImage(m_folder->filePath("t.png")).isNull());
        QVERIFY(json::parseObject(readFile(m_folder->filePath("c.json")))["traceEvents"].toArray().size() > 20);

        const CommandResult again
            = call(QStringList{"t.json", "--beside", recordedTwin("round-trips", false)} + outputs.mid(2));
        QCOMPARE(again.exitCode, 0);
        VERIFY_CONTAINS(again.output, "round-trips (beside)");
    }

    void aPythonScriptNeedsNoInterpreterNamed()
    {
        const FakeCupti cupti;
        writeFile(m_folder->filePath("训练 1.py"), "import subprocess, sys\nsubprocess.run(sys.argv[1:])\n");
        const Traced traced = trace({"训练 1.py", FakeCupti::program(), "3"});
        QCOMPARE(traced.document["program"], "训练 1.py");
        QCOMPARE(traced.all("kernel").size(), 3);
    }

    void badUsageIsRefusedBeforeAnythingRuns_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("no program") << QStringList{"./nothing"} << "There is no program ./nothing.";
        QTest::newRow("not a program") << QStringList{"notes.txt"} << "notes.txt is not a program";
        QTest::newRow("damaged") << QStringList{"data.json"}
                                 << "data.json cannot be opened as a Trace. It is not valid JSON";
        QTest::newRow("over the user's file") << QStringList{"true", "--out", "data.json"} << "will not replace it";
        QTest::newRow("over an argument")
            << QStringList{"cat", "notes.txt", "--chrome-trace", "notes.txt"} << "which this command reads";
        QTest::newRow("build options") << QStringList{"true", "--arch", "90"} << "not built by Warpdesk";
        QTest::newRow("the program's option") << QStringList{"true", "-n"} << "put -- before it";
        QTest::newRow("two Traces") << QStringList{"data.json", "data.json"} << "--beside";
        QTest::newRow("size") << QStringList{"true", "--size", "1M"} << "--size is for a benchmark";
        QTest::newRow("emulator") << QStringList{"streams", "--type", "emu-debug"} << "or emu-release to estimate it";
        QTest::newRow("no such card") << QStringList{"streams", "--card", "h9000"} << "h9000";
        QTest::newRow("card and GPU") << QStringList{"streams", "--card", "t4", "--type", "release"}
                                      << "for a real GPU";
        QTest::newRow("card and program") << QStringList{"true", "--card", "t4"} << "true cannot be estimated";
        QTest::newRow("no recording") << QStringList{"scan", "--recorded"} << "No Trace of scan";
    }

    void badUsageIsRefusedBeforeAnythingRuns()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, message);
        writeFile(m_folder->filePath("notes.txt"), "mine");
        writeFile(m_folder->filePath("data.json"), "{\"format\": \"warpdesk-trace\", \"ver");
        const CommandResult result = call(arguments);
        QCOMPARE(result.exitCode, 2);
        VERIFY_CONTAINS(result.messages, message);
    }

    void theTracerNeedsNoParticularSystemLibrary()
    {
        const QString symbols
            = runPatiently({"nm", {"-D", "--undefined-only", helperProgram("libwarpdesk-tracer.so")}}).text;
        VERIFY_CONTAINS(symbols, "dlopen");
        QVERIFY2(!symbols.contains('@') && !symbols.contains(" _Z") && !symbols.contains("__gxx"), qPrintable(symbols));
    }

    // scripts/test-full names the folders of other releases' headers.
    void theTracerKnowsCuptisLayouts_data()
    {
        QTest::addColumn<QString>("headers");
        const Toolkit toolkit = thisMachine().toolkits.value(0);
        const QString extras = toolkit.folder() + "/extras/CUPTI/include";
        QTest::newRow("this toolkit") << (QFileInfo::exists(extras) ? extras : toolkit.includeFolder);
        for (const QString& folder : qEnvironmentVariable("WARPDESK_CUPTI_HEADERS").split(':', Qt::SkipEmptyParts))
            QTest::newRow(qPrintable(folder)) << folder;
    }

    void theTracerKnowsCuptisLayouts()
    {
        QFETCH(QString, headers);
        const QString declarations = LocalSystem().readText(headers + "/cupti_activity.h");
        if (declarations.isEmpty())
            QSKIP("This machine has no CUPTI headers");
        QStringList flags{"-std=c++17", "-fsyntax-only", "-I" + installedPath("tests"), "-I" + headers,
            "-I" + thisMachine().toolkits.value(0).includeFolder, installedPath("tests/samples/tracer/layouts.cpp")};
        for (const QString kind : {"Kernel", "Memcpy", "Memset", "MemcpyPtoP", "API", "Marker", "Device", "Context",
                 "Overhead", "UnifiedMemoryCounter"}) {
            QMap<int, QString> records;
            for (const auto& match :
                QRegularExpression(R"(\} *(CUpti_Activity)" + kind + R"((\d*)) *;)").globalMatch(declarations))
                records[match.captured(2).toInt()] = match.captured(1);
            flags << "-D" + kind.toUpper() + '=' + records.values().value(records.size() - 1);
        }
        const CommandOutput compiled = runPatiently({"g++", flags});
        QVERIFY2(compiled.result.succeeded(), qPrintable(compiled.text));
    }

    void onAGpuEveryEndingKeepsEveryKernel_data()
    {
        addEndings();
        QTest::newRow("none") << "" << QStringList();
        QTest::newRow("reset") << "reset" << QStringList();
        QTest::newRow("segfault") << "crash" << QStringList{"own-program-crashed"};
        QTest::newRow("a kernel's fault") << "fault" << QStringList{"trace-kernel-failed", "error-ignored"};
        QTest::newRow("_exit") << "vanish" << QStringList{"trace-end-missing"};
    }

    void onAGpuEveryEndingKeepsEveryKernel()
    {
        REQUIRE_GPU();
        REQUIRE_TOOLKIT();
        QFETCH(QString, ending);
        const Traced traced = trace({copyOfSample("tracer/endings.cu"), "--timeout", "3", ending});
        QCOMPARE(traced.all("kernel").size(), 100);
        QCOMPARE(traced.all("copy").size(), 2);
        QCOMPARE(traced.all("range").size(), 2);
        QStringList findings = traced.findings();
        findings.removeAll("start-up-dominates");
        findings.removeAll("launch-bound");
        QTEST(findings, "findings");
    }

    void onAGpuABenchmarkIsTracedStepByStep()
    {
        REQUIRE_GPU();
        REQUIRE_TOOLKIT();
        const Traced traced = trace({makeProject(*m_folder, "race", {"--template", "variants"}), "--size", "1M"});
        QVERIFY2(traced.command.exitCode == 0, qPrintable(traced.command.messages));
        QVERIFY(traced.document["steps"].toArray().size() >= 2);
        QCOMPARE(traced.document["size"], 1'000'000);
        for (const auto& step : traced.document["steps"].toArray())
            VERIFY_CONTAINS(step.toObject()["summary"].toString(), "The GPU computed for");
    }
};

WARPDESK_TEST(TraceCommandTest)
#include "trace_command_test.moc"
