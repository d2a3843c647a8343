// SPDX-License-Identifier: MIT
#pragma once

#include "driver/statements.h"

namespace emucc {

// Gives each local variable that starts with no value an UnsetLocal, from include/emu/debug_notes.h.
void noteUnsetLocals(Source& source, Range function, const std::vector<Statement>& statements);

} // namespace emucc
