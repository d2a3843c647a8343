// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/memory.h"

// Device memory is closed while the host runs, which catches the libraries that have no hooks.
namespace warpdesk_emu::checks {

// False if it is never closed.
bool openForDevice(const Allocation& allocation, Span part);
void closeDeviceMemory();

} // namespace warpdesk_emu::checks
