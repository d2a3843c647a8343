// SPDX-License-Identifier: MIT
#pragma once

#include "driver/declarations.h"

namespace emucc {

// Adds the calls that include/emu/debug_notes.h declares.
void addDebugNotes(Source& source, const Declaration& function);

} // namespace emucc
