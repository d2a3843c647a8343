// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/context.h"
#include "runtime/findings.h"
#include "runtime/grid.h"
#include "runtime/stacks.h"
#include "runtime/warps.h"

#include <chrono>
#include <utility>

namespace warpdesk_emu {

enum class Pause { ToConverge, ToRead, ToWrite, ToSpin };

// Runs a grid's blocks, one after another, on one worker. A block's threads are a plain loop until one of them has to
// wait. From then on, each that waits keeps its fiber, and hands straight over to the next thread that can run.
class BlockRunner {
public:
    void run(Batch& batch);

    // In a cooperative launch it runs only one block, until that ends or has to wait for others. Meanwhile they may use
    // the same stacks.
    void runResident(Batch& batch, const Stacks& stacks);
    void resume();
    [[nodiscard]] bool isCooperative() const { return m_batch->grid.launch.isCooperative; }
    [[nodiscard]] bool isSuspended() const { return m_suspended != nullptr; }
    [[nodiscard]] bool waitsForGrid() const { return isSuspended() && m_gridBarrier != Site{} && m_arrivedCount == 0; }
    [[noreturn]] void reportAbsentBlock(std::uint64_t absent) const;

    // Makes the running thread wait at the block's barrier.
    void waitAtBarrier(Site site);
    [[nodiscard]] int voteAtBarrier(bool predicate, Site site);
    void waitForLanes(const Warp::Request& request, Site site)
    {
        waitForLanes(request.operation, request.mask, request.value, request.sourceLane, site);
    }
    void waitForTile(unsigned threads, Site site);
    void arriveAtNamedBarrier(unsigned name, unsigned threads, bool waits, Site site);
    void waitAtGridBarrier(Site site);
    // Lanes are ordered by the depth of the calling function.
    __attribute__((always_inline)) void pause(Pause reason, Site site)
    {
        pause(reason, site, addressOf(__builtin_frame_address(0)));
    }
    [[nodiscard]] unsigned long long warpResult() const
    {
        return m_warps[m_running / lanesPerWarp].resultOf(m_running % lanesPerWarp);
    }
    // How many atomics in a row, before this one, have changed nothing there.
    [[nodiscard]] unsigned countUnchanged(const void* address)
    {
        return m_timesUnchanged = std::exchange(m_unchanged, address) == address ? m_timesUnchanged + 1 : 0;
    }
    void leaveFiberIfDone();
    [[noreturn]] void abandonThread();
    [[noreturn]] void abandonGrid();

    [[nodiscard]] Span stack() const { return m_stackOf[m_running]; }
    [[nodiscard]] bool hasOverflowedAt(Address address) const { return Stacks::guardOf(stack()).contains(address); }
    // Only while threads are scheduled, which in a checked block is always.
    [[nodiscard]] unsigned thread() const { return m_running; }
    // As a barrier opens: each thread that has waited, and where.
    template <typename Visit>
    void forEachReleased(Visit visit) const
    {
        for (unsigned place = 0; place < m_readyEnd; ++place)
            visit(m_ready[place], m_threads[m_ready[place]].waitsAt);
    }
    [[nodiscard]] std::uint64_t block() const { return m_block; }
    [[nodiscard]] const Launch& launch() const { return m_batch->grid.launch; }

private:
    // Only what a switch touches, so that a block's threads fit the first-level cache.
    struct alignas(32) Thread {
        Context context;
        uint3 index;
        unsigned readsInARow;
        Site waitsAt;
    };
    struct NamedBarrier {
        unsigned arrivedWarps;
        unsigned waitingWarps; // a bit for each
    };
    using Queue = std::array<std::uint16_t, mostThreadsPerBlock>;

    void enter();
    void arrangeThreads();
    [[noreturn]] void runFiber();
    void startFiber(Context& from);
    [[nodiscard]] bool beginBlock(Span stack);
    [[nodiscard]] bool beginPhase(Span stack);
    void rewind(Span stack);
    void beginScheduling(unsigned firstLiveThread);
    void ensureScheduling();
    void startThread(Span stack);
    void retireThread();
    void leaveFiber();

    // These end in a jump to the next thread, since each return after a switch is mispredicted. So their arguments must
    // fit in registers.
    void waitForLanes(WarpOperation operation, Lanes mask, unsigned long long value, unsigned sourceLane, Site site);
    void pause(Pause reason, Site site, Address frame);
    void switchAway(Context& from);
    void switchAwaySlowly(Context& from);
    void resumeNext(Context& from);
    Thread& arrive(Site site);
    void arriveSlowly(Site site);
    void openBarrier();
    void release(unsigned warp, Lanes lanes);
    void releaseMet(unsigned warp, Lanes lanes);
    void stepWarps();
    void noteSpinning(bool isAllSpinning);
    [[noreturn]] void reportDeadlock();
    [[nodiscard]] Finding divergence(unsigned thread, unsigned other) const;
    void reportDivergence(unsigned other) const;

    template <typename IsOpen>
    void spinUntil(IsOpen isOpen, Site site);
    void waitForGrid();
    void suspend();
    void endTurn();
    template <typename Visit>
    void forEachLiveStack(Visit visit) const;

    [[nodiscard]] bool hasReady() const { return m_readyBegin != m_readyEnd; }
    [[nodiscard]] unsigned warpCount() const { return (m_threadCount + lanesPerWarp - 1) / lanesPerWarp; }

    std::array<Thread, mostThreadsPerBlock> m_threads{};
    std::array<Queue, 2> m_queues{};
    std::uint16_t* m_ready = m_queues[0].data(); // a ring
    std::uint16_t* m_arrived = m_queues[1].data();
    unsigned m_readyBegin = 0;
    unsigned m_readyEnd = 0;
    unsigned m_arrivedCount = 0;
    unsigned m_running = 0;
    unsigned m_live = 0;
    unsigned m_started = 0;
    unsigned m_threadCount = 0;
    Site m_barrier{}; // where threads are arriving, in a checked block
    int m_ayes = 0;
    int m_ayesAtLastBarrier = 0;
    const void* m_unchanged = nullptr;
    unsigned m_timesUnchanged = 0;
    Span m_newStack;
    std::array<Span, mostThreadsPerBlock> m_stackOf{};

    Batch* m_batch = nullptr;
    RunThreads m_runThreads = nullptr;
    Order m_order = Order::Forward;
    std::array<std::uint8_t, lanesPerWarp> m_laneOrder{};
    std::array<std::uint8_t, mostThreadsPerBlock / lanesPerWarp> m_warpOrder{};
    Queue m_threadOrder{};
    Context m_caller = nullptr;
    Context m_newContext = nullptr;
    Context m_discarded = nullptr;
    Context m_suspended = nullptr;
    Site m_gridBarrier{}; // from the first thread's arrival
    std::vector<unsigned char> m_savedStacks;
    std::uint64_t m_block = 0;
    std::uint64_t m_turn = 0;
    std::uint64_t m_turnEnd = 0;
    std::uint64_t m_spinRounds = 0;
    std::chrono::steady_clock::time_point m_spinningSince;
    Stacks m_stacks;
    std::array<unsigned, mostThreadsPerBlock / lanesPerWarp> m_tileArrivals{}; // by the warp in each tile's middle
    std::array<NamedBarrier, 16> m_namedBarriers{};
    std::array<Warp, mostThreadsPerBlock / lanesPerWarp> m_warps;
};

inline thread_local BlockRunner* activeRunner = nullptr;

// This thread's, which must be running a kernel.
[[nodiscard]] inline BlockRunner& runner()
{
    if (activeRunner == nullptr)
        refuse("calling a __device__ function from the host");
    return *activeRunner;
}

} // namespace warpdesk_emu
