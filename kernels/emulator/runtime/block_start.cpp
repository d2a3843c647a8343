// SPDX-License-Identifier: MIT
// How a worker takes up a grid, and then each block and each phase of it.
#include "runtime/api_call.h"
#include "runtime/block_runner.h"
#include "runtime/checks.h"
#include "runtime/platform.h"

namespace warpdesk_emu {

void BlockRunner::run(Batch& batch)
{
    platform::prepareThreadForTraps();
    m_batch = &batch;
    m_runThreads = batch.isChecked ? batch.grid.kernel.runCheckedThreads : batch.grid.kernel.runThreads;
    m_order = batch.grid.order;
    gridDim = batch.grid.launch.grid;
    blockDim = batch.grid.launch.block;
    m_threadCount = blockDim.x * blockDim.y * blockDim.z;
    m_live = m_readyBegin = m_readyEnd = 0;
    m_turn = m_turnEnd = 0;
    m_unchanged = nullptr;
    phase = {};
    if (m_order != Order::Forward)
        arrangeThreads();
    m_stacks.giveAllBack();
    m_suspended = nullptr;
    m_gridBarrier = {};
    m_spinRounds = 0;
    ++batch.workersMakingProgress;
    enter();
}

// Returns once there are no more blocks to run, or this one is suspended.
void BlockRunner::enter()
{
    activeRunner = this;
    isOnDevice = true;
    checks::isChecking = m_batch->isChecked;
    {
        const InRuntime inKernel(false);
        if (isSuspended())
            switchContext(m_caller, m_suspended);
        else
            startFiber(m_caller);
    }
    isOnDevice = threadsAreScheduled = checks::isChecking = false;
    activeRunner = nullptr;
    if (!isSuspended()) {
        noteSpinning(false);
        --m_batch->workersMakingProgress;
    }
}

// A warp's lanes stay together, as on a GPU.
void BlockRunner::arrangeThreads()
{
    const Permutation lanes(m_order, lanesPerWarp);
    const Permutation warps(m_order, warpCount());
    for (unsigned turn = 0; turn < lanesPerWarp; ++turn)
        m_laneOrder[turn] = static_cast<std::uint8_t>(lanes.at(turn));
    unsigned placed = 0;
    for (unsigned turn = 0; turn < warpCount(); ++turn) {
        m_warpOrder[turn] = static_cast<std::uint8_t>(warps.at(turn));
        for (const unsigned lane : m_laneOrder)
            if (const unsigned thread = m_warpOrder[turn] * lanesPerWarp + lane; thread < m_threadCount)
                m_threadOrder[placed++] = static_cast<std::uint16_t>(thread);
    }
    uint3 index{};
    for (unsigned thread = 0; thread < m_threadCount; ++thread, advance(index, blockDim))
        m_threads[thread].index = index;
}

bool BlockRunner::beginBlock(Span stack)
{
    if (m_turnEnd > 0 && isCooperative())
        return false;
    const bool follows = ++m_turn < m_turnEnd;
    if (!follows) {
        m_turn = m_batch->next.fetch_add(m_batch->blocksAtOnce);
        m_turnEnd = std::min(m_turn + m_batch->blocksAtOnce, m_batch->end);
    }
    if (m_turn >= m_turnEnd || fault() != cudaSuccess)
        return false;
    m_block = m_order == Order::Forward ? m_turn : m_batch->grid.blocks.at(m_turn);
    if (follows && m_order == Order::Forward)
        advance(blockIdx, gridDim);
    else
        blockIdx = indexWithin(gridDim, m_block);
    rewind(stack);
    if (m_batch->isChecked || m_order != Order::Forward)
        beginScheduling(0);
    if (m_batch->isChecked)
        checks::beginBlock(m_block);
    phase = {!threadsAreScheduled};
    return true;
}

// Only a kernel that has been split at its barriers has more than one.
bool BlockRunner::beginPhase(Span stack)
{
    if (!phase.hasNext || fault() != cudaSuccess)
        return false;
    phase.hasNext = phase.isFirst = false;
    rewind(stack);
    return true;
}

void BlockRunner::rewind(Span stack)
{
    threadIdx = {};
    m_running = 0;
    m_stackOf[0] = stack;
    threadsAreScheduled = false;
    m_live = m_threadCount;
}

void BlockRunner::beginScheduling(unsigned firstLiveThread)
{
    threadsAreScheduled = true;
    m_started = firstLiveThread;
    m_live = m_threadCount - firstLiveThread;
    m_readyBegin = m_readyEnd = m_arrivedCount = 0;
    m_ayes = 0;
    m_barrier = {};
    m_tileArrivals = {};
    m_namedBarriers = {};
    m_threads[firstLiveThread].index = threadIdx;
    for (unsigned warp = 0; warp < warpCount(); ++warp) {
        const auto lanesBelow = [warp](unsigned thread) {
            const unsigned lanes = thread - std::min(thread, warp * lanesPerWarp);
            return lanes >= lanesPerWarp ? ~Lanes{0} : (Lanes{1} << lanes) - 1;
        };
        m_warps[warp].reset(lanesBelow(m_threadCount) & ~lanesBelow(firstLiveThread));
    }
}

} // namespace warpdesk_emu
