// SPDX-License-Identifier: MIT
#include "estimates/banks.h"

#include <algorithm>
#include <array>

namespace warpdesk_emu::estimates {
namespace {

constexpr unsigned bytesInPass = 128;
constexpr unsigned banks = 32;

// An element is a word, or the whole of a wider access.
unsigned deepestBank(const Address* addresses, unsigned lanes, unsigned elementShift)
{
    const unsigned slots = bytesInPass >> elementShift;
    std::array<std::array<Address, banks>, banks> elements; // NOLINT(*-member-init): only those counted are read
    std::array<unsigned char, banks> counts{};
    unsigned deepest = 1;
    for (unsigned lane = 0; lane < lanes; ++lane) {
        const Address element = addresses[lane] >> elementShift;
        auto& known = elements[element % slots];
        unsigned char& count = counts[element % slots];
        if (std::find(known.begin(), known.begin() + count, element) == known.begin() + count) {
            known[count++] = element;
            deepest = std::max<unsigned>(deepest, count);
        }
    }
    return deepest;
}

bool isInPairs(const Address* addresses, unsigned lanes, unsigned distance)
{
    for (unsigned lane = 0; lane < lanes; ++lane)
        if ((lane ^ distance) < lanes && addresses[lane] != addresses[lane ^ distance])
            return false;
    return true;
}

} // namespace

Passes passesOf(const Address* addresses, unsigned lanes, unsigned bytes, bool pairsLanes)
{
    const unsigned shift = bytes > 8 ? 4 : bytes > 4 ? 3 : 2;
    const bool isPaired = shift > 2 && pairsLanes && (isInPairs(addresses, lanes, 1) || isInPairs(addresses, lanes, 2));
    const unsigned group = (bytesInPass >> shift) * (isPaired ? 2 : 1);
    Passes passes;
    for (unsigned first = 0; first < lanes; first += group) {
        passes.actual += deepestBank(addresses + first, std::min(group, lanes - first), shift);
        ++passes.ideal;
    }
    return passes;
}

} // namespace warpdesk_emu::estimates
