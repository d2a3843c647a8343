// SPDX-License-Identifier: MIT
#include "timeline/managed_memory.h"

#include <algorithm>
#include <string_view>
#include <utility>

namespace warpdesk_emu::timing {
namespace {

constexpr std::size_t migratedBytes = 64 << 10; // the least that the driver moves
constexpr std::size_t sampleBytes = 64;
constexpr std::size_t sampleStride = 16 << 10;

std::uint64_t hashOf(Address first, std::size_t bytes)
{
    return std::hash<std::string_view>()({pointerTo<char>(first), bytes});
}

std::uint64_t fingerprintOf(Span page)
{
    if (page.bytes < sampleStride) // flags and counters, in which any byte may be the one that changes
        return hashOf(page.begin, page.bytes);
    std::uint64_t fingerprint = 0;
    for (Address sample = page.begin; sample + sampleBytes <= page.end(); sample += sampleStride)
        fingerprint = fingerprint * 31 + hashOf(sample, sampleBytes);
    return fingerprint;
}

} // namespace

std::size_t ManagedMemory::move(const Allocation& allocation, Span span, bool toHost)
{
    const Span whole = allocation.span;
    std::vector<Page>& pages = m_pages[whole.begin];
    for (Address first = whole.begin + pages.size() * migratedBytes; first < whole.end(); first += migratedBytes)
        pages.push_back({{first, std::min(migratedBytes, whole.end() - first)}});
    std::size_t moved = 0;
    for (std::size_t i = (span.begin - whole.begin) / migratedBytes;
         i < pages.size() && pages[i].span.begin < span.end(); ++i)
        moved += std::exchange(pages[i].isOnCard, !toHost) == toHost ? pages[i].span.bytes : 0;
    return moved;
}

void ManagedMemory::watchHost()
{
    if (std::exchange(m_isWatching, true))
        return;
    for (auto& [allocation, pages] : m_pages)
        for (Page& page : pages)
            page.fingerprint = page.isOnCard ? fingerprintOf(page.span) : 0;
}

std::size_t ManagedMemory::bytesThatHostTook()
{
    if (!std::exchange(m_isWatching, false))
        return 0;
    std::size_t taken = 0;
    for (auto& [allocation, pages] : m_pages) {
        for (Page& page : pages) {
            if (page.isOnCard && page.fingerprint != fingerprintOf(page.span)) {
                page.isOnCard = false;
                taken += page.span.bytes;
            }
        }
    }
    return taken;
}

} // namespace warpdesk_emu::timing
