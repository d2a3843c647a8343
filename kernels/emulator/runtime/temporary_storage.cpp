// SPDX-License-Identifier: MIT
#include "emu/temporary_storage.h"

#include "runtime/api_call.h"
#include "runtime/findings.h"
#include "runtime/memory.h"

void warpdesk_emu::checkTemporaryStorage(const void* storage, size_t bytes)
{
    const DeviceLock lock;
    const Allocation* allocation = memory().findLiveOrInGraph(storage);
    if (allocation == nullptr || !allocation->hostKnowsAddress)
        stop(onHost("storage-not-on-device"));
    if (const std::size_t room = allocation->span.end() - addressOf(storage); room < bytes)
        stop(onHost("storage-too-short", {std::to_string(bytes), std::to_string(room), allocation->origin()}));
}
