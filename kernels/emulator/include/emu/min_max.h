// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "emu/config.h"

// These are not templates, so that they win over std::min and std::max under `using namespace std`.
#define WARPDESK_EMU_MIN_MAX(prefix, Result, Left, Right)                                           \
    WARPDESK_EMU_INLINE Result prefix##min(Left left, Right right)                                  \
    {                                                                                               \
        return static_cast<Result>(left) < static_cast<Result>(right) ? static_cast<Result>(left)   \
                                                                      : static_cast<Result>(right); \
    }                                                                                               \
    WARPDESK_EMU_INLINE Result prefix##max(Left left, Right right)                                  \
    {                                                                                               \
        return static_cast<Result>(left) > static_cast<Result>(right) ? static_cast<Result>(left)   \
                                                                      : static_cast<Result>(right); \
    }

// A mixed pair is compared as unsigned.
#define WARPDESK_EMU_INTEGER_MIN_MAX(Signed)                                  \
    WARPDESK_EMU_MIN_MAX(, Signed, Signed, Signed)                            \
    WARPDESK_EMU_MIN_MAX(, unsigned Signed, unsigned Signed, unsigned Signed) \
    WARPDESK_EMU_MIN_MAX(, unsigned Signed, Signed, unsigned Signed)          \
    WARPDESK_EMU_MIN_MAX(, unsigned Signed, unsigned Signed, Signed)

// A NaN loses to any number.
#define WARPDESK_EMU_REAL_MIN_MAX(suffix, Result, Left, Right) \
    WARPDESK_EMU_INLINE Result min(Left left, Right right)     \
    {                                                          \
        return __builtin_fmin##suffix(left, right);            \
    }                                                          \
    WARPDESK_EMU_INLINE Result max(Left left, Right right)     \
    {                                                          \
        return __builtin_fmax##suffix(left, right);            \
    }

WARPDESK_EMU_INTEGER_MIN_MAX(int)
WARPDESK_EMU_INTEGER_MIN_MAX(long)
WARPDESK_EMU_INTEGER_MIN_MAX(long long)
WARPDESK_EMU_MIN_MAX(u, unsigned, unsigned, unsigned)
WARPDESK_EMU_MIN_MAX(ll, long long, long long, long long)
WARPDESK_EMU_MIN_MAX(ull, unsigned long long, unsigned long long, unsigned long long)
WARPDESK_EMU_REAL_MIN_MAX(f, float, float, float)
WARPDESK_EMU_REAL_MIN_MAX(, double, double, double)
WARPDESK_EMU_REAL_MIN_MAX(, double, float, double)
WARPDESK_EMU_REAL_MIN_MAX(, double, double, float)

#undef WARPDESK_EMU_MIN_MAX
#undef WARPDESK_EMU_INTEGER_MIN_MAX
#undef WARPDESK_EMU_REAL_MIN_MAX
