// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/span.h"
#include "texture_types.h"

#include <algorithm>
#include <optional>

namespace warpdesk_emu {

// Where a texture's or a surface's elements are.
struct Image {
    Address first = 0;
    cudaChannelFormatDesc format{};
    cudaExtent extent{}; // as the program gave it, with 0 for each dimension that it lacks
    std::size_t pitch = 0;
    unsigned flags = 0; // an array's

    [[nodiscard]] std::size_t elementBytes() const { return (format.x + format.y + format.z + format.w) / 8; }
    [[nodiscard]] std::size_t rows() const { return std::max<std::size_t>(extent.height, 1); }
    [[nodiscard]] std::size_t slices() const { return std::max<std::size_t>(extent.depth, 1); }
    [[nodiscard]] Address rowAt(std::size_t y, std::size_t z) const { return first + (z * rows() + y) * pitch; }
};

[[nodiscard]] bool isValidFormat(const cudaChannelFormatDesc& format);
// The same copy, in bytes and between pointers. None if it does not fit its arrays.
[[nodiscard]] std::optional<cudaMemcpy3DParms> withoutArrays(cudaMemcpy3DParms copy);

} // namespace warpdesk_emu

// An allocation of device memory like any other, with no gaps between its rows.
struct cudaArray { // NOLINT(readability-identifier-naming): CUDA's name
    warpdesk_emu::Image image;
};
