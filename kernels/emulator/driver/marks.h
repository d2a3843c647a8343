// SPDX-License-Identifier: MIT
#pragma once

#include "driver/statements.h"

namespace emucc {

// Notes the assignments that store a mark: a constant, a kernel's parameter, or one more than something, as the next
// level of a search is. No run can tell these from "if (x > *max) *max = x" on data that happens to be all the same.
void noteMarks(Source& source, const Declaration& function, const std::vector<Statement>& statements);

} // namespace emucc
