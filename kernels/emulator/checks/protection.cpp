// SPDX-License-Identifier: MIT
#include "checks/protection.h"

#include "checks/budget.h"
#include "checks/shadow.h"
#include "runtime/lasting.h"
#include "runtime/platform.h"

#include <algorithm>
#include <cstring>
#include <vector>

namespace warpdesk_emu::checks {
namespace {

// It takes microseconds, so within a budget it grows rare after this many times.
constexpr std::uint64_t timesAlwaysClosed = 1024;
constexpr std::size_t mostOpenParts = 8;

struct OpenPages : std::vector<Span> { };

std::uint64_t timesClosed = 1;

void closeNow()
{
    for (const Span pages : lasting<OpenPages>())
        platform::protect(pages, platform::Pages::Closed);
    lasting<OpenPages>().clear();
    ++timesClosed;
}

bool isClosingDue()
{
    static std::uint64_t chances = 0;
    if (const Budget asked = budget(); asked != Budget::Limited)
        return asked == Budget::All;
    ++chances;
    return chances <= timesAlwaysClosed || (chances & (chances - 1)) == 0;
}

} // namespace

bool openForDevice(const Allocation& allocation, Span part)
{
    if (allocation.space != Space::Device || allocation.pages.bytes == 0)
        return false;
    if (allocation.shadow->openedAfter == timesClosed)
        return true;
    // Whole huge pages, which the system would otherwise have to split.
    const Address begin = std::max(part.begin - part.begin % platform::hugePageBytes, allocation.pages.begin);
    Span pages{begin, std::min(roundUp(part.end(), platform::hugePageBytes), allocation.pages.end()) - begin};
    if (pages.contains(allocation.span) || lasting<OpenPages>().size() >= mostOpenParts) {
        pages = allocation.pages;
        allocation.shadow->openedAfter = timesClosed;
    }
    lasting<OpenPages>().push_back(pages);
    return platform::protect(pages, platform::Pages::Open);
}

void openArguments(const Kernel& kernel)
{
    for (std::size_t offset = 0; offset + sizeof(void*) <= kernel.argumentBytes; offset += sizeof(void*)) {
        const void* word = nullptr;
        std::memcpy(static_cast<void*>(&word), static_cast<const char*>(kernel.arguments) + offset, sizeof word);
        if (const Allocation* allocation = memory().findLive(word))
            openForDevice(*allocation, allocation->span);
    }
}

void closeDeviceMemory()
{
    if (isClosingDue())
        closeNow();
}

// Its addresses may have been another's, and be listed as open.
void protectNew(const Allocation& allocation)
{
    closeNow();
    if (allocation.space == Space::Device)
        platform::protect(allocation.pages, platform::Pages::Closed);
}

} // namespace warpdesk_emu::checks
