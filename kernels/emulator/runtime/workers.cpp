// SPDX-License-Identifier: MIT
#include "runtime/workers.h"

#include "runtime/block_runner.h"
#include "runtime/checks.h"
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

    void run(Grid& grid)
    {
        const bool needsHelp = m_count > 1 && grid.blockCount > 1;
        if (needsHelp)
            offer(grid);
        m_own.run(grid);
        if (needsHelp) {
            std::unique_lock lock(m_mutex);
            m_grid = nullptr; // too late for those that are still waking
            m_helperLeft.wait(lock, [this] { return m_helping == 0; });
        }
    }

private:
    void offer(Grid& grid)
    {
        {
            const std::lock_guard lock(m_mutex);
            if (m_offers++ == 0)
                for (unsigned helper = 1; helper < m_count; ++helper)
                    std::thread(&Workers::help, this).detach();
            m_grid = &grid;
        }
        m_offered.notify_all();
    }

    [[noreturn]] void help()
    {
        const auto blocks = std::make_unique<BlockRunner>();
        std::unique_lock lock(m_mutex);
        for (std::uint64_t seen = 0;;) {
            m_offered.wait(lock, [&] { return m_grid != nullptr && m_offers != seen; });
            seen = m_offers;
            Grid& grid = *m_grid;
            ++m_helping;
            lock.unlock();
            blocks->run(grid);
            lock.lock();
            --m_helping;
            m_helperLeft.notify_one();
        }
    }

    unsigned m_count = checks::areOn ? 1 : std::min(platform::usableCores(), mostWorkers);
    BlockRunner m_own;
    std::mutex m_mutex;
    std::condition_variable m_offered;
    std::condition_variable m_helperLeft;
    Grid* m_grid = nullptr;
    std::uint64_t m_offers = 0;
    unsigned m_helping = 0;
};

} // namespace

void runGrid(const Kernel& kernel, const Launch& launch)
{
    auto& workers = lasting<Workers>();
    const std::uint64_t blocks = std::uint64_t{launch.grid.x} * launch.grid.y * launch.grid.z;
    // Long enough runs of blocks for the CPU to prefetch along, and enough of them for the workers to end together.
    Grid grid{kernel, launch, blocks, std::clamp<std::uint64_t>(blocks / (64 * workers.count()), 1, 256)};
    workers.run(grid);
}

} // namespace warpdesk_emu
