// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// Each family of vector types, with its element.
#define WARPDESK_EMU_VECTORS(X)      \
    X(char, signed char)             \
    X(uchar, unsigned char)          \
    X(short, short)                  \
    X(ushort, unsigned short)        \
    X(int, int)                      \
    X(uint, unsigned int)            \
    X(long, long)                    \
    X(ulong, unsigned long)          \
    X(longlong, long long)           \
    X(ulonglong, unsigned long long) \
    X(float, float)                  \
    X(double, double)

// The families whose four elements also come aligned to 16 and to 32 bytes.
#define WARPDESK_EMU_WIDE_VECTORS(X) \
    X(long, long)                    \
    X(ulong, unsigned long)          \
    X(longlong, long long)           \
    X(ulonglong, unsigned long long) \
    X(double, double)
