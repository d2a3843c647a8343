// SPDX-License-Identifier: MIT
#include "checks/protection.h"

#include "runtime/lasting.h"
#include "runtime/platform.h"

#include <algorithm>
#include <vector>

namespace warpdesk_emu::checks {
namespace {

struct OpenPages : std::vector<Span> { };

} // namespace

bool openForDevice(const Allocation& allocation, Span part)
{
    if (allocation.space != Space::Device || allocation.pages.bytes == 0)
        return false;
    // Whole huge pages, which the system would otherwise have to split.
    const Address begin = std::max(part.begin - part.begin % platform::hugePageBytes, allocation.pages.begin);
    const Span pages{begin, std::min(roundUp(part.end(), platform::hugePageBytes), allocation.pages.end()) - begin};
    lasting<OpenPages>().push_back(pages);
    return platform::protect(pages, platform::Pages::Open);
}

void closeDeviceMemory()
{
    for (const Span pages : lasting<OpenPages>())
        platform::protect(pages, platform::Pages::Closed);
    lasting<OpenPages>().clear();
}

} // namespace warpdesk_emu::checks
