// SPDX-License-Identifier: MIT
#pragma once

#include "driver/source.h"

// NVIDIA's own Thrust and libcu++, which together are CCCL. The headers in include/cccl/ fit them to the emulator.
namespace emucc {

// The folder that holds thrust/ and cuda/, or empty if there is none of version 3 or later.
[[nodiscard]] const std::string& ccclFolder();
// Whether it is one of CCCL's headers, or one of those that stand in for them.
[[nodiscard]] bool isInCccl(std::string_view path);
// The path of a header that goes before a file that uses Thrust, and says why.
[[nodiscard]] const std::string& thrustPrelude();
// False for a file with no Thrust, and for one that configures Thrust by macros, which must then come first.
[[nodiscard]] bool suitsThrustPrelude(const Source& source);
// For the token that includes this header. Throws SourceError if it is a part of CCCL that is missing or cannot work.
void refuseMissingCccl(const Source& source, std::size_t include, std::string_view header);

} // namespace emucc
