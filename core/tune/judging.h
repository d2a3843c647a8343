#pragma once

#include "core/build/build.h"
#include "core/tune/tuning.h"
#include "core/tune/turn_taking.h"

// What a build, a check and a timing say about a setting.
namespace warpdesk {

[[nodiscard]] TuningTrial trialOfFailedBuild(qint64 setting, const Build& build);
// For a program that ended with these Findings. It is correct unless one is a blocker.
[[nodiscard]] TuningTrial trialOfFindings(qint64 setting, const QList<Finding>& findings);
// For a program that was timed, with the samples of all its turns.
[[nodiscard]] TuningTrial trialOfContender(qint64 setting, const Contender& contender);
// Whether the failure may have come from the other programs that shared the GPU.
[[nodiscard]] bool mayBeCrowdedOut(const Contender& contender);

// The settings whose times cannot be told from this one's.
[[nodiscard]] QList<qint64> tiesWith(const TuningTrial& best, const QList<TuningTrial>& trials);

} // namespace warpdesk
