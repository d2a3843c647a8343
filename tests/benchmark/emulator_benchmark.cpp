#include "core/base/files.h"
#include "core/base/units.h"
#include "tests/benchmark/benchmark.h"
#include "tests/emulator/compilers.h"

namespace warpdesk::benchmark {
namespace {

constexpr int turnsForEach = 5;

QString outputOf(const Command& command)
{
    const CommandOutput output = test::runPatiently(command);
    if (!output.result.succeeded())
        qFatal("%s", qPrintable(output.text));
    return output.text;
}

// A build of emulated_kernels.cu, and what it has printed for each kernel.
struct Contender {
    QString name;
    QString program;
    int rounds = 1; // in each turn
    QList<EnvironmentChange> environment = {};
    QMap<QString, QList<Seconds>> kernelSeconds = {};
    QMap<QString, QList<Seconds>> loopSeconds = {};

    void takeTurn()
    {
        const QString text = outputOf({"taskset", {"-c", "0,1", program, QString::number(rounds)}, {}, environment});
        for (const QString& line : text.split('\n')) {
            if (const QStringList fields = line.split(' '); fields.size() == 3) {
                kernelSeconds[fields[0]] << Seconds(fields[1].toDouble());
                loopSeconds[fields[0]] << Seconds(fields[2].toDouble());
            }
        }
    }
};

Rows measureKernels()
{
    const QTemporaryDir folder;
    const auto built = [&folder](const QString& type) {
        outputOf(
            {emulatorCompiler(), {type, test::emulatorSource("emulated_kernels.cu"), "-o", folder.filePath(type)}});
        return folder.filePath(type);
    };
    const QString checked = built("--emu-checked");
    QList<Contender> contenders{{"EmuRelease", built("--emu-release"), 9}, {"EmuChecked", checked},
        {"EmuChecked, all blocks", checked, 1, {{"WARPDESK_EMU_BUDGET", "all"}}}, {"EmuDebug", built("--emu-debug")}};
    if (const QString peer = qEnvironmentVariable("WARPDESK_PEER"); !peer.isEmpty())
        contenders.insert(1, {"The peer", peer, 9});
    for (int turn = 0; turn < turnsForEach; ++turn)
        for (Contender& contender : contenders)
            contender.takeTurn();

    const QStringList kernels{"vector-add", "tree-reduction", "tiled-product"};
    const QMap<QString, QList<Seconds>>& loops = contenders.first().loopSeconds;
    Rows rows{QStringList{"On two cores"} + kernels, {"Serial loop, on one"}, {"Target", "1.2×", "25×", "1.1×"}};
    for (const QString& kernel : kernels)
        rows[1] << timeText(medianOf(loops[kernel]));
    for (const Contender& contender : std::as_const(contenders)) {
        rows << QStringList{contender.name};
        for (const QString& kernel : kernels) {
            const Seconds seconds = medianOf(contender.kernelSeconds[kernel]);
            rows.last() << timeText(seconds) + ", " + formatValue(seconds / medianOf(loops[kernel]), Unit::Ratio, 3);
        }
    }
    return rows;
}

// Each is run once first, which fills the cache of headers.
QStringList timesOfCommand(const QString& label, const QStringList& arguments)
{
    QStringList row{label};
    for (const char* type : {"emu-release", "emu-checked", "emu-debug"}) {
        Seconds seconds{};
        for (int run = 0; run < 2; ++run) {
            const QTemporaryDir folder;
            const auto start = std::chrono::steady_clock::now();
            const test::CommandResult result
                = test::callWarpdesk(arguments + QStringList{"--type", type}, folder.path());
            if (result.exitCode != 0)
                qFatal("%s", qPrintable(result.messages));
            seconds = std::chrono::steady_clock::now() - start;
        }
        row << timeText(seconds);
    }
    return row;
}

} // namespace

Rows measureEmulator()
{
    if (test::thisMachine().hostCompilers.isEmpty())
        return {};
    const QTemporaryDir folder;
    const QString thrust = folder.filePath("sorting.cu");
    writeFile(thrust,
        "#include <thrust/device_vector.h>\n#include <thrust/sequence.h>\n#include <thrust/sort.h>\n"
        "int main() { thrust::device_vector<int> v(100); thrust::sequence(v.rbegin(), v.rend());\n"
        "thrust::sort(v.begin(), v.end()); return thrust::reduce(v.begin(), v.end()) != 4950; }\n");
    return measureKernels() << QStringList{"Commands", "EmuRelease", "EmuChecked", "EmuDebug"}
                            << timesOfCommand(
                                   "Building a small file (1 s)", {"build", test::emulatorSource("access_patterns.cu")})
                            << timesOfCommand("Building one with Thrust (5 s)", {"build", thrust})
                            << timesOfCommand("Vector add's default sweep (15 s)", {"run", "vector-add"});
}

} // namespace warpdesk::benchmark
