// SPDX-License-Identifier: MIT
#pragma once

namespace emucc {

enum class BuildType { Release, Debug };

} // namespace emucc
