// SPDX-License-Identifier: MIT
#pragma once

#include "driver/statements.h"

namespace emucc {

// Notes the assignments that store a mark or a sum, or take a ticket: see Store in include/emu/debug_notes.h. On data
// that is all the same, no run could tell "if (level[v] < 0) level[v] = next" from "if (x > *max) *max = x".
void noteStores(Source& source, const Declaration& function, const std::vector<Statement>& statements);

} // namespace emucc
