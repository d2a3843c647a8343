#pragma once

#include "core/replay/replay_study.h"

namespace warpdesk {

// Whether it is a race, an access out of bounds or a barrier that only some threads reach, which a Replay can show.
[[nodiscard]] bool canBeReplayed(const Finding& finding);
// The one or two blocks that such a Finding of the emulator's names. None for compute-sanitizer's.
[[nodiscard]] QList<Triple> blocksNamedBy(const Finding& finding);
// Looks for the steps at which the threads that the Replay's Problem names do what it says.
[[nodiscard]] std::optional<Moment> findMoment(const ReplayStudy& study);

} // namespace warpdesk
