// SPDX-License-Identifier: MIT
#pragma once

namespace emucc {

enum class BuildType { Release, Checked, Debug };
enum class Compiler { Gcc, Clang };

} // namespace emucc
