// SPDX-License-Identifier: MIT
#pragma once

#include "driver_types.h"

#include <cstdint>
#include <optional>

// Work runs as soon as it is asked for, which is one of the orders that streams allow. What is tracked is what the
// host has waited for: on a GPU, nothing else need have happened yet.
namespace warpdesk_emu {

struct Ticket {
    std::uint64_t stream = 0;
    std::uint64_t serial = 0;
};

// Queues work on a stream. Returns no ticket for a stream that does not exist. Call it within submit().
[[nodiscard]] std::optional<Ticket> enqueue(cudaStream_t stream);
// Adds to what deviceWorkCount returns.
void countDeviceWork();
[[nodiscard]] bool hostHasWaitedFor(Ticket ticket);
// Whether a GPU must end this work before it begins the work that was queued last.
[[nodiscard]] bool endsBeforeLatestWork(Ticket ticket);
// Whether any other work could run at the same time as that.
[[nodiscard]] bool latestWorkMayOverlap();
cudaError_t waitForStream(cudaStream_t stream);
void waitForDevice();
void destroyStreamsAndEvents();

} // namespace warpdesk_emu
