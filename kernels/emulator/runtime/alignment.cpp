// SPDX-License-Identifier: MIT
#include "emu/address_spaces.h"
#include "runtime/block_runner.h"
#include "runtime/checks.h"
#include "runtime/findings.h"
#include "runtime/in_runtime.h"

// A GPU keeps a thread's own variables in registers where it can, so they need no alignment.
void warpdesk_emu::checkAlignment(const void* address, size_t bytes)
{
    if (!checks::isChecking || !checks::areOn || addressOf(address) % bytes == 0
        || runner().stack().contains(addressOf(address)))
        return;
    const InRuntime inRuntime;
    if (!isIgnored("misaligned"))
        stop(inKernel("misaligned", {"char[" + std::to_string(bytes) + ']', std::to_string(bytes)}));
}
