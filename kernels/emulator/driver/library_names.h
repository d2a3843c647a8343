// SPDX-License-Identifier: MIT
#pragma once

#include "driver/source.h"

// Where the functions of the standard library and of CUDA may be called.
namespace emucc {

// The C library's functions that device code lacks.
[[nodiscard]] bool isHostFunctionOfC(const Token& name);
// The runtime's calls that a kernel is most often thought to have.
[[nodiscard]] bool isHostFunctionOfCuda(const Token& name);
[[nodiscard]] bool isStream(const Token& name);
[[nodiscard]] bool isContainer(const Token& name);
// For a host function of namespace std, the standard that made it constexpr, such as 17.
[[nodiscard]] std::optional<int> constexprSince(const Token& name);
[[nodiscard]] bool isDeviceFunctionOfCuda(const Token& name);
// The oldest architecture that has it, such as 80; or 0 if all do.
[[nodiscard]] int architectureNeededBy(const Token& name);

} // namespace emucc
