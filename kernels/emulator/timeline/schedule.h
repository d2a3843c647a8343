// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/timeline.h"
#include "timeline/costs.h"

#include <array>
#include <map>

// When the card would run each piece of work.
namespace warpdesk_emu::timing {

// How much of one part of the card is in use, at each time.
class Bookings {
public:
    // Takes the first time at which that share is free for long enough.
    [[nodiscard]] Interval book(Nanoseconds earliest, Nanoseconds length, double share);

private:
    std::map<Nanoseconds, double> m_loads{{0, 0.0}}; // each holds until the next, and the last is 0
};

enum class Engine { Multiprocessors, ToDevice, ToHost };

struct Job {
    Engine engine;
    Nanoseconds length;
    double share = 1;
};

class Schedule {
public:
    // The job follows all that its stream has to wait for, by `gap`.
    [[nodiscard]] Interval add(const Job& job, CUstream_st& stream, Nanoseconds arrival, Nanoseconds gap);
    // No later work can have been queued before this.
    void noteWait(Moment moment) { m_waited.advanceTo(moment); }
    [[nodiscard]] Moment end() const { return m_end; }

    // The card must be idle. The span is from the first job after this to the last, had all been queued beforehand.
    void beginSpan() { m_spanStart = -1; }
    [[nodiscard]] Nanoseconds span() const { return m_spanStart < 0 ? 0 : m_end.ifQueued - m_spanStart; }

private:
    std::array<Bookings, 3> m_onClock;
    std::array<Bookings, 3> m_ifQueued;
    Moment m_waited;
    Moment m_end;
    Nanoseconds m_spanStart = -1;
};

} // namespace warpdesk_emu::timing
