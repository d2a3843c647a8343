// SPDX-License-Identifier: MIT
#pragma once

#include <string>

// EmuChecked compiles a file that has device code twice. The fast twin is optimised, and is the program. The checked
// twin is what EmuDebug would make, and only its device code ever runs. These edit their assembly so that they link
// together, with separate functions and the same variables. The tag tells this file's private names from others'.
namespace emucc {

[[nodiscard]] std::string asFastTwin(const std::string& assembly, const std::string& tag);
[[nodiscard]] std::string asCheckedTwin(const std::string& assembly, const std::string& tag);

} // namespace emucc
