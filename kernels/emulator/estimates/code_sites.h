// SPDX-License-Identifier: MIT
#pragma once

#include "estimates/operation.h"
#include "estimates/routines.h"
#include "runtime/checks.h"
#include "runtime/lockstep.h"

#include <cstring>
#include <deque>

// The driver's records of the profiled twin's code, read as they are first reached. See operation.h.
namespace warpdesk_emu::estimates {

// An index of `sourceLines()`, whose first stands for code that has no line of the program's own.
using LineIndex = unsigned;
[[nodiscard]] const std::vector<Line>& sourceLines();

struct Operation {
    OperationKind kind;
    Register target;
    std::array<Register, 3> sources;
    bool isWide;
    bool isStore;
    LineIndex line;
    const Routine* routine; // of an intrinsic or a call
};

// What a warp does in one step: a run of instructions with no branch before its end, and at most one access.
struct CodeSite {
    Node node = 0;
    unsigned sitesInFunction = 1;
    std::vector<Operation> operations; // none for an access that the runtime makes
    float instructions = 0; // roughly, without its access
    bool hasBranch = false;
    bool isPredicated = false; // its branch is so short that a GPU has none
    bool hasBarrier = false;
    bool assumesNoAliasing = false;
    bool assumesVectors = false;
    std::string unknown; // a function that it calls, and that the model has no rate for

    // Of its access
    LineIndex line = 0;
    bool isIrregular = false;
    bool isOnReals = false; // an atomic
    checks::Use use = checks::Use::Read;
    unsigned bytes = 0; // 0 if it has none
    bool isAligned = true; // to all of those bytes, as far as the compiler knows
    Node storing = 0; // stands for the accesses that change memory, where the runtime makes both kinds for one call
};

[[nodiscard]] std::deque<CodeSite>& codeSites();
// The first site stands for accesses that the runtime makes from a place with no record.
inline constexpr Node unrecordedNode = 0;
[[nodiscard]] Node storingNodeOf(Node node);

struct SiteRecord {
    std::uint32_t number; // one more than its node, once it has been read
    std::uint32_t sitesInFunction;
    char text[1];
};
[[nodiscard]] std::uint32_t readRecord(const SiteRecord& record);

// Null if the driver did not describe that call.
[[nodiscard]] inline SiteRecord* recordOf(Site call)
{
    const unsigned char* const next = pointerTo(static_cast<Address>(call) + 1);
#ifdef __aarch64__
    constexpr unsigned char mark[]{0x03, 0, 0, 0x14, 0x57, 0x44, 0, 0}; // a jump over the rest, and no instruction
#else
    constexpr unsigned char mark[]{0x0f, 0x1f, 0x80};
#endif
    std::int32_t distance = 0;
    if (std::memcmp(next, mark, sizeof mark) == 0)
        std::memcpy(&distance, next + sizeof mark, sizeof distance);
    return distance != 0 ? pointerTo<SiteRecord>(addressOf(next + sizeof mark + distance)) : nullptr;
}

} // namespace warpdesk_emu::estimates
