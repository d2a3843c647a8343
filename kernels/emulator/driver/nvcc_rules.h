// SPDX-License-Identifier: MIT
#pragma once

#include "driver/options.h"
#include "driver/source.h"

namespace emucc {

// Holds a file to what nvcc would accept, and gives nvcc's warnings. Throws SourceError.
[[nodiscard]] std::string applyNvccRules(Source& source, Language language, const Options& options);

} // namespace emucc
