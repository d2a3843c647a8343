// SPDX-License-Identifier: MIT
#include "runtime/cooperative_launch.h"

#include "runtime/api_call.h"
#include "runtime/block_runner.h"
#include "runtime/checks.h"
#include "runtime/device_library.h"
#include "runtime/findings.h"
#include "runtime/lasting.h"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <system_error>
#include <thread>

namespace warpdesk_emu {
namespace {

// Each may map 1024 stacks with their guards, besides the workers' own.
constexpr unsigned mostCores = 4;

struct Resident {
    BlockRunner block;
    unsigned core = 0;
    bool hasBegun = false;
    bool hasTurn = false;
    std::condition_variable getsTurn;
};

struct Core {
    Stacks stacks;
    std::deque<Resident*> queue; // the first is running
};

class Residents {
public:
    void run(Batch& batch)
    {
        std::unique_lock lock(m_mutex);
        m_batch = &batch;
        const std::size_t count = batch.grid.blockCount;
        while (m_all.size() < count)
            add();
        const unsigned cores = batch.isChecked ? 1 : std::min(platform::usableCores(), mostCores);
        for (std::size_t i = 0; i < count; ++i) {
            m_all[i].core = i % cores;
            m_all[i].hasBegun = false;
        }
        const auto end = m_all.begin() + static_cast<std::ptrdiff_t>(count);
        const auto waits = [](const Resident& resident) { return resident.block.waitsForGrid(); };
        for (;;) {
            std::for_each(m_all.begin(), end, [this](Resident& resident) { enqueue(resident); });
            m_allStopped.wait(lock, [this] { return m_queued == 0; });
            const auto waiter = std::find_if(m_all.begin(), end, waits);
            if (waiter == end || fault() != cudaSuccess)
                return;
            if (const auto leaver = std::find_if_not(m_all.begin(), end, waits); leaver != end)
                waiter->block.reportAbsentBlock(leaver->block.block());
            orderKernelOutput();
            if (batch.isChecked)
                checks::gridBarrierOpens();
        }
    }

private:
    void add()
    {
        try {
            std::thread(&Residents::serve, this, std::ref(m_all.emplace_back())).detach();
        } catch (const std::system_error&) {
            stop({"no-room-for-stacks"});
        }
    }

    void enqueue(Resident& resident)
    {
        ++m_queued;
        m_cores[resident.core].queue.push_back(&resident);
        if (m_cores[resident.core].queue.size() == 1)
            giveTurn(resident);
    }

    static void giveTurn(Resident& resident)
    {
        resident.hasTurn = true;
        resident.getsTurn.notify_one();
    }

    [[noreturn]] void serve(Resident& resident)
    {
        isResident = isInRuntime = true;
        std::unique_lock lock(m_mutex);
        for (;;) {
            resident.getsTurn.wait(lock, [&] { return std::exchange(resident.hasTurn, false); });
            Core& core = m_cores[resident.core];
            lock.unlock();
            if (std::exchange(resident.hasBegun, true))
                resident.block.resume();
            else
                resident.block.runResident(*m_batch, core.stacks);
            lock.lock();
            core.queue.pop_front();
            if (!core.queue.empty())
                giveTurn(*core.queue.front());
            if (resident.block.isSuspended() && !resident.block.waitsForGrid() && fault() == cudaSuccess)
                enqueue(resident);
            if (--m_queued == 0)
                m_allStopped.notify_one();
        }
    }

    std::mutex m_mutex;
    std::condition_variable m_allStopped;
    std::deque<Resident> m_all;
    std::array<Core, mostCores> m_cores;
    std::size_t m_queued = 0;
    Batch* m_batch = nullptr;
};

} // namespace

void runTogether(const Grid& grid, bool isChecked)
{
    Batch batch{grid, isChecked, grid.blockCount, 1, 0};
    lasting<Residents>().run(batch);
}

} // namespace warpdesk_emu
