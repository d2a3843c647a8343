// SPDX-License-Identifier: MIT
#pragma once

#include <string>

namespace emucc {

// Adds the records of estimates/operation.h to the profiled twin, so that the runtime knows what instructions lie round
// each call of a hook. It drops the hooks that tell nothing new. Paths are made absolute, unless `keepsPaths`.
[[nodiscard]] std::string withOperationRecords(const std::string& assembly, bool keepsPaths);

} // namespace emucc
