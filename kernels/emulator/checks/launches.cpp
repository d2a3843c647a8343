// SPDX-License-Identifier: MIT
#include "checks/budget.h"
#include "checks/counts.h"
#include "checks/doubts.h"
#include "checks/host_access.h"
#include "checks/kernel_access.h"
#include "checks/member_races.h"
#include "checks/protection.h"
#include "checks/races.h"
#include "checks/recording.h"
#include "checks/retired_hooks.h"
#include "checks/sample.h"
#include "checks/shared_memory.h"
#include "checks/skipped_barriers.h"
#include "checks/stream_races.h"
#include "checks/unset_values.h"
#include "checks/watched.h"
#include "runtime/api_call.h"
#include "runtime/findings.h"
#include "runtime/workers.h"

#include <string_view>

// Runs a launch's blocks in order: some under the checks, and those between them at full speed.
namespace warpdesk_emu::checks {
namespace {

constexpr std::size_t hostAccessesAfterALaunch = 1 << 14;
constexpr std::size_t writesInAStretch = 1 << 18;
// These are checked too, since some races can be judged only with no unchecked block between the two.
constexpr std::uint64_t mostBlocksBetweenRecorded = 64;
// For a block that has read an unset value, or a member that another thread writes: it can be judged only if it is
// checked to its end.
constexpr Work extraTime = Work{1} << 30;

Work extraTimeGiven = 0;
std::uint64_t mostBlocks = 0; // in one launch

Order orderAskedFor()
{
    const char* value = std::getenv("WARPDESK_EMU_ORDER");
    const std::string_view word = value != nullptr ? value : "";
    return word == "reverse" ? Order::Reverse : word == "shuffled" ? Order::Shuffled : Order::Forward;
}

__attribute__((destructor)) void sayIfOrderMeantLittle()
{
    const InRuntime inRuntime;
    if (mostBlocks == 1 && orderAskedFor() != Order::Forward)
        warn({"one-block"});
}

void runUnchecked(const Grid& grid, Turns turns)
{
    noteUncheckedWork();
    openArguments(grid.kernel);
    runBlocks(grid, turns);
}

class CheckedLaunch {
public:
    CheckedLaunch(const Grid& grid, Work allowance)
        : m_grid(grid)
        , m_allowance(allowance)
    {
    }

    void run()
    {
        const std::uint64_t count = m_grid.blockCount;
        while (m_next < count && (m_spent < m_allowance / 3 || affordableBlocks() >= count - m_next))
            check(m_next, count == m_grid.unit() ? m_allowance : m_allowance / 2);
        if (m_next < count) {
            const std::map<std::uint64_t, Need> sample = sampleOf(m_grid, m_next, affordableBlocks());
            const Work share = std::max(m_allowance / static_cast<Work>(sample.size() + 1), m_allowance / 16);
            for (const auto& [turn, need] : sample)
                if (need == Need::Always || m_spent < m_allowance)
                    check(turn, share);
        }
        skipTo(count);
        endStretch();
        chargeLaunch(m_grid, m_spent);
        countBlocks(m_whole, count);
    }

    void record(const std::vector<std::uint64_t>& turns)
    {
        for (const std::uint64_t turn : turns) {
            while (m_begun > 0 && m_next < turn && turn - m_next <= mostBlocksBetweenRecorded)
                check(m_next, m_allowance);
            check(turn, m_allowance);
        }
        endStretch();
        stopIfProblemHeld();
        showHarmlessRaces();
        endRecording();
        skipTo(m_grid.blockCount);
    }

private:
    [[nodiscard]] std::uint64_t affordableBlocks() const
    {
        return std::max<Work>(m_allowance - m_spent, 0) / (m_spent / m_begun + 1);
    }

    // Doubts are judged before any unchecked block runs, since its writes could not be undone.
    void endStretch()
    {
        judgeDoubts({m_grid, {m_stretchStart, m_next}, {}, m_stretchWork});
        m_spent += takeReplayWork();
        clearJournal();
        m_stretchStart = m_next;
        m_stretchWork = 0;
    }

    void skipTo(std::uint64_t turn)
    {
        if (turn <= m_next)
            return;
        endStretch();
        runUnchecked(m_grid, {m_next, turn});
        m_stretchStart = m_next = turn;
    }

    void check(std::uint64_t turn, Work most)
    {
        skipTo(turn);
        const Turns turns{turn, turn + m_grid.unit()};
        m_next = turns.end;
        ++m_begun;
        if (fault() != cudaSuccess) {
            m_next = std::max(m_next, m_grid.blockCount);
            return;
        }
        if (countsInstructions)
            restoreHooks();
        const JournalPlace start = journalEnd();
        workLeft = most;
        runCheckedBlocks(m_grid, turns);
        judgeLastWrite();
        if (isRecording)
            endRecordingIfStopped();
        const Work spent = most + std::exchange(extraTimeGiven, 0) - workLeft;
        const bool isWhole = workLeft >= 0;
        m_spent += spent;
        m_stretchWork += spent;
        m_whole += isWhole ? m_grid.unit() : 0;
        warnOfSkippedBarrier();
        if (isCounting)
            closeAllRequests();
        judgeUnsetValues({m_grid, turns, start, spent});
        if (!isWhole || journalEnd().writes > writesInAStretch)
            endStretch();
    }

    const Grid& m_grid;
    Work m_allowance;
    Work m_spent = 0;
    Work m_begun = 0;
    std::uint64_t m_whole = 0;
    std::uint64_t m_next = 0;
    std::uint64_t m_stretchStart = 0;
    Work m_stretchWork = 0;
};

} // namespace

void runOutOfWork()
{
    const InRuntime inRuntime;
    if (isReplaying)
        stopIfProblemHeld();
    if (deservesExtraTime() || memberReadDeservesExtraTime()) {
        workLeft += extraTime;
        extraTimeGiven += extraTime;
        return;
    }
    forgetLastWrite();
    timeline.publishAll();
    noteUncheckedWork();
    spoilJournal();
    isChecking = false;
}

void runLaunch(const Kernel& kernel, const Launch& launch, Ticket ticket, Site wrapper)
{
    const Grid grid(kernel, launch, orderAskedFor());
    mostBlocks = std::max(mostBlocks, grid.blockCount);
    setDynamicSharedBytes(launch.sharedBytes);
    const auto recorded = isRecordingWanted() ? beginRecording(grid, wrapper) : std::vector<std::uint64_t>();
    const Work usual = kernel.runCheckedThreads != nullptr ? allowanceFor(grid) : 0;
    if (const Work allowance = isRecording ? unlimited : usual; allowance > 0) {
        restoreHooks();
        countsInstructions = !hasBudget || allowance != unlimited || isRecording;
        timeline.beginLaunch();
        rememberLaunch(ticket, traceOfLaunch(wrapper));
        beginOverlaps();
        beginKernelAccesses(kernel);
        forgetHarmlessReads();
        allowVolatileWarning();
        startCounting();
        if (isRecording)
            CheckedLaunch(grid, allowance).record(recorded);
        else
            CheckedLaunch(grid, allowance).run();
        stopIfProblemHeld();
        showHarmlessRaces();
        latestLaunch()->hasPublished = timeline.launchHasPublished();
        unsettleHost();
        if (watched.hostSharesMemory)
            allowHostAccesses(hostAccessesAfterALaunch);
    } else {
        runUnchecked(grid, {0, grid.blockCount});
        countBlocks(0, grid.blockCount);
    }
    closeDeviceMemory();
}

} // namespace warpdesk_emu::checks
