#pragma once

#include "core/replay/replay_job.h"
#include "core/workspace/place.h"
#include "core/workspace/wishes.h"

// The policy for a Replay, which always runs on the emulator, in a build type that has its checks.
namespace warpdesk {

// Both throw InputError. A project is built as EmuChecked, as a Run builds it, unless the wish is for EmuDebug.
[[nodiscard]] ReplayRequest replayRequest(
    const Place& place, Wishes wishes, const Lesson& lesson, const ReplayChoice& choice);
[[nodiscard]] ReplayRequest replayRequest(
    const Place& place, Wishes wishes, const Project& project, const ReplayChoice& choice);

// The command that shows this step of what the request recorded.
[[nodiscard]] Command replayCommandFor(const ReplayRequest& request, const Replay& replay, int step);

} // namespace warpdesk
