// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "emu/config.h"
#include "vector_types.h"

namespace warpdesk_emu {

WARPDESK_EMU_INLINE unsigned long long joinWords(unsigned low, unsigned high)
{
    return static_cast<unsigned long long>(high) << 32 | low;
}

// Adds the products of the fields of `wide` with as many bytes of `bytes`, wrapping as a GPU does.
template <typename Field, typename Byte>
WARPDESK_EMU_INLINE unsigned addDotProduct(unsigned wide, unsigned bytes, unsigned sum)
{
    for (unsigned index = 0; index < 4 / sizeof(Field); ++index)
        sum += static_cast<Field>(wide >> 8 * sizeof(Field) * index) * static_cast<Byte>(bytes >> 8 * index);
    return sum;
}

} // namespace warpdesk_emu

// Bits

WARPDESK_EMU_INLINE int __popc(unsigned bits)
{
    return __builtin_popcount(bits);
}

WARPDESK_EMU_INLINE int __popcll(unsigned long long bits)
{
    return __builtin_popcountll(bits);
}

WARPDESK_EMU_INLINE int __clz(int bits)
{
    return bits == 0 ? 32 : __builtin_clz(bits);
}

WARPDESK_EMU_INLINE int __clzll(long long bits)
{
    return bits == 0 ? 64 : __builtin_clzll(bits);
}

WARPDESK_EMU_INLINE int __ffs(int bits)
{
    return __builtin_ffs(bits);
}

WARPDESK_EMU_INLINE int __ffsll(long long bits)
{
    return __builtin_ffsll(bits);
}

WARPDESK_EMU_INLINE unsigned long long __brevll(unsigned long long bits)
{
    bits = (bits & 0x5555555555555555) << 1 | (bits >> 1 & 0x5555555555555555);
    bits = (bits & 0x3333333333333333) << 2 | (bits >> 2 & 0x3333333333333333);
    bits = (bits & 0x0f0f0f0f0f0f0f0f) << 4 | (bits >> 4 & 0x0f0f0f0f0f0f0f0f);
    return __builtin_bswap64(bits);
}

WARPDESK_EMU_INLINE unsigned __brev(unsigned bits)
{
    return static_cast<unsigned>(__brevll(bits) >> 32);
}

WARPDESK_EMU_INLINE unsigned short __nv_bswap16(unsigned short bits)
{
    return __builtin_bswap16(bits);
}

WARPDESK_EMU_INLINE unsigned __nv_bswap32(unsigned bits)
{
    return __builtin_bswap32(bits);
}

WARPDESK_EMU_INLINE unsigned long long __nv_bswap64(unsigned long long bits)
{
    return __builtin_bswap64(bits);
}

// The position of the offset-th set bit, counting from `base` upwards or, for a negative offset, downwards.
WARPDESK_EMU_INLINE unsigned __fns(unsigned bits, unsigned base, int offset)
{
    if (offset == 0)
        return base < 32 && (bits >> base & 1) ? base : ~0u;
    const int direction = offset > 0 ? 1 : -1;
    for (unsigned position = base; position < 32; position += direction) {
        if (bits >> position & 1)
            offset -= direction;
        if (offset == 0)
            return position;
    }
    return ~0u;
}

WARPDESK_EMU_INLINE unsigned __byte_perm(unsigned low, unsigned high, unsigned selector)
{
    unsigned result = 0;
    for (int index = 0; index < 4; ++index)
        result |= (warpdesk_emu::joinWords(low, high) >> 8 * (selector >> 4 * index & 7) & 0xff) << 8 * index;
    return result;
}

WARPDESK_EMU_INLINE unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned shift)
{
    return static_cast<unsigned>(warpdesk_emu::joinWords(low, high) << (shift < 32 ? shift : 32) >> 32);
}

WARPDESK_EMU_INLINE unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned shift)
{
    return static_cast<unsigned>(warpdesk_emu::joinWords(low, high) >> (shift < 32 ? shift : 32));
}

WARPDESK_EMU_INLINE unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift)
{
    return __funnelshift_lc(low, high, shift & 31);
}

WARPDESK_EMU_INLINE unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift)
{
    return __funnelshift_rc(low, high, shift & 31);
}

// Products

WARPDESK_EMU_INLINE int __mul24(int left, int right)
{
    const long long signExtended = ((left & 0xffffff) ^ 0x800000) - 0x800000;
    return static_cast<int>(signExtended * (((right & 0xffffff) ^ 0x800000) - 0x800000));
}

WARPDESK_EMU_INLINE unsigned __umul24(unsigned left, unsigned right)
{
    return (left & 0xffffff) * (right & 0xffffff);
}

WARPDESK_EMU_INLINE int __mulhi(int left, int right)
{
    return static_cast<int>(static_cast<long long>(left) * right >> 32);
}

WARPDESK_EMU_INLINE unsigned __umulhi(unsigned left, unsigned right)
{
    return static_cast<unsigned>(static_cast<unsigned long long>(left) * right >> 32);
}

WARPDESK_EMU_INLINE long long __mul64hi(long long left, long long right)
{
    return static_cast<long long>(static_cast<__int128_t>(left) * right >> 64);
}

WARPDESK_EMU_INLINE unsigned long long __umul64hi(unsigned long long left, unsigned long long right)
{
    return static_cast<unsigned long long>(static_cast<__uint128_t>(left) * right >> 64);
}

// A template, so that a program's own, for a GPU that lacks it, takes its place.
#define WARPDESK_EMU_DOT_PRODUCT(name, Sum, Field, Byte, Fields, Bytes, shift)             \
    template <typename = void>                                                             \
    WARPDESK_EMU_INLINE Sum name(Sum fields, Sum bytes, Sum sum)                           \
    {                                                                                      \
        return warpdesk_emu::addDotProduct<Field, Byte>(fields, bytes >> shift, sum);      \
    }                                                                                      \
    WARPDESK_EMU_INLINE Sum name(Fields fields, Bytes bytes, Sum sum)                      \
    {                                                                                      \
        return name(__builtin_bit_cast(Sum, fields), __builtin_bit_cast(Sum, bytes), sum); \
    }

WARPDESK_EMU_DOT_PRODUCT(__dp4a, int, signed char, signed char, char4, char4, 0)
WARPDESK_EMU_DOT_PRODUCT(__dp4a, unsigned, unsigned char, unsigned char, uchar4, uchar4, 0)
WARPDESK_EMU_DOT_PRODUCT(__dp2a_lo, int, short, signed char, short2, char4, 0)
WARPDESK_EMU_DOT_PRODUCT(__dp2a_lo, unsigned, unsigned short, unsigned char, ushort2, uchar4, 0)
WARPDESK_EMU_DOT_PRODUCT(__dp2a_hi, int, short, signed char, short2, char4, 16)
WARPDESK_EMU_DOT_PRODUCT(__dp2a_hi, unsigned, unsigned short, unsigned char, ushort2, uchar4, 16)
#undef WARPDESK_EMU_DOT_PRODUCT

// Averages and differences, without overflow on the way

WARPDESK_EMU_INLINE int __hadd(int left, int right)
{
    return (left & right) + ((left ^ right) >> 1);
}

WARPDESK_EMU_INLINE int __rhadd(int left, int right)
{
    return (left | right) - ((left ^ right) >> 1);
}

WARPDESK_EMU_INLINE unsigned __uhadd(unsigned left, unsigned right)
{
    return (left & right) + ((left ^ right) >> 1);
}

WARPDESK_EMU_INLINE unsigned __urhadd(unsigned left, unsigned right)
{
    return (left | right) - ((left ^ right) >> 1);
}

WARPDESK_EMU_INLINE unsigned __sad(int left, int right, unsigned sum)
{
    return left > right ? sum + left - right : sum + right - left;
}

WARPDESK_EMU_INLINE unsigned __usad(unsigned left, unsigned right, unsigned sum)
{
    return left > right ? sum + left - right : sum + right - left;
}
