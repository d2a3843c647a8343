#include "core/base/locations.h"
#include "core/base/units.h"
#include "tests/benchmark/benchmark.h"
#include "tests/support/support.h"

namespace warpdesk::benchmark {
namespace {

// Rebuilt with the machine's own toolkit, so that the peer is that toolkit's CUB.
Run measure(const QString& lesson, const QString& size, BuildType type, int samples)
{
    RunRequest request = test::requestFor(builtInLessonsProgram(), lesson, size);
    request.profile.nvcc = test::thisMachine().toolkits.value(0).nvcc;
    request.profile.type = type;
    request.options.minimumSamples = samples;
    return test::runJob(request);
}

double secondsOf(const Run& run, const QString& series)
{
    return test::timingOf(run, series).median.count();
}

QString ratio(double value)
{
    return formatValue(value, Unit::Ratio, 4);
}

} // namespace

Rows measureGpu()
{
    if (test::thisMachine().gpus.isEmpty())
        return {};
    const Run release = measure("vector-add", "2^28", BuildType::Release, 15);
    const Run debug = measure("vector-add", "2^28", BuildType::Debug, 3);
    const Run timing = measure("timing", "1000", BuildType::Release, 15);

    Rows rows{{release.gpu()->name, "CUDA " + release.program.cudaVersion.toString(),
        "driver " + release.machine.driver.version}};
    for (const Run* run : {&release, &timing}) {
        for (const Point& point : run->points) {
            const double seconds = secondsOf(*run, point.series);
            rows << QStringList{point.series, formatValue(seconds, Unit::Time, 4),
                point.bytesMoved > 0
                    ? formatValue(static_cast<double>(point.bytesMoved) / seconds, Unit::BytesPerSecond, 4)
                    : QString()};
        }
    }
    return rows << QStringList{"Tuned kernel's speed over CUB's",
               ratio(secondsOf(release, "cub") / secondsOf(release, "tuned")), "0.99× or more"}
                << QStringList{"Pipeline's time over its uploads'",
                       ratio(secondsOf(release, "pipeline") / secondsOf(release, "pinned-uploads")), "1.2× or less"}
                << QStringList{"A 1 ms kernel by events, error",
                       formatValue(secondsOf(timing, "events") / 1e-3 - 1, Unit::Share, 2), "1% or less"}
                << QStringList{"Textbook kernel, Debug over Release",
                       ratio(secondsOf(debug, "textbook") / secondsOf(release, "textbook"))}
                << QStringList{"One CPU thread, Debug over Release",
                       ratio(secondsOf(debug, "cpu-one-thread") / secondsOf(release, "cpu-one-thread"))};
}

} // namespace warpdesk::benchmark
