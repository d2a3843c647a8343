#include "core/base/files.h"
#include "core/machine/discovery.h"
#include "core/run/run_file.h"
#include "core/work/work_job.h"
#include "tests/benchmark/benchmark.h"
#include "tests/support/support.h"

namespace warpdesk::benchmark {
namespace {

// From looking at the machine to the verdict, as if it had no toolkit and no GPU.
Seconds timeFirstRun(const QStringList& arguments, BuildType type, bool& isRight)
{
    const QTemporaryDir parent;
    WorkRequest request{openProject(test::makeProject(parent, "first")), Task::Run, type, Profiles()};
    request.channels.arguments = arguments;
    const auto started = std::chrono::steady_clock::now();
    request.machine = discoverTools(LocalSystem());
    request.machine.toolkits.clear();
    WorkJob job(request);
    job.start();
    test::waitUntil([&] { return job.result().outcome != Outcome::Running; });
    isRight &= job.result().outcome == Outcome::Completed;
    return std::chrono::steady_clock::now() - started;
}

QStringList measureDefaultRun(const QString& title, const QStringList& arguments, const QString& target)
{
    QList<Seconds> checked;
    QList<Seconds> unchecked;
    bool isRight = true;
    for (int round = 0; round < 5; ++round) {
        checked << timeFirstRun(arguments, BuildType::EmuChecked, isRight);
        unchecked << timeFirstRun(arguments, BuildType::EmuRelease, isRight);
    }
    return {title + (isRight ? "" : ", FAILED"), timeText(medianOf(checked)), target,
        "as EmuRelease " + timeText(medianOf(unchecked))};
}

} // namespace

Rows measureDefaultRuns()
{
    return {measureDefaultRun("Default Run of the default template", {}, "3 s"),
        measureDefaultRun("The same with 2^24 elements", {QString::number(1 << 24)}, "5 s")};
}

Rows measureOwnStream()
{
    if (test::thisMachine().gpus.isEmpty())
        return {};
    const QTemporaryDir parent;
    const QString folder = test::makeProject(parent, "streams", {"--template", "benchmark"});
    const QByteArray ownStream = test::sample("verdicts/benchmarks/right-own-stream.cu");
    const auto timesWith = [&](const QByteArray& code) {
        writeFile(folder + "/kernel.cu", code);
        const QStringList arguments{"run", folder, "--json", "--sizes", "1k,100k,1M,16M", "--samples", "61"};
        const Run run = parseRun(test::callWarpdesk(arguments, {}).output);
        QMap<qint64, Seconds> times;
        for (const Point& point : run.points)
            if (point.series == "GPU kernel" && point.isPlottable())
                times[point.size] = point.timing->median;
        return times;
    };
    const QMap<qint64, Seconds> own = timesWith(ownStream);
    const QMap<qint64, Seconds> usual = timesWith(QByteArray(ownStream).replace(", 0, s>>>", ">>>"));
    Rows rows;
    for (const qint64 size : own.keys())
        rows << QStringList{QString("Own stream at %1").arg(size), timeText(own[size]),
            "default stream " + timeText(usual[size]),
            QString::asprintf("%+.1f%%", 100 * (own[size] / usual[size] - 1)), "±5%"};
    return rows;
}

} // namespace warpdesk::benchmark
