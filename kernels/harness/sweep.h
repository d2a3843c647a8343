// SPDX-License-Identifier: MIT
#pragma once

#include "harness/lesson.h"
#include "harness/options.h"

namespace bench {

// Completes the description of a lesson, and reports it. Throws Failure.
void describe(Lesson& lesson);

// Measures the lesson at each size and block size. Returns false if a failure ended it early.
[[nodiscard]] bool sweep(Lesson& lesson, const Options& options);

} // namespace bench
