// SPDX-License-Identifier: MIT
#pragma once

#include "harness/options.h"

// Sizes with several dimensions. Everything else knows a size as one number, which is its place on the plot's axis.
namespace bench {

// Gives each of a lesson's shapes its size, takes those that the options name in place of its own, and makes a shape
// for each size that has none. Throws std::invalid_argument.
void settleShapes(Lesson& lesson, const Options& options);

// Throws std::runtime_error if the lesson has no such dimension.
[[nodiscard]] std::uint64_t extentOf(const Lesson& lesson, std::uint64_t size, const std::string& dimension);
// About as many elements as there would be in an array that takes as long to work on.
[[nodiscard]] double bulkOf(const Lesson& lesson, std::uint64_t size);
// The default size with the least bulk. There must be one.
[[nodiscard]] std::uint64_t cheapestSizeOf(const Lesson& lesson);
// Spells the shape that a size stands for, as in "M = 7, N = 100". It is empty if the lesson has no shapes.
[[nodiscard]] std::string shapeText(const Lesson& lesson, std::uint64_t size);

} // namespace bench
