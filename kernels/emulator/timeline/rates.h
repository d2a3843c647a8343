// SPDX-License-Identifier: MIT
#pragma once

#include "estimates/estimate.h"
#include "runtime/library_work.h"
#include "timeline/schedule.h"
#include "tracer/log_format.h"

// The times that follow from the card's rates alone.
namespace warpdesk_emu::timing {

struct CopyEstimate {
    Job job;
    std::size_t bytes;
    tracer::Direction direction; // none for a memset
    tracer::Memory hostMemory;
    double spread; // the truth may be this many times more or less
};

[[nodiscard]] bool isManaged(const Allocation* allocation);
[[nodiscard]] bool isPinned(const Allocation* allocation);

[[nodiscard]] CopyEstimate estimateCopy(const Copy& copy);
[[nodiscard]] estimates::KernelEstimate estimateLibraryWork(const LibraryWork& work);
// Lengthens a kernel by its waits for managed memory, and to the time that mapped memory takes to cross the link.
void addLinkTime(estimates::KernelEstimate& kernel, std::size_t faultedBytes, std::size_t mappedBytes);
[[nodiscard]] double secondsToFault(std::size_t bytes);

} // namespace warpdesk_emu::timing
