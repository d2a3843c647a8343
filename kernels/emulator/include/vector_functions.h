// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "emu/config.h"
#include "vector_types.h"

#define WARPDESK_EMU_DEFINE_MAKERS(family, Element)                                            \
    WARPDESK_EMU_INLINE family##1 make_##family##1(Element x)                                  \
    {                                                                                          \
        return {x};                                                                            \
    }                                                                                          \
    WARPDESK_EMU_INLINE family##2 make_##family##2(Element x, Element y)                       \
    {                                                                                          \
        return {x, y};                                                                         \
    }                                                                                          \
    WARPDESK_EMU_INLINE family##3 make_##family##3(Element x, Element y, Element z)            \
    {                                                                                          \
        return {x, y, z};                                                                      \
    }                                                                                          \
    WARPDESK_EMU_INLINE family##4 make_##family##4(Element x, Element y, Element z, Element w) \
    {                                                                                          \
        return {x, y, z, w};                                                                   \
    }
WARPDESK_EMU_VECTORS(WARPDESK_EMU_DEFINE_MAKERS)
#undef WARPDESK_EMU_DEFINE_MAKERS

#define WARPDESK_EMU_DEFINE_MAKER(Vector, Element)                                       \
    WARPDESK_EMU_INLINE Vector make_##Vector(Element x, Element y, Element z, Element w) \
    {                                                                                    \
        return {x, y, z, w};                                                             \
    }
#define WARPDESK_EMU_DEFINE_MAKERS(family, Element) \
    WARPDESK_EMU_DEFINE_MAKER(family##4_16a, Element) WARPDESK_EMU_DEFINE_MAKER(family##4_32a, Element)
WARPDESK_EMU_WIDE_VECTORS(WARPDESK_EMU_DEFINE_MAKERS)
#undef WARPDESK_EMU_DEFINE_MAKERS
#undef WARPDESK_EMU_DEFINE_MAKER
