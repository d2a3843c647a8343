#include "core/run/verdict.h"

#include "core/base/tr.h"

namespace warpdesk {

bool isAllCorrect(const Run& run)
{
    return std::ranges::find(run.points, Verdict::Wrong, &Point::verdict) == run.points.end();
}

bool isAllClear(const Run& run)
{
    return isAllCorrect(run) && !hasBlocker(run.findings);
}

QString describeVerdicts(const Run& run)
{
    if (run.points.isEmpty())
        return {};
    if (!isAllCorrect(run))
        return Tr::tr("A result is wrong, and was not timed.");
    if (hasBlocker(run.findings))
        return Tr::tr("A problem was found, so this run does not show that the code is right.");
    if (run.outcome != Outcome::Completed)
        return Tr::tr("The results so far are right.");
    const bool hasReference = run.lesson.has(Role::CpuOneThread) || run.lesson.has(Role::CpuAllThreads);
    if (std::ranges::any_of(run.points, &Point::emulated))
        return hasReference
            ? Tr::tr("The real kernel sources ran on the CPU emulator, and every result matches the CPU "
                     "reference.")
            : Tr::tr("The real kernel sources ran on the CPU emulator, and passed their checks.");
    if (!run.device)
        return Tr::tr("The CPU's results are right. Nothing ran on a GPU.");
    return hasReference ? Tr::tr("Every result matches the CPU reference.")
                        : Tr::tr("Every kernel was checked to have run.");
}

} // namespace warpdesk
