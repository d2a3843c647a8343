#include "core/base/files.h"
#include "core/run/run_job.h"
#include "tests/benchmark/benchmark.h"
#include "tests/support/support.h"

#include <QElapsedTimer>

namespace warpdesk::benchmark {
namespace {

// Each setting's time, from 51 samples that are taken in turn in one program. That is run by itself, since only its
// times are wanted, and not a search for races in every kernel. The small size takes the harness's further checks.
QMap<qint64, Seconds> timeEverySetting(const QString& folder)
{
    const QStringList arguments{"build", folder, "--json", "--type", "release", "--flags", "-DEVERY_SETTING"};
    const QString program = json::parseObject(test::callWarpdesk(arguments, {}).output)["program"].toString();
    RunRequest request = test::requestFor(program, "product", "128,4096");
    request.options.gpuOnly = true;
    request.options.minimumSamples = 51;
    RunJob job(request);
    job.wait();
    QMap<qint64, Seconds> times;
    for (const Point& point : job.result().points)
        if (point.size == 4096 && point.isPlottable() && !point.timing->phases)
            times[point.series.toLongLong()] = point.timing->median;
    return times;
}

QStringList measureFirstPoint(const QString& origin, BuildType type)
{
    const QTemporaryDir parent;
    const QString folder = test::makeProject(parent, "edited", {"--template", origin});
    const std::optional<int> device = isEmulated(type) ? std::nullopt : std::optional(0);
    QList<Seconds> times;
    for (int round = 0; round <= 5; ++round) { // the first one builds the harness too
        writeFile(folder + "/kernel.cu", readFile(folder + "/kernel.cu") + "// an edit\n");
        WorkJob job({openProject(folder), Task::Run, type, Profiles(), test::thisMachine(), device});
        const std::optional<Run>& run = job.result().run;
        job.start();
        test::waitUntil([&] { return (run && !run->points.isEmpty()) || job.outcome() != Outcome::Running; });
        if (job.outcome() == Outcome::Failed)
            return {origin + ", FAILED"};
        times << job.elapsed();
        job.cancel();
        test::waitUntil([&] { return job.outcome() != Outcome::Running; });
    }
    return {QString("Edit to first point: %1, %2").arg(origin, nameOf(type)), timeText(medianOf(times.mid(1))), "5 s"};
}

} // namespace

Rows measureFirstPoints()
{
    Rows rows;
    for (const char* origin : {"benchmark", "variants"}) {
        rows << measureFirstPoint(origin, BuildType::EmuChecked);
        if (!test::thisMachine().gpus.isEmpty())
            rows << measureFirstPoint(origin, BuildType::Release);
    }
    return rows;
}

Rows measureTuning()
{
    if (test::thisMachine().gpus.isEmpty())
        return {{"Tuning needs a GPU."}};
    const QTemporaryDir parent;
    const QString folder = test::makeProject(parent, "product", {"--template", "benchmark"});
    for (const QString name : {"kernel.cu", "product.cuh", "with_kernel_tuner.py"})
        writeFile(folder + '/' + name, test::sample("tuning/" + name));
    for (const char* name : {"/cpu.cpp", "/cpu.h"})
        QFile::remove(folder + name);

    // Both start with empty caches.
    const test::ScopedVariable cache("XDG_CACHE_HOME", parent.filePath("cache"));
    const test::ScopedVariable peerCache("CUPY_CACHE_DIR", parent.filePath("cupy"));
    QStringList arguments{"tune", folder, "--json"};
    for (const char* list : {"BM=32,64,128", "BN=32,64,128", "BK=8,16,32", "TM=4,8", "TN=4,8"})
        arguments << "--define" << list;
    QElapsedTimer elapsed;
    elapsed.start();
    const test::CommandResult tuned = test::callWarpdesk(arguments, {});
    const Seconds ours = std::chrono::milliseconds(elapsed.elapsed());
    if (tuned.exitCode != 0 || tuned.output.isEmpty())
        return {{"Tuning FAILED", tuned.messages}};
    elapsed.restart();
    const CommandOutput peer = runToEnd({"python3", {"with_kernel_tuner.py"}, folder}, std::chrono::minutes(8));
    const Seconds theirs = std::chrono::milliseconds(elapsed.elapsed());

    const QMap<qint64, Seconds> careful = timeEverySetting(folder);
    const auto lossOf = [&](qint64 setting) {
        return QString::asprintf("setting %lld, %+.2f%% on the best of %lld", setting,
            100 * (careful.value(setting) / std::ranges::min(careful.values() << Seconds(1)) - 1), careful.size());
    };
    const QString peersLastLine = peer.text.trimmed().section('\n', -1);
    return {{"Tuning 108 settings", timeText(ours), "90 s", lossOf(json::parseObject(tuned.output)["best"].toInteger()),
                "+2%"},
        peer.result.succeeded() ? QStringList{"Kernel Tuner", timeText(theirs), "", lossOf(peersLastLine.toLongLong())}
                                : QStringList{"Kernel Tuner did not run", peersLastLine}};
}

} // namespace warpdesk::benchmark
