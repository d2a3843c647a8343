// SPDX-License-Identifier: MIT
#pragma once

#include "driver/build_type.h"
#include "driver/source.h"

namespace emucc {

// Gives each worker its own copy of every __shared__ variable.
void rewriteSharedVariables(Source& source, BuildType type);

// Counts those in a kernel's own body toward its launches' limit.
void countSharedVariables(Source& source, Range kernelBody);

enum class VariableScope { Namespace, Function };
// Tells the runtime of the variables that this statement puts in device memory.
void registerDeviceVariables(Source& source, Range statement, VariableScope scope);

} // namespace emucc
