// SPDX-License-Identifier: MIT
#pragma once

#include "estimates/profile.h"

// What a whole launch moves to and from the card's memory, given what earlier work has left in L2.
namespace warpdesk_emu::estimates {

struct MemoryTraffic {
    double readBytes = 0;
    double writtenBytes = 0;
    double distinctBytes = 0; // that it touches, whether or not L2 has them
    double distinctReadBytes = 0;
    double missRate = 0; // of the reads that are new to the blocks in flight, which all wait for such a one
};

// Afterwards L2 holds what the launch has left there.
[[nodiscard]] MemoryTraffic passThroughL2(const Profile& profile, const CardModel& card);

} // namespace warpdesk_emu::estimates
