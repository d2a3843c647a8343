// SPDX-License-Identifier: MIT
#include "emu/address_spaces.h"
#include "runtime/checks.h"
#include "runtime/findings.h"
#include "runtime/in_runtime.h"

void warpdesk_emu::checkChildPointer(const volatile void* pointer, const char* name)
{
    if (!isOnDevice)
        return;
    const Site wrapper = WARPDESK_EMU_CALLER;
    const InRuntime inRuntime;
    // A kernel that is split at its barriers keeps its locals apart from the stack.
    const bool isLocal
        = isInLocal(pointer) || Span{addressOf(&keptThreads()), sizeof(KeptThreads)}.contains(addressOf(pointer));
    // Among unchecked blocks, another worker may be changing the list of allocations.
    if (isLocal || ((checks::isChecking || !checks::areOn) && isInShared(pointer)))
        stop(inKernel("child-pointer", {name, isLocal ? "local" : "shared"}, placeOf(traceOfLaunch(wrapper))));
}
