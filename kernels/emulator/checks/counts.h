// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/checks.h"

// What a GPU's memory system would make of a kernel: 32-byte sectors for each warp's request to global memory, and
// passes over the 32 banks for each request to shared memory.
namespace warpdesk_emu::checks {

struct Cost {
    std::uint64_t requests = 0;
    std::uint64_t transactions = 0;
    std::uint64_t ideal = 0;

    void operator+=(const Cost& more)
    {
        requests += more.requests;
        transactions += more.transactions;
        ideal += more.ideal;
    }
};

// Of one request, in which each lane accesses so many bytes.
[[nodiscard]] Cost costOf(const std::vector<Address>& addresses, std::size_t bytes, bool isShared);

inline bool isCounting = false;

// If the environment asks for it. The totals are printed when the program ends.
void startCounting();
void countAccess(bool isShared, Span span, Use use, Site site);
// The warp's lanes have met, so no request of theirs is still being gathered.
void closeRequests(unsigned warp);
void closeAllRequests();

} // namespace warpdesk_emu::checks
