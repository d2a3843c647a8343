// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// Loads and stores with a cache hint. There is no cache to hint at, so they are plain accesses.

#include "emu/config.h"

#include <type_traits>

#define WARPDESK_EMU_LOAD(name)                          \
    template <typename Value>                            \
    WARPDESK_EMU_INLINE Value name(const Value* address) \
    {                                                    \
        return *address;                                 \
    }

#define WARPDESK_EMU_STORE(name)                                                 \
    template <typename Value>                                                    \
    WARPDESK_EMU_INLINE void name(Value* address, std::remove_cv_t<Value> value) \
    {                                                                            \
        *address = value;                                                        \
    }

WARPDESK_EMU_LOAD(__ldg)
WARPDESK_EMU_LOAD(__ldca)
WARPDESK_EMU_LOAD(__ldcg)
WARPDESK_EMU_LOAD(__ldcs)
WARPDESK_EMU_LOAD(__ldlu)
WARPDESK_EMU_LOAD(__ldcv)
WARPDESK_EMU_STORE(__stwb)
WARPDESK_EMU_STORE(__stcg)
WARPDESK_EMU_STORE(__stcs)
WARPDESK_EMU_STORE(__stwt)

#undef WARPDESK_EMU_LOAD
#undef WARPDESK_EMU_STORE
