// SPDX-License-Identifier: MIT
#pragma once

#include "checks/recorded_paths.h"

namespace warpdesk_emu::checks {

// The accesses that a warp's lanes make together.
struct RecordedRequest {
    Node node;
    Lanes lanes;
    std::vector<const Event*> accesses; // one for each of the lanes
};

// One warp's pass over one line.
struct RecordedStep {
    unsigned warp;
    std::size_t phase; // how many barriers have opened
    SourceLine line;
    Lanes lanes = 0;
    bool isBarrier = false;
    std::vector<RecordedRequest> requests = {};
};

// An order in which a GPU may run the block: each warp in turn goes as far as the next barrier, with its lanes in step.
// It ends where what a thread did is no longer known.
[[nodiscard]] std::vector<RecordedStep> stepsOf(const BlockRecord& block, RecordedPaths& paths);

} // namespace warpdesk_emu::checks
