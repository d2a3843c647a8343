// SPDX-License-Identifier: MIT
#pragma once

#include "driver/source.h"

namespace emucc {

[[nodiscard]] inline bool isAssembly(const Token& token)
{
    return token.isAnyOf({"asm", "__asm__", "__asm"});
}

// Turns an asm statement into C++. `code` is device code, from the `asm` to the end of its function. What cannot be
// translated becomes an error for the assembler, which sees only the code that is really compiled. Throws SourceError.
void rewriteInlinePtx(Source& source, Range code);
// Throws the first such error among a compiler's, as a SourceError.
void refuseCompiledPtx(const std::string& compilerErrors);

} // namespace emucc
