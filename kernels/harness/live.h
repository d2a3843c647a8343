// SPDX-License-Identifier: MIT
#pragma once

#include "harness/lesson.h"
#include "harness/options.h"

namespace bench {

// Draws a picture into the shared file for each line of standard input, until that ends. False if it failed.
[[nodiscard]] bool playLive(const Lesson& lesson, const Options& options);

} // namespace bench
