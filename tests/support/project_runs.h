#pragma once

#include "core/run/run_file.h"

// Made-up Runs of a project with two kernels, for the guard and the history.
namespace warpdesk::test {

[[nodiscard]] inline Timing timingAround(double seconds, double spread = 0.002)
{
    return {Clock::Events, Seconds(seconds), Seconds(seconds * (1 - spread)), Seconds(seconds * (1 + spread)), {}, {}};
}

// On an H100, `naive` takes 4 ns for each element, and `tiled` this many.
[[nodiscard]] inline Run projectRun(double nanoseconds = 1)
{
    Run run = recordedRun("vector-add");
    run.origin = Origin::Measured;
    run.lesson.id = run.project = "blur";
    run.lesson.series = {{"naive", Role::Kernel, {}}, {"tiled", Role::Kernel, {}}};
    run.lesson.defaultSizes = run.sweep.sizes = {1000, 100'000, 1'000'000};
    run.points.clear();
    for (const qint64 size : run.sweep.sizes)
        for (const auto& [series, each] : {std::pair("naive", 4.0), {"tiled", nanoseconds}})
            run.points.append(
                {series, size, 256, Verdict::Correct, 0, timingAround(1e-9 * each * static_cast<double>(size))});
    return run;
}

// As EmuDebug, where `tiled` takes this many sectors for 250 requests, and `naive` 9,000.
[[nodiscard]] inline Run countedRun(qint64 sectors)
{
    Run run = projectRun();
    run.origin = Origin::Emulated;
    run.profile = Profile::ofType(BuildType::EmuDebug);
    run.device.reset();
    run.accesses = {{"kernel.cu", 4, MemorySpace::Global, AccessKind::Load, 2250, 9000, 9000, "naive"},
        {"kernel.cu", 9, MemorySpace::Global, AccessKind::Load, 250, sectors, 1000, "tiled"}};
    return run;
}

// The commit of that day of a month, which is also when it ran.
[[nodiscard]] inline Run onDay(int day, Run run, bool hasEdits = false)
{
    run.started = QDateTime(QDate(2026, 3, day), QTime(12, 0), Qt::UTC);
    run.commit = Commit{QString::number(day).repeated(40).left(40), run.started, hasEdits};
    return run;
}

} // namespace warpdesk::test
