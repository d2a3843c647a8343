#pragma once

#include "core/remote/remote.h"
#include "core/tune/tune_request.h"

// How a search is asked for, in the window and on the command line alike.
namespace warpdesk {

inline constexpr std::chrono::seconds longestTuningBudget{86'400};

// Tells whether a project is one to offer tuning for: a benchmark that is not an exercise.
[[nodiscard]] bool offersTuning(const Project& project);
// Joins the request for a Run of the project with what to vary. Throws InputError if it cannot be tuned in that place.
[[nodiscard]] TuneRequest makeTuneRequest(const WorkRequest& work, const TuneOptions& options);
// The `warpdesk tune` command that does the same as the request.
[[nodiscard]] Command tuneCommandFor(const TuneRequest& request, const std::optional<Remote>& remote);
// Suggests a first search, such as "TILE=8,16,32", from a number that the code defines. It is empty if there is none.
[[nodiscard]] QString suggestSetting(const QString& code);

} // namespace warpdesk
