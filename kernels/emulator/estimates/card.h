// SPDX-License-Identifier: MIT
#pragma once

#include <string>

namespace warpdesk_emu::estimates {

// The numbers of a card's file, under the same names. docs/formats.md says what each means.
// clang-format off
#define WARPDESK_EMU_CARD_NUMBERS(X) \
    X(architecture) X(multiprocessors) X(clockHertz) X(memoryBytes) X(l2Bytes) X(l1Bytes) \
    X(memoryBytesPerSecond) X(l2BytesPerSecond) X(l1BytesPerCycle) \
    X(memoryLatencyCycles) X(l2LatencyCycles) X(l1LatencyCycles) X(sharedLatencyCycles) X(doubleLatencyCycles) \
    X(floatLanes) X(integerLanes) X(doubleLanes) X(specialLanes) X(tensorOperationsPerSecond) \
    X(contendedAtomicSeconds) X(atomicSectorsPerSecond) \
    X(emptyKernelSeconds) X(launchCallSeconds) X(blockStartSeconds) \
    X(copySeconds) X(pinnedBytesPerSecond) X(pageableBytesPerSecond) X(managedBytesPerSecond)
// clang-format on

struct CardModel {
    std::string name;
#define WARPDESK_EMU_MEMBER(number) double number = 0; // NOLINT(bugprone-macro-parentheses)
    WARPDESK_EMU_CARD_NUMBERS(WARPDESK_EMU_MEMBER)
#undef WARPDESK_EMU_MEMBER
};

// The card that WARPDESK_EMU_CARD describes, as "multiprocessors=132 clockHertz=1.98e9 … name=NVIDIA H100", with the
// name last. Null if that is not set, and then nothing is estimated.
[[nodiscard]] const CardModel* modelledCard();

} // namespace warpdesk_emu::estimates
