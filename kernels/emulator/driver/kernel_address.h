// SPDX-License-Identifier: MIT
#pragma once

#include "driver/declarations.h"

namespace emucc {

// An expression that gives a kernel's address within its own body, even if it is overloaded or a template. `name` is
// its name as declared, such as ns::scale<float>. There is none if a template's parameter has no name to pass on.
[[nodiscard]] std::optional<std::string> addressOfKernel(const Source& source, const Declaration& kernel, Range name);

} // namespace emucc
