// SPDX-License-Identifier: MIT
#pragma once

#include "driver/source.h"

#include <functional>

// What the emulator cannot run is refused by name, with its file and line.
namespace emucc {

[[nodiscard]] SourceError refusalAt(const Source& source, std::size_t index, const std::string& feature);
// Throws for a CUDA library's header, whether or not the preprocessor found it.
void refuseLibraries(const Source& source);
// Throws if a C file includes the emulator's headers, which are C++.
void refuseRuntimeInC(const Source& source);
// Throws if a source failed to compile because it uses a CUDA name that the emulator does not declare. `listErrors`
// returns the compiler's errors without its warnings. Only their places and the names in them are read, so they may be
// in any language. Such names cannot be refused beforehand, since a program may have its own `cudaArrayA`.
void refuseUndeclared(const Source& source, const std::function<std::string()>& listErrors);

} // namespace emucc
