// SPDX-License-Identifier: MIT
#pragma once

#include "driver/outline.h"

// Only the compiler knows sizes, so these add assertions to the source.
namespace emucc {

void limitConstantMemory(Source& source, const Outline& outline);
void limitSharedMemory(Source& source, const Outline& outline);

} // namespace emucc
