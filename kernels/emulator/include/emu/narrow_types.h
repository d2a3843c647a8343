// SPDX-License-Identifier: MIT
#pragma GCC system_header

// A 16-bit real, its pair and their conversions. cuda_fp16.h and cuda_bf16.h each include this once, having defined:
//   WARPDESK_EMU_REAL, WARPDESK_EMU_PAIR   the two types
//   WARPDESK_EMU_OTHER_REAL                the other header's type
//   WARPDESK_EMU_FORMAT                    from narrow_formats.h
//   WARPDESK_EMU_NAMED(before, after)      a function's name, with "half" or "bfloat16" in the middle
//   WARPDESK_EMU_RAW(after)                the name of a raw type
//   WARPDESK_EMU_CONVERTS                  whether the program wants implicit conversions

struct alignas(2) WARPDESK_EMU_RAW(_raw) {
    unsigned short x;
};

struct alignas(4) WARPDESK_EMU_RAW(2_raw) {
    unsigned short x, y;
};

// clang-format off
#define WARPDESK_EMU_FROM(Source) \
    WARPDESK_EMU_INLINE WARPDESK_EMU_REAL(Source value) : __x(Format::narrow(warpdesk_emu::oddFloat(value))) { }
#define WARPDESK_EMU_ASSIGN(Source) \
    WARPDESK_EMU_FROM(Source) \
    WARPDESK_EMU_INLINE WARPDESK_EMU_REAL& operator=(Source value) \
    { __x = Format::narrow(warpdesk_emu::oddFloat(value)); return *this; }
#define WARPDESK_EMU_TO(Integer) \
    WARPDESK_EMU_INLINE operator Integer() const { return warpdesk_emu::narrowToInteger<Integer>(Format::widen(__x)); }
#define WARPDESK_EMU_BOTH_WAYS(Integer) WARPDESK_EMU_ASSIGN(Integer) WARPDESK_EMU_TO(Integer)

struct alignas(2) WARPDESK_EMU_REAL {
private:
    using Format = WARPDESK_EMU_FORMAT;
    using Raw = WARPDESK_EMU_RAW(_raw);

protected:
    unsigned short __x;

public:
    WARPDESK_EMU_REAL() = default;
    WARPDESK_EMU_INLINE constexpr WARPDESK_EMU_REAL(const Raw& raw) : __x(raw.x) { }
    WARPDESK_EMU_INLINE WARPDESK_EMU_REAL& operator=(const Raw& raw) { __x = raw.x; return *this; }
    WARPDESK_EMU_INLINE volatile WARPDESK_EMU_REAL& operator=(const Raw& raw) volatile { __x = raw.x; return *this; }
    WARPDESK_EMU_INLINE volatile WARPDESK_EMU_REAL& operator=(const volatile Raw& raw) volatile
    { __x = raw.x; return *this; }
    WARPDESK_EMU_INLINE operator Raw() const { return {__x}; }
    WARPDESK_EMU_INLINE operator Raw() const volatile { return {__x}; }

#if WARPDESK_EMU_CONVERTS
    inline explicit WARPDESK_EMU_REAL(WARPDESK_EMU_OTHER_REAL value); // in cuda_bf16.h
    WARPDESK_EMU_INLINE operator float() const { return Format::widen(__x); }
    WARPDESK_EMU_INLINE constexpr operator bool() const { return (__x & 0x7FFF) != 0; }
    WARPDESK_EMU_ASSIGN(float) WARPDESK_EMU_ASSIGN(double)
    WARPDESK_EMU_TO(char) WARPDESK_EMU_TO(signed char) WARPDESK_EMU_TO(unsigned char)
    WARPDESK_EMU_BOTH_WAYS(short) WARPDESK_EMU_BOTH_WAYS(unsigned short)
    WARPDESK_EMU_BOTH_WAYS(int) WARPDESK_EMU_BOTH_WAYS(unsigned)
    WARPDESK_EMU_BOTH_WAYS(long) WARPDESK_EMU_BOTH_WAYS(unsigned long)
    WARPDESK_EMU_BOTH_WAYS(long long) WARPDESK_EMU_BOTH_WAYS(unsigned long long)
#endif
};

struct alignas(4) WARPDESK_EMU_PAIR {
private:
    using Raw = WARPDESK_EMU_RAW(2_raw);

public:
    WARPDESK_EMU_REAL x, y;

    WARPDESK_EMU_PAIR() = default;
    WARPDESK_EMU_INLINE constexpr WARPDESK_EMU_PAIR(WARPDESK_EMU_REAL low, WARPDESK_EMU_REAL high) : x(low), y(high) { }
    WARPDESK_EMU_INLINE WARPDESK_EMU_PAIR(const Raw& raw) { *this = raw; }
    WARPDESK_EMU_INLINE WARPDESK_EMU_PAIR& operator=(const Raw& raw)
    { return *this = __builtin_bit_cast(WARPDESK_EMU_PAIR, raw); }
    WARPDESK_EMU_INLINE operator Raw() const { return __builtin_bit_cast(Raw, *this); }
};

#undef WARPDESK_EMU_FROM
#undef WARPDESK_EMU_ASSIGN
#undef WARPDESK_EMU_TO
#undef WARPDESK_EMU_BOTH_WAYS

// For narrow_arithmetic.h too. These take no address, so that unoptimised code has no access to check.
#define WARPDESK_EMU_BITS(value) __builtin_bit_cast(unsigned short, value)
#define WARPDESK_EMU_OF_BITS(bits) __builtin_bit_cast(WARPDESK_EMU_REAL, static_cast<unsigned short>(bits))
#define WARPDESK_EMU_WIDE(value) WARPDESK_EMU_FORMAT::widen(WARPDESK_EMU_BITS(value))
#define WARPDESK_EMU_NARROW(value) WARPDESK_EMU_OF_BITS(WARPDESK_EMU_FORMAT::narrow(value))
#define WARPDESK_EMU_JOIN(low, high) \
    __builtin_bit_cast(WARPDESK_EMU_PAIR, WARPDESK_EMU_BITS(low) | static_cast<unsigned>(WARPDESK_EMU_BITS(high)) << 16)
#define WARPDESK_EMU_DEFINE(Result, name, parameters, ...) \
    WARPDESK_EMU_INLINE Result name parameters { return __VA_ARGS__; }

#define WARPDESK_EMU_TO_REAL(before, after, parameters, ...) \
    WARPDESK_EMU_DEFINE(WARPDESK_EMU_REAL, WARPDESK_EMU_NAMED(before, after), parameters, __VA_ARGS__)
#define WARPDESK_EMU_TO_PAIR(name, parameters, low, high) \
    WARPDESK_EMU_DEFINE(WARPDESK_EMU_PAIR, name, parameters, WARPDESK_EMU_JOIN(low, high))
#define WARPDESK_EMU_FROM_REAL(Result, after, ...) \
    WARPDESK_EMU_DEFINE(Result, WARPDESK_EMU_NAMED(__, after), (WARPDESK_EMU_REAL value), __VA_ARGS__)
#define WARPDESK_EMU_DIRECTED(before, after, Source, positiveGrows, negativeGrows) \
    WARPDESK_EMU_TO_REAL(before, after, (Source value), WARPDESK_EMU_OF_BITS( \
        warpdesk_emu::narrowDirected<WARPDESK_EMU_FORMAT>(warpdesk_emu::oddFloat(value), positiveGrows, negativeGrows)))
#define WARPDESK_EMU_ROUNDINGS(before, Source) \
    WARPDESK_EMU_TO_REAL(before, _rn, (Source value), WARPDESK_EMU_NARROW(warpdesk_emu::oddFloat(value))) \
    WARPDESK_EMU_DIRECTED(before, _rz, Source, false, false) \
    WARPDESK_EMU_DIRECTED(before, _ru, Source, true, false) \
    WARPDESK_EMU_DIRECTED(before, _rd, Source, false, true)
#define WARPDESK_EMU_WHOLE(Integer, after, toWhole) \
    WARPDESK_EMU_FROM_REAL(Integer, after, warpdesk_emu::narrowToInteger<Integer>(toWhole(WARPDESK_EMU_WIDE(value))))
#define WARPDESK_EMU_INTEGER(name, Integer) \
    WARPDESK_EMU_ROUNDINGS(__##name##2, Integer) \
    WARPDESK_EMU_WHOLE(Integer, 2##name##_rn, __builtin_rintf) WARPDESK_EMU_WHOLE(Integer, 2##name##_rz, ) \
    WARPDESK_EMU_WHOLE(Integer, 2##name##_ru, __builtin_ceilf) \
        WARPDESK_EMU_WHOLE(Integer, 2##name##_rd, __builtin_floorf)

WARPDESK_EMU_TO_REAL(__float2, , (float value), WARPDESK_EMU_NARROW(value))
WARPDESK_EMU_TO_REAL(__double2, , (double value), WARPDESK_EMU_NARROW(warpdesk_emu::oddFloat(value)))
WARPDESK_EMU_TO_REAL(__short_as_, , (short bits), WARPDESK_EMU_OF_BITS(bits))
WARPDESK_EMU_TO_REAL(__ushort_as_, , (unsigned short bits), WARPDESK_EMU_OF_BITS(bits))
WARPDESK_EMU_TO_REAL(__low2, , (WARPDESK_EMU_PAIR pair), pair.x)
WARPDESK_EMU_TO_REAL(__high2, , (WARPDESK_EMU_PAIR pair), pair.y)
WARPDESK_EMU_FROM_REAL(float, 2float, WARPDESK_EMU_WIDE(value))
WARPDESK_EMU_FROM_REAL(short, _as_short, WARPDESK_EMU_BITS(value))
WARPDESK_EMU_FROM_REAL(unsigned short, _as_ushort, WARPDESK_EMU_BITS(value))
WARPDESK_EMU_ROUNDINGS(__float2, float)
WARPDESK_EMU_WHOLE(signed char, 2char_rz, )
WARPDESK_EMU_WHOLE(unsigned char, 2uchar_rz, )
WARPDESK_EMU_INTEGER(short, short)
WARPDESK_EMU_INTEGER(ushort, unsigned short)
WARPDESK_EMU_INTEGER(int, int)
WARPDESK_EMU_INTEGER(uint, unsigned)
WARPDESK_EMU_INTEGER(ll, long long)
WARPDESK_EMU_INTEGER(ull, unsigned long long)

WARPDESK_EMU_DEFINE(float, __low2float, (WARPDESK_EMU_PAIR pair), WARPDESK_EMU_WIDE(pair.x))
WARPDESK_EMU_DEFINE(float, __high2float, (WARPDESK_EMU_PAIR pair), WARPDESK_EMU_WIDE(pair.y))
WARPDESK_EMU_DEFINE(float2, WARPDESK_EMU_NAMED(__, 22float2), (WARPDESK_EMU_PAIR pair),
    {WARPDESK_EMU_WIDE(pair.x), WARPDESK_EMU_WIDE(pair.y)})
WARPDESK_EMU_TO_PAIR(WARPDESK_EMU_NAMED(__float2, 2_rn), (float value),
    WARPDESK_EMU_NARROW(value), WARPDESK_EMU_NARROW(value))
WARPDESK_EMU_TO_PAIR(WARPDESK_EMU_NAMED(__floats2, 2_rn), (float low, float high),
    WARPDESK_EMU_NARROW(low), WARPDESK_EMU_NARROW(high))
WARPDESK_EMU_TO_PAIR(WARPDESK_EMU_NAMED(__float22, 2_rn), (float2 pair),
    WARPDESK_EMU_NARROW(pair.x), WARPDESK_EMU_NARROW(pair.y))
WARPDESK_EMU_TO_PAIR(WARPDESK_EMU_NAMED(make_, 2), (WARPDESK_EMU_REAL low, WARPDESK_EMU_REAL high), low, high)
WARPDESK_EMU_TO_PAIR(WARPDESK_EMU_NAMED(__halves2, 2), (WARPDESK_EMU_REAL low, WARPDESK_EMU_REAL high), low, high)
WARPDESK_EMU_TO_PAIR(WARPDESK_EMU_NAMED(__low2, 2), (WARPDESK_EMU_PAIR pair), pair.x, pair.x)
WARPDESK_EMU_TO_PAIR(WARPDESK_EMU_NAMED(__high2, 2), (WARPDESK_EMU_PAIR pair), pair.y, pair.y)
WARPDESK_EMU_TO_PAIR(WARPDESK_EMU_NAMED(__lows2, 2), (WARPDESK_EMU_PAIR a, WARPDESK_EMU_PAIR b), a.x, b.x)
WARPDESK_EMU_TO_PAIR(WARPDESK_EMU_NAMED(__highs2, 2), (WARPDESK_EMU_PAIR a, WARPDESK_EMU_PAIR b), a.y, b.y)
WARPDESK_EMU_TO_PAIR(__lowhigh2highlow, (WARPDESK_EMU_PAIR pair), pair.y, pair.x)
// clang-format on

#undef WARPDESK_EMU_TO_REAL
#undef WARPDESK_EMU_FROM_REAL
#undef WARPDESK_EMU_DIRECTED
#undef WARPDESK_EMU_ROUNDINGS
#undef WARPDESK_EMU_WHOLE
#undef WARPDESK_EMU_INTEGER
#undef WARPDESK_EMU_OTHER_REAL
#undef WARPDESK_EMU_NAMED
#undef WARPDESK_EMU_RAW
#undef WARPDESK_EMU_CONVERTS
