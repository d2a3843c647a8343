#pragma once

#include "core/replay/replay_study.h"

// The sentences of a Replay, for the window, its pictures and the terminal.
namespace warpdesk {

// An index within that size, such as "5" or "(5,2)". It leaves out the dimensions that the size does not have.
[[nodiscard]] QString formatIndex(Triple index, Triple size);
// Such as "64" or "8 × 8".
[[nodiscard]] QString formatExtent(Triple size);
// Names the launch, and the block that takes this step.
[[nodiscard]] QString titleOfStep(const Replay& replay, int step);
// Such as "thread (5,2)", with its block where the Replay has two.
[[nodiscard]] QString nameOfThread(const Replay& replay, int block, int thread);
[[nodiscard]] QString describeStep(const ReplayStudy& study, int step);
// What it does to which array, and its sectors or its passes over the banks.
[[nodiscard]] QString describeRequest(const WarpRequest& request, const Replay& replay);
// Its value, and who reads and writes it.
[[nodiscard]] QString describeCell(const ReplayStudy& study, int array, qint64 cell, int step);
// What is wrong, with the marked threads called A and B. Empty if there is no Problem.
[[nodiscard]] QString describeProblem(const ReplayStudy& study);
// Empty unless the Replay is cut short.
[[nodiscard]] QString describeCut(const Replay& replay);
// All that the window says of one step.
[[nodiscard]] QString stepAsText(const ReplayStudy& study, int step);

} // namespace warpdesk
