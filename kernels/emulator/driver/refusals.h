// SPDX-License-Identifier: MIT
#pragma once

#include "driver/source.h"

// What the emulator cannot run is refused by name, with its file and line.
namespace emucc {

[[nodiscard]] SourceError refusalAt(const Source& source, std::size_t index, const std::string& feature);
// Throws for a CUDA library's header, whether or not the preprocessor found it.
void refuseLibraries(const Source& source);
// Throws if a C file includes the emulator's headers, which are C++.
void refuseRuntimeInC(const Source& source);
// Tells whether the source has a name that looks like part of CUDA that the emulator does not declare. That alone is no
// reason to refuse it, since a program may have its own `cudaArrayA`.
[[nodiscard]] bool mayUseUnsupportedName(const Source& source);
// Throws if the compiler's errors come from such a name. They must have no warnings among them. Only their places and
// the names in them are read, so they may be in any language.
void refuseUndeclared(const Source& source, const std::string& compilerErrors);

} // namespace emucc
