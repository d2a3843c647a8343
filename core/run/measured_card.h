#pragma once

#include "core/card/card.h"
#include "core/run/run.h"

namespace warpdesk {

// The Card of the GPU that a speed test ran on. Throws InputError if the Run did not finish, or lacks a measurement.
[[nodiscard]] Card measuredCard(const Run& speedTest);
// The id that a GPU's Card gets, such as "tesla-t4". It also serves as the name of its file.
[[nodiscard]] QString cardIdOf(const Gpu& gpu);

} // namespace warpdesk
