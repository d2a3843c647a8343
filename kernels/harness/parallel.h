// SPDX-License-Identifier: MIT
#pragma once

#include <cstddef>
#include <functional>

namespace bench {

// Gives each usable core one slice of [0, count). The slices are the same in every call, so a core works on
// the memory that it touched first.
void parallelFor(std::size_t count, const std::function<void(std::size_t begin, std::size_t end)>& slice);

} // namespace bench
