#include "core/base/locations.h"
#include "core/run/ladder.h"
#include "core/run/speed_test.h"
#include "core/workspace/policy.h"
#include "tests/benchmark/benchmark.h"
#include "tests/support/support.h"

#include <QElapsedTimer>

namespace warpdesk::benchmark {
namespace {

struct Goal {
    const char* lesson;
    const char* sizes;
    QStringList steps;
    const char* must;
    const char* aim;
};

Run measure(const Goal& goal)
{
    RunRequest request = test::requestFor(builtInLessonsProgram(), goal.lesson, goal.sizes);
    request.options.gpuOnly = true;
    request.options.minimumSamples = request.lesson.sizeUnit == SizeUnit::Bytes ? 61 : 21; // a shared link is noisy
    return test::runJob(request);
}

// A row for each of the goal's steps, at the size where it does worst against its peer.
Rows rowsFor(const Goal& goal, const Run& whole)
{
    Rows rows;
    for (const QString& step : goal.steps) {
        std::optional<Rung> worst;
        for (const qint64 size : whole.sweep.sizes) {
            Run run = whole;
            run.points.removeIf([size](const Point& point) { return point.size != size; });
            for (const Rung& rung : ladderOf(run))
                if (rung.curve.id == step && rung.ofPeer && (!worst || rung.ofPeer < worst->ofPeer))
                    worst = rung;
        }
        if (!worst) {
            rows.append({goal.lesson, step, findingsAsText(whole.findings).section('\n', 0, 0)});
            continue;
        }
        const QList<Rung> atLargest = ladderOf(whole);
        const std::optional<double> ofCeiling
            = std::ranges::find(atLargest, step, [](const Rung& rung) { return rung.curve.id; })->ofCeiling;
        rows.append({goal.lesson, step, describeSize(worst->point.size, whole.lesson),
            formatValue(worst->seconds(), Unit::Time, 4), formatValue(worst->seconds() * *worst->ofPeer, Unit::Time, 4),
            formatValue(*worst->ofPeer, Unit::Ratio, 4), goal.must, goal.aim,
            ofCeiling ? formatValue(*ofCeiling, Unit::Share) : "–"});
    }
    return rows;
}

std::pair<Run, QString> timed(const WorkRequest& request)
{
    QElapsedTimer elapsed;
    elapsed.start();
    const Run run = test::runJob(request);
    return {run, timeText(std::chrono::milliseconds(elapsed.elapsed()))};
}

} // namespace

Rows measureLadders()
{
    if (test::thisMachine().gpus.isEmpty())
        return {{"The ladders need a GPU."}};
    const QList<Goal> goals{{"transfers", "", {"pinned-up", "pinned-down"}, "0.98×", "the link"},
        {"reduction", "2^28", {"tuned"}, "0.98×", "1.01×"}, {"transpose", "16384", {"tuned"}, "0.97×", "1.02×"},
        {"histogram", "2^28", {"lane-copies", "lane-copies-skewed"}, "1.0×", "1.3×"},
        {"scan", "2^28", {"single-pass"}, "0.95×", "1.1×"}, {"matmul", "4096", {"double-buffered"}, "0.88×", "1.0×"},
        {"ocean", "1024", {"radix-8"}, "", ""}, {"ocean", "2048", {"radix-8"}, "", ""}};
    const QString cuda = describeBenchProgram(builtInLessonsProgram()).program.cudaVersion.toString();
    Rows rows{{"Lesson", "Step", "Size", "Time", "Peer", "Ratio", "Must", "Aim", "Of the ceiling"}};
    for (const Goal& goal : goals)
        rows << rowsFor(goal, measure(goal));
    return rows << QStringList{test::thisMachine().gpus[0].name, "CUDA " + cuda};
}

Rows measureSweeps()
{
    const BenchProgram builtIn = describeBenchProgram(builtInLessonsProgram());
    const std::optional<WorkRequest> speedTest = cardTestRequest({test::thisMachine(), {builtIn, {}, {}}}, 0);
    if (!speedTest)
        return {{"The default sweeps and the speed test need a GPU."}};
    Rows rows;
    for (const Lesson& lesson : builtIn.lessons.mid(2)) {
        const auto [run, time] = timed(test::asLesson(test::requestFor(builtIn.path, lesson.id)));
        rows.append({"Default sweep of " + lesson.id, time, "20 s", nameOf(run.outcome)});
    }
    const auto [run, time] = timed(*speedTest);
    rows.append({"Speed test", time, "10 s", nameOf(run.outcome)});
    const double copyRatio = test::timingOf(run, "device-memcpy").median / test::timingOf(run, "device-copy").median;
    rows.append({"Device copy over cudaMemcpy", formatValue(copyRatio, Unit::Share), "97%"});
    return rows << speedTable(speedsOf(run));
}

} // namespace warpdesk::benchmark
