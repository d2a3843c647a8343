// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/memory.h"
#include "runtime/streams.h"

namespace warpdesk_emu {

// One side of a copy: slices of rows. A plain copy is one row.
struct CopySide {
    Address first = 0;
    std::size_t rowPitch = 0;
    std::size_t slicePitch = 0;
    Allocation* allocation = nullptr; // null for the host's pageable memory

    [[nodiscard]] bool isDeviceOnly() const { return allocation != nullptr && allocation->isDeviceOnly(); }
};

// An argument that a library's call reads.
struct LibraryInput {
    const char* function = nullptr;
    const char* name = nullptr;
    std::size_t elementBytes = 0; // 0 if the call may skip some elements
};

// To the checks, a library's output is a memset, and its input is a copy to nowhere.
struct Copy {
    CopySide to;
    std::optional<CopySide> from; // none for cudaMemset
    cudaExtent extent; // its width is in bytes
    cudaMemcpyKind kind = cudaMemcpyDefault;
    int fillByte = 0;
    std::optional<LibraryInput> input = {};

    [[nodiscard]] Span spanOf(const CopySide& side) const
    {
        return {side.first, (extent.depth - 1) * side.slicePitch + (extent.height - 1) * side.rowPitch + extent.width};
    }

    // Calls visit(row on this side, its address on the other).
    template <typename Visit>
    void forEachRow(const CopySide& side, const CopySide& other, Visit visit) const
    {
        for (std::size_t slice = 0; slice < extent.depth; ++slice)
            for (std::size_t row = 0; row < extent.height; ++row)
                visit(Span{side.first + slice * side.slicePitch + row * side.rowPitch, extent.width},
                    other.first + slice * other.slicePitch + row * other.rowPitch);
    }
};

} // namespace warpdesk_emu
