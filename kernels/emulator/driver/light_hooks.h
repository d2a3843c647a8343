// SPDX-License-Identifier: MIT
#pragma once

#include "driver/source.h"

// Around a call, a compiler keeps every floating-point value in memory, which slows a loop several times even once the
// call has been retired. g++ keeps them in registers if it can see that the function leaves those alone. So optimised
// code gets hooks of its own, which lead to checks/light_hooks.cpp.
namespace emucc {

[[nodiscard]] std::string withLightHooks(std::string preprocessed);
// A file that compiles only where they work.
[[nodiscard]] std::string lightHooksProbe();
// They save only 16 bytes of each vector register.
[[nodiscard]] bool mayUseWideVectors(const Source& source);

} // namespace emucc
