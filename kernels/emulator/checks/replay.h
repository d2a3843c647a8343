// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/findings.h"
#include "runtime/grid.h"

#include <functional>

// Whether a doubtful read matters is found by trying: the blocks' writes are undone, and they run again with the read
// giving another value that a GPU could have given. It matters if they then store or print something else.
namespace warpdesk_emu::checks {

inline bool isReplaying = false;

// A point in the journal of what checked blocks have written and printed.
struct JournalPlace {
    std::size_t writes = 0;
    std::size_t printed = 0;
};

[[nodiscard]] JournalPlace journalEnd();
void clearJournal();
enum class Written : unsigned char {
    Result,
    Shared, // never undone, and kept only for `valueBefore`
    TicketCounter, // undone but not compared, since a ticket that matters shows in what else is stored
};

// Before the write.
void journalWrite(Span span, Written written);
// Invalidates the journal after what cannot be undone, such as a malloc or an unchecked write.
void spoilJournal();
// What these bytes, at most eight, held before the first write to them since that place.
[[nodiscard]] std::optional<std::uint64_t> valueBefore(Span span, std::size_t firstWrite);

// The blocks that have run since a place in the journal.
struct Stretch {
    const Grid& grid;
    Turns turns;
    JournalPlace start;
    std::int64_t work;
};

struct Trial {
    Finding finding;
    std::function<void(bool isOn)> alter;
};

// Stops the program with the Finding of the first trial that changes the outcome. False if they could not be tried.
bool tryEach(const Stretch& stretch, const std::vector<Trial>& trials);
// What all replays have cost since this was last asked.
[[nodiscard]] std::int64_t takeReplayWork();

} // namespace warpdesk_emu::checks
