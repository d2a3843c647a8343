// SPDX-License-Identifier: MIT
#pragma once

#include "emu/launch.h"
#include "runtime/memory.h"

// Device memory is closed while the host runs, which catches the libraries that have no hooks.
namespace warpdesk_emu::checks {

// False if it is never closed.
bool openForDevice(const Allocation& allocation, Span part);
// Whatever a kernel's arguments point to. The rest opens when it traps.
void openArguments(const Kernel& kernel);
void closeDeviceMemory();
void protectNew(const Allocation& allocation);

} // namespace warpdesk_emu::checks
