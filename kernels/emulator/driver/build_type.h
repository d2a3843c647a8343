// SPDX-License-Identifier: MIT
#pragma once

namespace emucc {

// Estimate is Release, with a second copy of the device code that shows what a card would do with it.
enum class BuildType { Release, Estimate, Checked, Debug };
constexpr bool hasChecks(BuildType type)
{
    return type == BuildType::Checked || type == BuildType::Debug;
}

enum class Compiler { Gcc, Clang };

} // namespace emucc
