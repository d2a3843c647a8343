// SPDX-License-Identifier: MIT
// How a block whose threads can never go on is noticed and reported.
#include "runtime/api_call.h"
#include "runtime/block_runner.h"
#include "runtime/findings.h"

namespace warpdesk_emu {
namespace {

constexpr std::uint64_t roundsThatSuggestAHang = 10'000;
constexpr std::chrono::seconds spinLimit(5);
constexpr std::chrono::milliseconds outOfOrderSpinLimit(200);

} // namespace

// A block that only spins may be waiting for another worker's, so it has hung only if no worker makes progress.
void BlockRunner::noteSpinning(bool isAllSpinning)
{
    if (!isAllSpinning) {
        if (std::exchange(m_spinRounds, 0) >= roundsThatSuggestAHang)
            ++m_batch->workersMakingProgress;
        return;
    }
    if (++m_spinRounds % roundsThatSuggestAHang != 0)
        return;
    if (fault() != cudaSuccess)
        abandonGrid();
    const auto now = std::chrono::steady_clock::now();
    if (m_spinRounds == roundsThatSuggestAHang)
        --m_batch->workersMakingProgress;
    if (m_spinRounds == roundsThatSuggestAHang || m_batch->workersMakingProgress > 0)
        m_spinningSince = now;
    const bool mayAwaitEarlierBlock = m_order != Order::Forward && m_block > 0 && !isCooperative();
    if (now - m_spinningSince < (mayAwaitEarlierBlock ? outOfOrderSpinLimit : spinLimit))
        return;
    const InRuntime inRuntime;
    const Thread& spinner = m_threads[m_ready[m_readyBegin % mostThreadsPerBlock]];
    threadIdx = spinner.index;
    if (mayAwaitEarlierBlock)
        giveUp(inKernel("order-not-possible", {}, placeOf(spinner.waitsAt)));
    stop(inKernel("endless-wait", {std::to_string(spinLimit.count())}, placeOf(spinner.waitsAt)));
}

// Barriers alone cannot deadlock, so some lane waits for another that waits elsewhere.
void BlockRunner::reportDeadlock()
{
    unsigned warp = 0;
    while (m_warps[warp].meeting() == 0)
        ++warp;
    const auto lane = static_cast<unsigned>(__builtin_ctz(m_warps[warp].meeting()));
    const InRuntime inRuntime;
    stop(divergence(warp * lanesPerWarp + lane, warp * lanesPerWarp + __builtin_ctz(m_warps[warp].awaitedBy(lane))));
}

void BlockRunner::reportDivergence(unsigned other) const
{
    const InRuntime inRuntime;
    stopSoon(divergence(m_running, other));
}

Finding BlockRunner::divergence(unsigned thread, unsigned other) const
{
    threadIdx = m_threads[thread].index;
    return inKernel("divergent-barrier", {placeOf(m_threads[other].waitsAt), describe(m_threads[other].index)},
        placeOf(m_threads[thread].waitsAt));
}

} // namespace warpdesk_emu
