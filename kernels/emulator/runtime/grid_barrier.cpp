// SPDX-License-Identifier: MIT
#include "runtime/block_runner.h"
#include "runtime/checks.h"
#include "runtime/findings.h"
#include "runtime/in_runtime.h"

#include <algorithm>

// How a block of a cooperative launch waits for the others.
namespace warpdesk_emu {

// The running fiber may belong to a thread that has ended.
template <typename Visit>
void BlockRunner::forEachLiveStack(Visit visit) const
{
    const auto visitFrom = [&](Context context, Span stack) {
        visit(static_cast<unsigned char*>(context), stack.end() - addressOf(context));
    };
    visitFrom(m_suspended, stack());
    for (unsigned warp = 0; warp < warpCount(); ++warp)
        forEachLane(m_warps[warp].live(), [&](unsigned lane) {
            if (const unsigned thread = warp * lanesPerWarp + lane; thread != m_running)
                visitFrom(m_threads[thread].context, m_stackOf[thread]);
        });
}

void BlockRunner::runResident(Batch& batch, const Stacks& stacks)
{
    m_stacks.share(stacks);
    run(batch);
    endTurn();
}

void BlockRunner::resume()
{
    const unsigned char* saved = m_savedStacks.data();
    forEachLiveStack([&](unsigned char* stack, std::size_t bytes) {
        std::copy_n(saved, bytes, stack);
        saved += bytes;
    });
    if (m_batch->isChecked)
        checks::resumeBlock(m_block);
    enter();
    endTurn();
}

void BlockRunner::endTurn()
{
    if (m_batch->isChecked && !checks::endTurn())
        m_batch->isChecked = false;
    m_savedStacks.clear();
    if (isSuspended())
        forEachLiveStack([this](const unsigned char* stack, std::size_t bytes) {
            m_savedStacks.insert(m_savedStacks.end(), stack, stack + bytes);
        });
}

// Every thread must have started.
void BlockRunner::suspend()
{
    switchContext(m_suspended, m_caller);
    m_suspended = nullptr;
    threadsAreScheduled = true;
}

void BlockRunner::waitAtGridBarrier(Site site)
{
    if (!isCooperative()) {
        const InRuntime inRuntime;
        stop(inKernel("grid-sync-not-cooperative"));
    }
    ensureScheduling();
    m_gridBarrier = site;
    arriveSlowly(site);
}

// On a GPU, the block's first thread arrives for them all.
void BlockRunner::waitForGrid()
{
    if ((m_warps[0].live() & 1U) == 0) {
        const InRuntime inRuntime;
        threadIdx = m_threads[m_ready[0]].index;
        stop(inKernel("grid-sync-without-first-thread", {}, placeOf(m_gridBarrier)));
    }
    --m_batch->workersMakingProgress;
    suspend();
    ++m_batch->workersMakingProgress;
    m_gridBarrier = {};
}

void BlockRunner::reportAbsentBlock(std::uint64_t absent) const
{
    const dim3 grid = m_batch->grid.launch.grid;
    stop({"grid-sync-not-reached",
        {placeOf(m_gridBarrier), describe(indexWithin(grid, m_block)), describe(indexWithin(grid, absent))}});
}

void waitAtGridBarrier()
{
    runner().waitAtGridBarrier(WARPDESK_EMU_OWN_CALLER);
}

bool isLaunchCooperative()
{
    return runner().isCooperative();
}

} // namespace warpdesk_emu
