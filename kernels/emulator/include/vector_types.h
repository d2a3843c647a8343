// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#define __VECTOR_TYPES_H__

#include "emu/config.h"
#include "emu/vector_list.h"

// Two or four elements are aligned to their whole size, up to the 16 bytes that one load can move.
#define WARPDESK_EMU_DEFINE_VECTORS(family, Element)                         \
    struct family##1                                                         \
    {                                                                        \
        Element x;                                                           \
    };                                                                       \
    struct alignas(2 * sizeof(Element)) family##2                            \
    {                                                                        \
        Element x, y;                                                        \
    };                                                                       \
    struct family##3                                                         \
    {                                                                        \
        Element x, y, z;                                                     \
    };                                                                       \
    struct alignas(sizeof(Element) < 4 ? 4 * sizeof(Element) : 16) family##4 \
    {                                                                        \
        Element x, y, z, w;                                                  \
    };
WARPDESK_EMU_VECTORS(WARPDESK_EMU_DEFINE_VECTORS)
#undef WARPDESK_EMU_DEFINE_VECTORS

#define WARPDESK_EMU_DEFINE_WIDE_VECTORS(family, Element) \
    struct alignas(16) family##4_16a                      \
    {                                                     \
        Element x, y, z, w;                               \
    };                                                    \
    struct alignas(32) family##4_32a                      \
    {                                                     \
        Element x, y, z, w;                               \
    };
WARPDESK_EMU_WIDE_VECTORS(WARPDESK_EMU_DEFINE_WIDE_VECTORS)
#undef WARPDESK_EMU_DEFINE_WIDE_VECTORS

struct dim3 {
    unsigned int x, y, z;

    WARPDESK_EMU_INLINE constexpr dim3(unsigned int alongX = 1, unsigned int alongY = 1, unsigned int alongZ = 1)
        : x(alongX)
        , y(alongY)
        , z(alongZ)
    {
    }
    WARPDESK_EMU_INLINE constexpr dim3(uint3 other)
        : x(other.x)
        , y(other.y)
        , z(other.z)
    {
    }
    WARPDESK_EMU_INLINE constexpr operator uint3() const { return {x, y, z}; }
};
