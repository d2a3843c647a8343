#pragma once

#include "core/run/run.h"

// The one verdict of a Run, which every view and export gives.
namespace warpdesk {

enum class RunVerdict {
    Right,
    Wrong, // a wrong result, or a fault such as a race that happened to give right ones
    Unfinished, // still running, cancelled, or stopped by something else than its code
};
constexpr auto namesOf(RunVerdict /*tag*/)
{
    using enum RunVerdict;
    return enumNames<RunVerdict>({{Right, "right"}, {Wrong, "wrong"}, {Unfinished, "unfinished"}});
}

[[nodiscard]] RunVerdict verdictOf(const Run& run);
// Whether the Finding shows that the user's code is wrong, rather than that something kept it from being tried.
[[nodiscard]] bool isFaultInCode(const Finding& finding);
// Marks the kernels' points that a fault belongs to as wrong, and takes their times. A race belongs to all of them.
[[nodiscard]] Run withFaultsMarked(Run run);
// Tells whether a Run has results from a kernel, and not only from the CPU series.
[[nodiscard]] bool ranKernel(const Run& run);
// Tells whether a Run is of an exercise that is right at all of its own sizes.
[[nodiscard]] bool isSolved(const Run& run);

// Gives a Run's verdict and describeChecks in whole sentences. It is empty if there are no results.
[[nodiscard]] QString describeVerdict(const Run& run);
// Gives a Run's verdict in a word or two, for a table. It is empty for a Run that is right, unless that is an exercise.
[[nodiscard]] QString verdictLabel(const Run& run);
// What a right Run was checked for besides its answers, and what was left out.
[[nodiscard]] QString describeChecks(const Run& run);
[[nodiscard]] QString describeChecks(const Checks& checks, const Lesson& lesson, bool usedGpu);

} // namespace warpdesk
