// SPDX-License-Identifier: MIT
#pragma once

#include "driver/source.h"

// What the emulator cannot run is refused by name, with its file and line.
namespace emucc {

[[nodiscard]] SourceError refusalAt(const Source& source, std::size_t index, const std::string& feature);
// Throws for a CUDA library's header, whether or not the preprocessor found it.
void refuseLibraries(const Source& source);
// The emulator's headers are C++.
void refuseRuntimeInC(const Source& source);
// The rest is simply not declared. This throws if the compiler's errors come from that, so that a program's own
// function called "texture" is never refused.
void refuseUndeclared(const Source& source, const std::string& compilerOutput);

} // namespace emucc
