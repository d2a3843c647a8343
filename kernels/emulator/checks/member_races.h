// SPDX-License-Identifier: MIT
#pragma once

#include "checks/doubts.h"

// A thread may copy a whole struct while another writes one member of it, as in an N-body step that reads positions and
// writes velocities. That is harmless if the copy's member is never used, so a replay tries the copy with it garbled.
namespace warpdesk_emu::checks {

// For each access that gets the full checks, since a Stamp has no room for its size.
void noteWidth(Site site, std::size_t bytes);
// False if the race is of another kind, and so is still to be judged.
[[nodiscard]] bool doubtMemberRead(const Race& race, Span written);
// Whether the block should be checked to its end, so that it can be replayed. True once for each place that copies.
[[nodiscard]] bool memberReadDeservesExtraTime();

// One for each place that has copied such a struct. They last until the doubts are forgotten.
[[nodiscard]] std::vector<Trial> memberTrials();
void forgetMemberReads();
// In a replay, before each read.
void garbleMembers(Span span, Stamp read);
// Before the thread writes or pauses. No sooner, since g++ may copy a call's arguments only after all of their hooks.
void restoreMembers();

} // namespace warpdesk_emu::checks
