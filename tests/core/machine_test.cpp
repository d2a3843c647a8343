#include "core/doctor/device_report.h"
#include "core/doctor/diagnose.h"
#include "core/machine/discovery.h"
#include "core/machine/gpu_fields.h"
#include "core/machine/tool_discovery.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

namespace {

// A machine with one toolkit, linked into /usr/bin, a broken one, and two compilers.
class DescribedSystem final : public System {
public:
    [[nodiscard]] std::optional<QString> variable(const QString& name) const override
    {
        return name == "PATH" ? std::optional<QString>("/usr/bin") : std::nullopt;
    }
    [[nodiscard]] QString realFile(const QString& path) const override
    {
        if (path == "/usr/bin/nvcc" || path == "/usr/local/cuda/bin/nvcc")
            return "/usr/local/cuda-13.0/bin/nvcc";
        if (path == "/usr/bin/g++")
            return "/usr/bin/g++-12";
        const QStringList files{
            "/usr/local/cuda-13.0/bin/nvcc", "/usr/local/cuda-broken/bin/nvcc", "/usr/bin/g++-12", "/usr/bin/clang++"};
        return files.contains(path) ? path : QString();
    }
    [[nodiscard]] QStringList entries(const QString& folder) const override
    {
        if (folder == "/usr/local/")
            return {"cuda", "cuda-13.0", "cuda-broken"};
        return folder == "/usr/bin" ? QStringList{"c++filt", "clang++", "g++", "g++-12", "nvcc"} : QStringList();
    }
    [[nodiscard]] QString readText(const QString& /*path*/) const override { return {}; }
    [[nodiscard]] CommandOutput run(const Command& command, std::chrono::milliseconds /*limit*/) const override
    {
        if (command.program.contains("broken"))
            return {{ProcessResult::Ending::Crashed}, {}};
        if (command.program.endsWith("clang++"))
            return {{}, "Ubuntu clang version 18.1.3 (1ubuntu1)\nTarget: x86_64-pc-linux-gnu\n"};
        if (command.program.contains("g++"))
            return {{}, "g++ (Debian 12.2.0-14+deb12u1) 12.2.0\n"};
        if (command.arguments.contains("--list-gpu-code"))
            return {{}, "sm_75\nsm_90\nsm_110\nsm_103\n"};
        if (command.arguments.contains("--help"))
            return {{}, "Allowed values: 'sm_103','sm_103a',\n'sm_103f','sm_75','sm_90a','sm_999a'."};
        return {{}, "Cuda compilation tools, release 13.0, V13.0.88\n"};
    }
};

Machine fakeMachine()
{
    const FakeDriver driver("ready");
    return discoverMachine(LocalSystem());
}

QString valueOf(const QString& label, const Machine& machine, int gpu)
{
    const QList<GpuField> fields = describeGpu(machine.gpus.at(gpu), machine);
    const auto field = std::ranges::find(fields, label, &GpuField::label);
    return field != fields.end() ? field->value : QString();
}

} // namespace

class MachineTest : public QObject {
    Q_OBJECT

private slots:
    void toolkitsAreFoundOnceAndAskedWhatTheyAccept()
    {
        const QList<Toolkit> toolkits = discoverToolkits(DescribedSystem());
        QCOMPARE(toolkits.size(), 1);
        QCOMPARE(toolkits[0].nvcc, "/usr/local/cuda-13.0/bin/nvcc");
        QCOMPARE(toolkits[0].version, QVersionNumber(13, 0, 88));
        QCOMPARE(json::write(toolkits[0].architectures).toArray(),
            (QJsonArray{"75", "90", "90a", "103", "103f", "103a", "110"}));
        VERIFY_CONTAINS(errorOf([] { return inspectToolkit(DescribedSystem(), "/home"); }), "no bin/nvcc");
        VERIFY_CONTAINS(
            errorOf([] { return inspectToolkit(DescribedSystem(), "/usr/local/cuda-broken"); }), "does not run");
    }

    void compilersAreFoundOnce()
    {
        QStringList found;
        for (const HostCompiler& compiler : discoverHostCompilers(DescribedSystem(), {}))
            found << nameOf(compiler.family) + ' ' + compiler.version.toString() + ' ' + compiler.path;
        QCOMPARE(found, (QStringList{"clang 18.1.3 /usr/bin/clang++", "gcc 12.2.0 /usr/bin/g++"}));
    }

    void aKnownChipGetsItsPeaks()
    {
        const Machine machine = fakeMachine();
        QCOMPARE(valueOf("Architecture", machine, 0), "Hopper");
        QCOMPARE(valueOf("CUDA cores", machine, 0), "16,896");
        QCOMPARE(valueOf("Peak bandwidth", machine, 0), "3.35 TB/s");
        QCOMPARE(valueOf("Peak FP32", machine, 0), "66.9 TFLOP/s");
        QCOMPARE(valueOf("Peak FP64", machine, 0), "33.5 TFLOP/s");
        QCOMPARE(valueOf("Block dimensions", machine, 0), "1,024 × 1,024 × 64");
        QCOMPARE(valueOf("Driver", machine, 0), "580.65.06");
        QCOMPARE(valueOf("Newest CUDA", machine, 0), "13.0");
        QCOMPARE(valueOf("Peer access", machine, 0), "GPU 1");
    }

    void whatIsNotKnownIsNotGuessed()
    {
        const Machine machine = fakeMachine();
        QCOMPARE(valueOf("Compute capability", machine, 1), "42.0");
        for (const char* label : {"Architecture", "CUDA cores", "Peak FP32", "Managed memory", "Compute mode"})
            QCOMPARE(valueOf(label, machine, 1), "unknown");
    }

    void eachDriverFaultHasItsOwnFinding_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QString>("id");
        QTest::newRow("stub") << "stub"
                              << "stub-driver-loaded";
        QTest::newRow("no device") << "no-device"
                                   << "no-device-visible";
        QTest::newRow("hidden") << "no-device"
                                << "gpu-hidden";
        QTest::newRow("mismatched") << "mismatched"
                                    << "driver-library-mismatch";
        QTest::newRow("error 999") << "broken"
                                   << "driver-state-broken";
        QTest::newRow("crash") << "crash"
                               << "driver-state-broken";
        QTest::newRow("hang") << "hang"
                              << "driver-hung";
    }

    void eachDriverFaultHasItsOwnFinding()
    {
        QFETCH(QString, mode);
        QFETCH(QString, id);
        const FakeDriver driver(mode);
        const ScopedVariable hides(
            "CUDA_VISIBLE_DEVICES", id == "gpu-hidden" ? std::optional(QString("")) : std::nullopt);
        const GpuSurvey survey = surveyGpus(LocalSystem(), mode == "hang" ? std::chrono::seconds(1) : driverPatience);
        QCOMPARE(diagnoseDriver(survey.driver).value_or(Finding{}).id, id);
        QVERIFY(survey.gpus.isEmpty());
        QCOMPARE(childProcesses(), QStringList());
    }

    void aBareMachineIsToldWhatIsMissing()
    {
        QCOMPARE(idsOf(diagnose(Machine{})), (QStringList{"driver-missing", "nvcc-not-found"}));
    }

    void reportsKeepTextAsText()
    {
        const Machine machine = fakeMachine();
        VERIFY_CONTAINS(deviceReport(machine, ReportFormat::Text), "GPU 1: <b>Future</b>");
        VERIFY_CONTAINS(deviceReport(machine, ReportFormat::Html), "&lt;b&gt;Future");
        QVERIFY(!deviceReport(machine, ReportFormat::Html).contains("<b>Future"));
        const QJsonObject report = json::parseObject(deviceReport(machine, ReportFormat::Json));
        QCOMPARE(report["gpus"][0]["cores"].toInt(), 16896);
        QVERIFY(report["gpus"][1]["cores"].isNull());
        QCOMPARE(json::write(json::read<Machine>(report)), json::write(machine));
    }
};

WARPDESK_TEST_MAIN(MachineTest)
#include "machine_test.moc"
