#pragma once

#include "core/results/run_entry.h"
#include "core/run/curves.h"

// The comparison of Runs with one another.
namespace warpdesk {

// The smallest change in speed that is not put down to noise. One run's quartiles do not show how much the next will
// differ.
inline constexpr double smallestChange = 0.05;

enum class Standing { Baseline, Faster, Slower, WithinNoise, Wrong, Emulated, Disturbed, Untimed, NothingInCommon };
constexpr auto namesOf(Standing /*tag*/)
{
    using enum Standing;
    return enumNames<Standing>({{Baseline, "baseline"}, {Faster, "faster"}, {Slower, "slower"},
        {WithinNoise, "within-noise"}, {Wrong, "wrong"}, {Emulated, "emulated"}, {Disturbed, "disturbed"},
        {Untimed, "untimed"}, {NothingInCommon, "nothing-in-common"}});
}

struct Change {
    double x = 0;
    double speed = 1; // the baseline's median time over this one's
    Standing standing = Standing::WithinNoise;
};

[[nodiscard]] Change changeBetween(const CurvePoint& time, const CurvePoint& baseline);
// Whether other programs may have held up the series' times.
[[nodiscard]] bool isDisturbed(const Run& run, const QString& series);

// One Run's part in a comparison.
struct Placing {
    QString series; // the comparison's, or in another program that lacks it, its own best kernel
    QList<CurvePoint> times;
    QList<Change> changes; // wherever the baseline has a time too
    Standing standing = Standing::Untimed;
    std::optional<CurvePoint> time; // where it is judged: the comparison's position, or failing that its last change
    std::optional<double> speed; // there
    bool isAtAnotherPosition = false; // so its time cannot be read against the baseline's
    bool isComplete = true; // its Run
};

// One series of Runs that did the same work.
struct RunComparison {
    QList<RunEntry> entries;
    QString series;
    // The index of the baseline, which has real, undisturbed times and no wrong result: the chosen entry, or else the
    // first complete one.
    std::optional<qsizetype> baseline;
    QList<Placing> placings; // one for each entry

    [[nodiscard]] QString baselinePath() const { return baseline ? entries[*baseline].path : QString(); }
};

// Groups the Runs that can be compared. Runs of one lesson go together, and a user's own program goes with whatever has
// its kind of axis.
[[nodiscard]] QList<QList<RunEntry>> groupRuns(const QList<RunEntry>& entries);
// Lists the series that any of the Runs has, each once.
[[nodiscard]] QList<Series> seriesIn(const QList<RunEntry>& entries);
[[nodiscard]] QString seriesLabel(const QList<RunEntry>& entries, const QString& series);
// Compares one series across a group of Runs. If none has `series`, it takes the fastest kernel that most of them have.
[[nodiscard]] RunComparison compareGroup(
    const QList<RunEntry>& group, const QString& series = {}, const QString& baselinePath = {});
[[nodiscard]] QList<RunComparison> compareRuns(
    const QList<RunEntry>& entries, const QString& series = {}, const QString& baselinePath = {});

} // namespace warpdesk
