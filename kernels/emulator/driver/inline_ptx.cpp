// SPDX-License-Identifier: MIT
#include "driver/inline_ptx.h"

#include "driver/refusals.h"

namespace emucc {

void rewriteInlinePtx(Source& source, Range code)
{
    const std::size_t open = source.find(code, {"("}).value_or(code.begin);
    if (!source[open + 1].is("\"\"") || source[open + 2].kind == Token::Kind::Literal)
        throw refusalAt(source, code.begin, "inline PTX (asm)");
}

} // namespace emucc
