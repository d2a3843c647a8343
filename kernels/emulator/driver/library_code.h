// SPDX-License-Identifier: MIT
#pragma once

#include "driver/declarations.h"

// Tells the runtime which code is a library's, so that Findings name the program's lines. See emu/library_code.h.
namespace emucc {

// Whether it includes Thrust, libcu++, CUB or another library whose device code is in its headers.
[[nodiscard]] bool usesTemplateLibrary(const Source& source);
void noteLibraryCode(Source& source);
// Before and after the kernels' bodies are wrapped, since these go outside that.
void beginLibraryKernels(Source& source, const std::vector<Declaration>& kernels);
void endLibraryKernels(Source& source, const std::vector<Declaration>& kernels);

} // namespace emucc
