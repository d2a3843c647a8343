// SPDX-License-Identifier: MIT
#pragma once

#include "driver/outline.h"

namespace emucc {

// A compiler flag makes a missing return harmless, but with clang++ not where the result is a reference. This adds
// one to such functions. Returns the warnings.
[[nodiscard]] std::string completeReferenceResults(Source& source, const Outline& outline);

} // namespace emucc
