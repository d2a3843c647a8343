#pragma once

#include "core/findings/finding.h"

namespace warpdesk {

enum class Outcome { Running, Completed, Failed, Cancelled };
constexpr auto namesOf(Outcome /*tag*/)
{
    using enum Outcome;
    return enumNames<Outcome>(
        {{Running, "running"}, {Completed, "completed"}, {Failed, "failed"}, {Cancelled, "cancelled"}});
}

// How a job that ends with these Findings has gone.
[[nodiscard]] inline Outcome outcomeOf(const QList<Finding>& findings)
{
    if (hasFinding(findings, FindingTag::Cancelled))
        return Outcome::Cancelled;
    return hasBlocker(findings) ? Outcome::Failed : Outcome::Completed;
}

// Whether a job that did not complete was cancelled or has failed.
[[nodiscard]] inline Outcome outcomeOfFailure(const QList<Finding>& findings)
{
    return hasFinding(findings, FindingTag::Cancelled) ? Outcome::Cancelled : Outcome::Failed;
}

} // namespace warpdesk
