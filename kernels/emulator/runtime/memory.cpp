// SPDX-License-Identifier: MIT
#include "runtime/memory.h"

#include "runtime/checks.h"
#include "runtime/lasting.h"
#include "runtime/platform.h"
#include "runtime/stream_work.h"
#include "runtime/timeline.h"

namespace warpdesk_emu {
namespace {

using platform::hugePageBytes;
using platform::pageBytes;

constexpr std::size_t sparseAllocations = 1024;
constexpr std::size_t alignment = 256;

bool countsAsDeviceMemory(Space space)
{
    return space == Space::Device || space == Space::Managed;
}

} // namespace

Memory::Memory()
    : m_capacity(platform::physicalMemoryBytes() / 2 / hugePageBytes * hugePageBytes)
{
    // "ulimit -v" may allow less.
    for (std::size_t bytes = platform::largestReservation(); m_arena.bytes == 0 && bytes > 0; bytes /= 4)
        m_arena = platform::reserve(bytes);
    m_nextSparse = m_arena.begin;
    m_nextDense = m_arena.begin + m_arena.bytes / 2;
}

// The first allocations share the lower half, gigabytes apart. The rest are packed in the upper half, going round,
// so that a freed address stays unused for as long as can be.
Span Memory::findRoom(std::size_t bytes)
{
    const Address middle = m_arena.begin + m_arena.bytes / 2;
    const std::size_t gap = m_arena.bytes / 2 / sparseAllocations;
    if (const Span room{roundUp(m_nextSparse + gap, hugePageBytes), bytes}; room.end() + gap <= middle) {
        m_nextSparse = room.end();
        return room;
    }
    for (int laps = 0; laps < 2;) {
        const Span room{m_nextDense, bytes};
        const auto next = m_allocations.lower_bound(room.begin);
        if (room.end() > m_arena.end()) {
            m_nextDense = middle;
            ++laps;
        } else if (next == m_allocations.end() || next->second.pages.begin >= room.end()
            || !m_arena.contains(next->first)) {
            m_nextDense = room.end();
            return room;
        } else if (next->second.isFreed && !next->second.belongsToGraph) {
            m_allocations.erase(next);
        } else {
            m_nextDense = next->second.pages.end();
        }
    }
    return {};
}

Allocation* Memory::allocate(std::size_t bytes, Space space, const char* name)
{
    // Managed memory may be more than the card holds.
    if (bytes > (space == Space::Device ? freeBytes() : m_capacity - (space == Space::Managed ? m_used : 0)))
        return nullptr;
    // Arrays that all start on a page boundary would compete for the same cache sets. As on a GPU, a small overrun
    // finds memory there.
    constexpr std::size_t slack = 8192;
    std::size_t stagger = m_made++ * 1536 % 4096;
    const Span pages = findRoom(roundUp(bytes + slack, pageBytes));
    if (pages.bytes == 0 || !platform::protect(pages, platform::Pages::Open))
        return nullptr;
    // A block that runs unchecked still traps if it goes past the end of a large array.
    if (checks::areOn && bytes >= pageBytes)
        stagger = pages.bytes - roundUp(bytes, alignment);
    if (bytes >= hugePageBytes)
        platform::preferHugePages(pages);
    m_used += countsAsDeviceMemory(space) ? bytes : 0;
    return &add({{pages.begin + stagger, bytes}, space, name, 0, pages});
}

Allocation& Memory::adopt(Span span, Space space, const char* name)
{
    return add({span, space, name});
}

Allocation& Memory::add(const Allocation& allocation)
{
    Allocation& added = m_allocations[allocation.span.begin] = allocation;
    checks::allocated(added);
    if (timeline != nullptr)
        timeline->allocated(added);
    return added;
}

void Memory::release(Allocation& allocation)
{
    checks::released();
    if (timeline != nullptr)
        timeline->releasing(allocation);
    if (allocation.pages.bytes > 0) {
        m_used -= countsAsDeviceMemory(allocation.space) ? allocation.span.bytes : 0;
        platform::discard(allocation.pages);
    }
    if (allocation.usedInPool)
        *allocation.usedInPool -= allocation.span.bytes;
    if ((!checks::areOn && !allocation.belongsToGraph) || allocation.pages.bytes == 0) {
        m_allocations.erase(allocation.span.begin);
        return;
    }
    allocation.isFreed = true;
    allocation.freedAt = traceOfWork();
    allocation.shadow.reset();
}

bool Memory::revive(Allocation& allocation)
{
    if (allocation.span.bytes > freeBytes() || !platform::protect(allocation.pages, platform::Pages::Open))
        return false;
    m_used += allocation.span.bytes;
    allocation.isFreed = false;
    checks::allocated(allocation);
    return true;
}

void Memory::releaseAll()
{
    for (auto next = m_allocations.begin(); next != m_allocations.end();)
        if (Allocation& allocation = (next++)->second; !allocation.isFreed && allocation.name == nullptr)
            release(allocation);
}

Allocation* Memory::find(Address address)
{
    const auto after = m_allocations.upper_bound(address);
    if (after == m_allocations.begin() || !std::prev(after)->second.span.contains(address))
        return nullptr;
    return &std::prev(after)->second;
}

Allocation* Memory::findLive(const void* pointer)
{
    Allocation* allocation = find(addressOf(pointer));
    return allocation != nullptr && !allocation->isFreed ? allocation : nullptr;
}

Allocation* Memory::findLiveOrInGraph(const void* pointer)
{
    Allocation* allocation = find(addressOf(pointer));
    return allocation != nullptr && (!allocation->isFreed || allocation->belongsToGraph) ? allocation : nullptr;
}

Allocation* Memory::nearest(Address address)
{
    const auto after = m_allocations.upper_bound(address);
    if (after == m_allocations.begin())
        return after == m_allocations.end() ? nullptr : &after->second;
    Allocation& before = std::prev(after)->second;
    const bool isNearerToNext = after != m_allocations.end() && address >= before.span.end()
        && after->first - address < address - before.span.end();
    return isNearerToNext ? &after->second : &before;
}

std::size_t Memory::capacity() const
{
    return timeline != nullptr ? timeline->properties().memoryBytes : m_capacity;
}

std::size_t Memory::freeBytes() const
{
    const std::size_t most = std::min(capacity(), m_capacity);
    return most - std::min(most, m_used);
}

Memory& memory()
{
    return lasting<Memory>();
}

} // namespace warpdesk_emu
