// SPDX-License-Identifier: MIT
#include "runtime/findings.h"
#include "runtime/in_runtime.h"

// g++ is asked to check for unreachable code, because then it lets a function end without a return.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[noreturn]] void __ubsan_handle_builtin_unreachable(void* /*place*/)
{
    const warpdesk_emu::InRuntime inRuntime;
    warpdesk_emu::stop(warpdesk_emu::onHost("unreachable"));
}
