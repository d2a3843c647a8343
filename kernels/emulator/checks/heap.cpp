// SPDX-License-Identifier: MIT
#include "checks/heap.h"

#include "checks/kernel_access.h"
#include "checks/races.h"
#include "checks/replay.h"
#include "checks/watched.h"
#include "checks/worker_lock.h"
#include "runtime/findings.h"
#include "runtime/in_runtime.h"
#include "runtime/lasting.h"

#include <cstdlib>
#include <deque>
#include <mutex>
#include <new>

// NOLINTBEGIN(readability-identifier-naming): the linker's names
extern "C" {
void* __real_malloc(std::size_t bytes);
void* __real_calloc(std::size_t count, std::size_t bytes);
void* __real_realloc(void* block, std::size_t bytes);
void __real_free(void* block);
}
// NOLINTEND(readability-identifier-naming)

namespace warpdesk_emu::checks {
namespace {

// Taking a trace costs microseconds, so a program that makes millions of small blocks has only its first followed.
constexpr std::size_t smallBlocksFollowed = 10'000;
constexpr std::size_t smallBlockBytes = 4096;
constexpr std::size_t freedBlocksKept = 4096;

struct HostHeap {
    std::mutex mutex;
    std::map<Address, HostBlock> blocks;
    std::size_t made = 0;
};

struct FreedOnDevice : std::deque<void*> { };

void* follow(void* block, std::size_t bytes)
{
    if (isInRuntime || block == nullptr || bytes == 0)
        return block;
    const InRuntime inRuntime;
    const Span span{addressOf(block), bytes};
    if (isOnDevice) {
        const WorkerLock lock;
        memory().adopt(span, Space::Device);
        if (isChecking)
            spoilJournal();
        else
            noteUncheckedWork();
        return block;
    }
    auto& heap = lasting<HostHeap>();
    const std::lock_guard lock(heap.mutex);
    if (++heap.made <= smallBlocksFollowed || bytes >= smallBlockBytes)
        heap.blocks[span.begin] = {span, Trace::here()};
    return block;
}

// Kept for a while, so that a use after this is recognised.
void freeOnDevice(Allocation& allocation)
{
    if (isChecking) {
        judgeLastWrite();
        spoilJournal();
        allocation.freedAt = Trace::here();
    }
    forgetRecentAllocations();
    allocation.isFreed = true;
    auto& freed = lasting<FreedOnDevice>();
    freed.push_back(pointerTo(allocation.span.begin));
    if (freed.size() <= freedBlocksKept)
        return;
    if (Allocation* oldest = memory().find(addressOf(freed.front())))
        memory().release(*oldest);
    __real_free(freed.front());
    freed.pop_front();
}

// False if the block must not go back to the C library.
bool stopFollowing(void* block)
{
    if (isInRuntime || block == nullptr)
        return true;
    const InRuntime inRuntime;
    const Span start{addressOf(block), 1};
    if (isOnDevice) {
        const WorkerLock lock;
        Allocation* allocation = memory().find(start.begin);
        if (allocation != nullptr && allocation->isFreed)
            stopStrayKernelAccess(start);
        if (allocation != nullptr && allocation->pages.bytes == 0)
            freeOnDevice(*allocation);
        return allocation == nullptr;
    }
    if (watched.arena.contains(start.begin))
        stop(onHost("wrong-free"));
    auto& heap = lasting<HostHeap>();
    const std::lock_guard lock(heap.mutex);
    heap.blocks.erase(start.begin);
    return true;
}

} // namespace

std::optional<HostBlock> findHostBlock(Address address)
{
    auto& heap = lasting<HostHeap>();
    const std::lock_guard lock(heap.mutex);
    const auto after = heap.blocks.upper_bound(address);
    if (after == heap.blocks.begin() || !std::prev(after)->second.span.contains(address))
        return std::nullopt;
    return std::prev(after)->second;
}

} // namespace warpdesk_emu::checks

using namespace warpdesk_emu::checks;

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

void* __wrap_malloc(std::size_t bytes)
{
    return follow(__real_malloc(bytes), bytes);
}

void* __wrap_calloc(std::size_t count, std::size_t bytes)
{
    return follow(__real_calloc(count, bytes), count * bytes);
}

void* __wrap_realloc(void* block, std::size_t bytes)
{
    stopFollowing(block);
    return follow(__real_realloc(block, bytes), bytes);
}

void __wrap_free(void* block)
{
    if (stopFollowing(block))
        __real_free(block);
}

} // extern "C"
// NOLINTEND(readability-identifier-naming)

// The other forms of new and delete call these. They are weak, since a program may have its own.
__attribute__((weak)) void* operator new(std::size_t bytes)
{
    void* block = __wrap_malloc(std::max<std::size_t>(bytes, 1));
    return block != nullptr ? block : throw std::bad_alloc();
}

__attribute__((weak)) void operator delete(void* block) noexcept
{
    __wrap_free(block);
}

__attribute__((weak)) void operator delete(void* block, std::size_t /*bytes*/) noexcept
{
    ::operator delete(block);
}
