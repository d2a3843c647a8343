// SPDX-License-Identifier: MIT
#include "checks/replay.h"

#include "checks/budget.h"
#include "checks/counts.h"
#include "checks/retired_hooks.h"
#include "checks/shadow.h"
#include "checks/skipped_barriers.h"
#include "runtime/api_call.h"
#include "runtime/lasting.h"
#include "runtime/workers.h"

#include <algorithm>
#include <cstring>
#include <iterator>
#include <set>

namespace warpdesk_emu::checks {
namespace {

constexpr std::size_t mostWrites = 1 << 22;
// A replay that takes this much longer has gone another way.
constexpr Work mostSlowdown = 8;
constexpr Work slack = 1 << 24;

struct Write {
    Address address;
    std::uint64_t before;
    std::uint8_t bytes;
    Written written;
};

struct Journal {
    std::vector<Write> writes;
    std::string printed;
    std::optional<std::size_t> spoiledAt;
};

Journal& journal()
{
    return lasting<Journal>();
}

Work replayWork = 0;

using Bytes = std::vector<std::pair<Address, unsigned char>>;

struct Outcome {
    Bytes changed;
    std::set<Address> ticketCounters; // each of their bytes
    std::string printed;

    [[nodiscard]] Bytes results() const
    {
        Bytes bytes;
        std::copy_if(changed.begin(), changed.end(), std::back_inserter(bytes),
            [this](const auto& byte) { return ticketCounters.count(byte.first) == 0; });
        return bytes;
    }
    bool operator==(const Outcome& other) const { return printed == other.printed && results() == other.results(); }
};

// Gives what it undid.
Outcome undoSince(JournalPlace start)
{
    Outcome outcome{{}, {}, journal().printed.substr(start.printed)};
    Bytes& changed = outcome.changed;
    const std::vector<Write>& writes = journal().writes;
    for (std::size_t i = start.writes; i < writes.size(); ++i) {
        const Write& write = writes[i];
        for (Address at = write.address; write.written != Written::Shared && at < write.address + write.bytes; ++at) {
            changed.emplace_back(at, *pointerTo(at));
            if (write.written == Written::TicketCounter)
                outcome.ticketCounters.insert(at);
        }
    }
    for (std::size_t i = writes.size(); i-- > start.writes;)
        if (writes[i].written != Written::Shared)
            std::memcpy(pointerTo(writes[i].address), &writes[i].before, writes[i].bytes);
    changed.erase(std::remove_if(changed.begin(), changed.end(),
                      [](const auto& byte) { return *pointerTo(byte.first) == byte.second; }),
        changed.end());
    std::sort(changed.begin(), changed.end());
    changed.erase(std::unique(changed.begin(), changed.end()), changed.end());
    return outcome;
}

// Leaves memory as it found it. A crash or a loop that will not end shows the Finding too.
Outcome replay(const Stretch& stretch, const Finding& finding, Work allowed)
{
    const JournalPlace start = journalEnd();
    holdProblem(finding);
    workLeft = allowed;
    for (std::uint64_t turn = stretch.turns.begin; turn < stretch.turns.end; turn += stretch.grid.unit()) {
        runCheckedBlocks(stretch.grid, {turn, turn + stretch.grid.unit()});
        forgetSkippedBarrier();
    }
    replayWork += allowed - workLeft;
    holdProblem(std::nullopt);
    Outcome outcome = undoSince(start);
    journal().writes.resize(start.writes);
    journal().printed.resize(start.printed);
    return outcome;
}

} // namespace

JournalPlace journalEnd()
{
    return {journal().writes.size(), journal().printed.size()};
}

void clearJournal()
{
    journal().writes.clear();
    journal().printed.clear();
    journal().spoiledAt.reset();
}

void journalWrite(Span span, Written written)
{
    std::vector<Write>& writes = journal().writes;
    if (writes.size() + span.bytes / sizeof(Write::before) >= mostWrites && !isReplaying)
        return spoilJournal();
    for (Address at = span.begin; at < span.end(); at += sizeof(Write::before)) {
        const std::size_t bytes = std::min(span.end() - at, sizeof(Write::before));
        writes.push_back({at, valueOf({at, bytes}), static_cast<std::uint8_t>(bytes), written});
    }
}

void spoilJournal()
{
    if (isReplaying)
        stopIfProblemHeld();
    journal().spoiledAt = journal().writes.size();
}

std::optional<std::uint64_t> valueBefore(Span span, std::size_t firstWrite)
{
    const std::vector<Write>& writes = journal().writes;
    for (std::size_t i = firstWrite; i < writes.size(); ++i)
        if (writes[i].address == span.begin && writes[i].bytes == span.bytes)
            return writes[i].before;
    return std::nullopt;
}

bool tryEach(const Stretch& stretch, const std::vector<Trial>& trials)
{
    const std::optional<std::size_t> spoiledAt = journal().spoiledAt;
    if ((spoiledAt && *spoiledAt >= stretch.start.writes) || holdsProblem() || fault() != cudaSuccess)
        return false;
    const bool wasCounting = std::exchange(isCounting, false);
    isReplaying = true;
    const Outcome original = undoSince(stretch.start);
    Work work = stretch.work;
    const bool countedInstructions = std::exchange(countsInstructions, true);
    if (!countedInstructions) { // so its work must be measured first
        restoreHooks();
        replay(stretch, trials.front().finding, unlimited);
        work = unlimited - workLeft;
    }
    const Work allowed = mostSlowdown * work + slack;
    bool repeats = true;
    for (const Trial& trial : trials) {
        trial.alter(true);
        const bool differs = !(replay(stretch, trial.finding, allowed) == original);
        trial.alter(false);
        // Code that reads the clock differs anyway.
        repeats = !differs || replay(stretch, trial.finding, allowed) == original;
        if (!repeats)
            break;
        if (differs)
            stop(trial.finding);
    }
    for (const auto& [address, byte] : original.changed)
        *pointerTo(address) = byte;
    isReplaying = false;
    isCounting = wasCounting;
    countsInstructions = countedInstructions;
    return repeats;
}

std::int64_t takeReplayWork()
{
    return std::exchange(replayWork, 0);
}

bool mayPrint(const std::string& text)
{
    journal().printed += text;
    return !isReplaying;
}

} // namespace warpdesk_emu::checks
