// SPDX-License-Identifier: MIT
#pragma once

#include "driver/source.h"

namespace emucc {

[[nodiscard]] inline bool isAssembly(const Token& token)
{
    return token.isAnyOf({"asm", "__asm__", "__asm"});
}

// `code` is device code, from an `asm` to the end of its function. Throws SourceError.
void rewriteInlinePtx(Source& source, Range code);

} // namespace emucc
