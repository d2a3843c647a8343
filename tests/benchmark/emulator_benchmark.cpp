#include "core/base/units.h"
#include "tests/benchmark/benchmark.h"
#include "tests/emulator/compilers.h"

namespace warpdesk::benchmark {
namespace {

QString secondsText(double seconds)
{
    return formatValue(seconds, Unit::Time, 3);
}

// The fields of each line that emulated_kernels.cu prints.
QList<QStringList> measureKernels(const QString& type, const QString& runs)
{
    const QTemporaryDir folder;
    const QString program = folder.filePath("kernels");
    CommandOutput output
        = test::runPatiently({emulatorCompiler(), {type, test::emulatorSource("emulated_kernels.cu"), "-o", program}});
    if (output.result.succeeded())
        output = test::runPatiently({"taskset", {"-c", "0,1", program, runs}});
    if (!output.result.succeeded())
        qFatal("%s", qPrintable(output.text));
    QList<QStringList> lines;
    for (const QString& line : output.text.split('\n', Qt::SkipEmptyParts))
        lines << line.split(' ');
    return lines;
}

QString timeOfCommand(const QStringList& arguments)
{
    const QTemporaryDir folder;
    const auto start = std::chrono::steady_clock::now();
    if (const test::CommandResult result = test::callWarpdesk(arguments, folder.path()); result.exitCode != 0)
        qFatal("%s", qPrintable(result.messages));
    return secondsText(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
}

} // namespace

Rows measureEmulator()
{
    if (test::thisMachine().hostCompilers.isEmpty())
        return {};
    const QList<QStringList> release = measureKernels("--emu-release", "9");
    const QList<QStringList> debug = measureKernels("--emu-debug", "1");
    const QStringList targets{"1.5× or less", "170× or less", "2× or less"};
    Rows rows{{"On two cores", "Serial loop", "EmuRelease", "Ratio", "Target", "EmuDebug"}};
    for (qsizetype i = 0; i < targets.size(); ++i) {
        const double kernel = release.at(i).at(1).toDouble();
        const double loop = release.at(i).at(2).toDouble();
        rows << QStringList{release[i][0], secondsText(loop), secondsText(kernel),
            formatValue(kernel / loop, Unit::Ratio, 3), targets[i], secondsText(debug.at(i).at(1).toDouble())};
    }
    const auto compareTypes = [&rows](const QString& label, const QString& target, const QStringList& command) {
        rows << QStringList{label, "", timeOfCommand(command + QStringList{"--type", "emu-release"}), "", target,
            timeOfCommand(command + QStringList{"--type", "emu-debug"})};
    };
    compareTypes("Building a small file", "3 s or less", {"build", test::emulatorSource("access_patterns.cu")});
    compareTypes("Vector add's default sweep", "15 s or less", {"run", "vector-add"});
    return rows;
}

} // namespace warpdesk::benchmark
