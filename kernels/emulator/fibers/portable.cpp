// SPDX-License-Identifier: MIT
#include "runtime/context.h"

// The bare switch, since the runtime keeps its own stacks.
#include <boost/context/detail/fcontext.hpp>

namespace warpdesk_emu {
namespace {

namespace fibers = boost::context::detail;

thread_local void (*nextBody)() = nullptr;

void keep(fibers::transfer_t left)
{
    *static_cast<Context*>(left.data) = left.fctx;
}

} // namespace

// A new fiber is always the next to run.
Context makeContext(unsigned char* stack, std::size_t stackBytes, void (*body)())
{
    nextBody = body;
    return fibers::make_fcontext(stack + stackBytes, stackBytes, [](fibers::transfer_t left) {
        keep(left);
        nextBody();
    });
}

void switchContext(Context& from, const Context& to)
{
    if (&from != &to)
        keep(fibers::jump_fcontext(to, &from));
}

} // namespace warpdesk_emu
