// SPDX-License-Identifier: MIT
#pragma once

#include "driver/declarations.h"

namespace emucc {

// These add the calls that include/emu/debug_notes.h declares.
void addDeviceNotes(Source& source, const Declaration& function);
void addHostNotes(Source& source, const Declaration& function);

} // namespace emucc
