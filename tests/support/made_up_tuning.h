#pragma once

#include "core/findings/catalogue.h"
#include "core/run/run_file.h"
#include "core/tune/tuning.h"

namespace warpdesk::test {

// A finished search on the recorded Runs' H100, with nothing tried yet.
[[nodiscard]] inline Tuning emptyTuning(const QStringList& defines, const QString& blocks = {})
{
    Tuning tuning;
    tuning.space = parseSearchSpace(defines, blocks);
    tuning.conditions = recordedRun("matmul");
    tuning.conditions.points.clear();
    tuning.conditions.origin = Origin::Measured;
    tuning.conditions.project = "products";
    tuning.conditions.sweep = {{2048}, {}};
    tuning.series = "tiled";
    tuning.outcome = Outcome::Completed;
    return tuning;
}

[[nodiscard]] inline TuningTrial timedTrial(qint64 setting, double milliseconds, qint64 spilledBytes = 0)
{
    const Seconds time(milliseconds / 1000);
    return {setting, TrialVerdict::Correct, Timing{Clock::Events, time, time * 0.99, time * 1.01, {time}, {}},
        KernelResources{32, spilledBytes, 2048, 0.75}};
}

[[nodiscard]] inline TuningTrial failedTrial(
    qint64 setting, TrialVerdict verdict, const FindingId& id, const QString& evidence = {})
{
    return {setting, verdict, {}, {}, makeFinding(id, {}, evidence)};
}

// Nine settings, with every verdict. The last was not tried.
[[nodiscard]] inline Tuning madeUpTuning()
{
    using enum TrialVerdict;
    Tuning tuning = emptyTuning({"TILE=8,16,32"}, "16x16,32x8,64x32");
    tuning.trials
        = {timedTrial(0, 4), timedTrial(1, 2.5, 48), failedTrial(2, LaunchFailed, FindingId::TooManyLaunchResources),
            timedTrial(3, 1.01), timedTrial(4, 1), failedTrial(5, Hung, FindingId::ProgramHung),
            failedTrial(
                6, BuildFailed, FindingId::BuildFailed, "/home/alice/products/main.cu(7): error: too much shared data"),
            failedTrial(7, Wrong, FindingId::WrongResult)};
    tuning.trials[5].cause->arguments = QStringList{"products"};
    tuning.trials[7].cause->arguments = QStringList{"tiled", "2048", "5", "1", "2"};
    tuning.best = 4;
    tuning.ties = {3};
    tuning.checks = Checks{{64}, Coverage::Whole, Coverage::Whole, Coverage::Whole};
    return tuning;
}

// Every setting is tried, and one in 13 is wrong.
[[nodiscard]] inline Tuning crowdedTuning(const QList<int>& counts)
{
    QStringList defines;
    for (const int count : counts) {
        QStringList values;
        for (int value = 1; value <= count; ++value)
            values << QString::number(value);
        defines << QChar('A' + static_cast<int>(defines.size())) + ('=' + values.join(','));
    }
    Tuning tuning = emptyTuning(defines);
    const qint64 best = tuning.space.count() / 26 * 13;
    const TuningTrial wrong = failedTrial(0, TrialVerdict::Wrong, FindingId::WrongResult);
    for (qint64 setting = 0; setting < tuning.space.count(); ++setting) {
        const double distance
            = static_cast<double>(std::abs(setting - best)) / static_cast<double>(tuning.space.count());
        tuning.trials << (setting % 13 == 12 ? wrong : timedTrial(setting, 1 + 4 * distance));
        tuning.trials.last().setting = setting;
    }
    tuning.best = best;
    return tuning;
}

} // namespace warpdesk::test
