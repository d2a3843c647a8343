// SPDX-License-Identifier: MIT
#pragma once

#include "estimates/estimate.h"
#include "timeline/costs.h"
#include "tracer/log.h"

#include "vector_types.h"

// Writes the log that the tracer would write on the card.
namespace warpdesk_emu::timing {

// Whether Warpdesk has asked for one.
[[nodiscard]] bool isLogWanted();
// Opens it at the first entry, so that a program which never uses CUDA leaves none. False in a forked child.
[[nodiscard]] bool hasLog();
// Saves all the entries so far. Every call ends with this, so that no way of ending the program loses any.
void saveLog(Nanoseconds end);

template <typename Entry>
void logActivity(const Entry& entry, Nanoseconds start)
{
    if (hasLog())
        tracer::log::addActivity(entry, start);
}

// An entry that means something only beside an activity.
template <typename Entry>
void logDetail(const Entry& entry)
{
    if (hasLog() && !tracer::log::isFull())
        tracer::log::add(entry);
}

[[nodiscard]] tracer::NameId loggedName(const char* text);

struct LaunchShape {
    dim3 grid;
    dim3 block;
    std::size_t sharedBytes = 0;
};

void logKernel(const tracer::Execution& execution, const LaunchShape& shape, const estimates::KernelEstimate& estimate);
// In the driver's pieces, spread evenly over that time.
void logMigration(Interval time, std::size_t bytes, tracer::Direction direction, bool wasAskedFor);

} // namespace warpdesk_emu::timing
