// SPDX-License-Identifier: MIT
#pragma once

#include "harness/element.h"

#include <string>

// Files that hold an array's bytes and nothing else. These throw Failure.
namespace bench {

// The number of elements in the file, which must be `wanted` if that is given.
[[nodiscard]] std::size_t countInFile(
    const std::string& path, std::size_t elementBytes, std::optional<std::size_t> wanted);
void readDataFile(const std::string& path, HostBytes& values);

} // namespace bench
