// SPDX-License-Identifier: MIT
#include "emu/phases.h"
#include "runtime/in_runtime.h"

#include <memory>

namespace warpdesk_emu {

KeptThreads& keptThreads()
{
    thread_local std::unique_ptr<KeptThreads> kept;
    if (!kept) {
        const InRuntime inRuntime;
        kept = std::make_unique<KeptThreads>();
    }
    return *kept;
}

} // namespace warpdesk_emu
