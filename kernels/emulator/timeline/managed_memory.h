// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/memory.h"

#include <map>
#include <vector>

namespace warpdesk_emu::timing {

// Which pages of managed memory the card would hold. Closing them to the host would show its every access, but would
// make a system call such as write() fail on them. So its writes are found by samples of the contents, and its reads
// are not found.
class ManagedMemory {
public:
    // Gives the bytes that were on the other side. The span is within the allocation.
    std::size_t move(const Allocation& allocation, Span span, bool toHost);
    void forget(const Allocation& allocation) { m_pages.erase(allocation.span.begin); }

    // The host has waited, and may now use the memory.
    void watchHost();
    // Call it before the device may write. The pages that the host has changed are the host's again.
    [[nodiscard]] std::size_t bytesThatHostTook();

private:
    struct Page {
        Span span;
        bool isOnCard = false;
        std::uint64_t fingerprint = 0;
    };

    std::map<Address, std::vector<Page>> m_pages; // of each allocation that the card has used
    bool m_isWatching = false;
};

} // namespace warpdesk_emu::timing
