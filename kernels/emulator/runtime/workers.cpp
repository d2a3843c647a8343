// SPDX-License-Identifier: MIT
#include "runtime/workers.h"

#include "runtime/block_runner.h"
#include "runtime/cooperative_launch.h"
#include "runtime/in_runtime.h"
#include "runtime/lasting.h"
#include "runtime/platform.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace warpdesk_emu {
namespace {

// Each may map 1024 stacks with their guards, and Linux allows a process 65,530 mappings.
constexpr unsigned mostWorkers = 16;

class Workers {
public:
    [[nodiscard]] unsigned count() const { return m_count; }

    void run(Batch& batch)
    {
        const bool needsHelp = m_count > 1 && batch.end - batch.next > 1;
        if (needsHelp)
            offer(batch);
        m_own.run(batch);
        if (needsHelp) {
            std::unique_lock lock(m_mutex);
            m_batch = nullptr; // too late for those that are still waking
            m_helperLeft.wait(lock, [this] { return m_helping == 0; });
        }
    }

private:
    void offer(Batch& batch)
    {
        {
            const std::lock_guard lock(m_mutex);
            if (m_offers++ == 0)
                for (unsigned helper = 1; helper < m_count; ++helper)
                    std::thread(&Workers::help, this).detach();
            m_batch = &batch;
        }
        m_offered.notify_all();
    }

    [[noreturn]] void help()
    {
        isHelper = isInRuntime = true;
        const auto blocks = std::make_unique<BlockRunner>();
        std::unique_lock lock(m_mutex);
        for (std::uint64_t seen = 0;;) {
            m_offered.wait(lock, [&] { return m_batch != nullptr && m_offers != seen; });
            seen = m_offers;
            Batch& batch = *m_batch;
            ++m_helping;
            lock.unlock();
            blocks->run(batch);
            lock.lock();
            --m_helping;
            m_helperLeft.notify_one();
        }
    }

    unsigned m_count = std::min(platform::usableCores(), mostWorkers);
    BlockRunner m_own;
    std::mutex m_mutex;
    std::condition_variable m_offered;
    std::condition_variable m_helperLeft;
    Batch* m_batch = nullptr;
    std::uint64_t m_offers = 0;
    unsigned m_helping = 0;
};

} // namespace

void runBlocks(const Grid& grid, Turns turns)
{
    if (grid.launch.isCooperative)
        return runTogether(grid, false);
    auto& workers = lasting<Workers>();
    // Long enough runs of blocks for the CPU to prefetch along, and enough of them for the workers to end together.
    const auto atOnce = std::clamp<std::uint64_t>((turns.end - turns.begin) / (64 * workers.count()), 1, 256);
    Batch batch{grid, false, turns.end, atOnce, turns.begin};
    workers.run(batch);
}

void runCheckedBlocks(const Grid& grid, Turns turns)
{
    if (grid.launch.isCooperative)
        return runTogether(grid, true);
    Batch batch{grid, true, turns.end, 1, turns.begin};
    lasting<Workers>().run(batch);
}

} // namespace warpdesk_emu
