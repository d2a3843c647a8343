// SPDX-License-Identifier: MIT
#pragma GCC system_header

// Arithmetic on a 16-bit real and its pair. This follows narrow_types.h, and needs WARPDESK_EMU_REAL_OPERATORS and
// WARPDESK_EMU_PAIR_OPERATORS besides, which say whether the program wants them.
// A float has over twice the digits of either format, so a sum, product or quotient may be rounded to a float first.

// clang-format off
#define WARPDESK_EMU_UNARY(name, pairName, ...) \
    WARPDESK_EMU_DEFINE(WARPDESK_EMU_REAL, name, (WARPDESK_EMU_REAL a), __VA_ARGS__) \
    WARPDESK_EMU_TO_PAIR(pairName, (WARPDESK_EMU_PAIR a), name(a.x), name(a.y))
#define WARPDESK_EMU_BINARY(name, pairName, ...) \
    WARPDESK_EMU_DEFINE(WARPDESK_EMU_REAL, name, (WARPDESK_EMU_REAL a, WARPDESK_EMU_REAL b), __VA_ARGS__) \
    WARPDESK_EMU_TO_PAIR(pairName, (WARPDESK_EMU_PAIR a, WARPDESK_EMU_PAIR b), name(a.x, b.x), name(a.y, b.y))
#define WARPDESK_EMU_TERNARY(name, pairName, ...) \
    WARPDESK_EMU_DEFINE(WARPDESK_EMU_REAL, name, (WARPDESK_EMU_REAL a, WARPDESK_EMU_REAL b, WARPDESK_EMU_REAL c), \
        __VA_ARGS__) \
    WARPDESK_EMU_TO_PAIR(pairName, (WARPDESK_EMU_PAIR a, WARPDESK_EMU_PAIR b, WARPDESK_EMU_PAIR c), \
        name(a.x, b.x, c.x), name(a.y, b.y, c.y))
#define WARPDESK_EMU_TRUTH(condition) WARPDESK_EMU_OF_BITS((condition) ? WARPDESK_EMU_FORMAT::one : 0)
#define WARPDESK_EMU_NAN WARPDESK_EMU_OF_BITS(warpdesk_emu::narrowNan)

WARPDESK_EMU_DEFINE(bool, __hisnan, (WARPDESK_EMU_REAL a),
    (WARPDESK_EMU_BITS(a) & 0x7FFF) > WARPDESK_EMU_FORMAT::infinity)
WARPDESK_EMU_DEFINE(int, __hisinf, (WARPDESK_EMU_REAL a), (WARPDESK_EMU_BITS(a) == WARPDESK_EMU_FORMAT::infinity)
    - (WARPDESK_EMU_BITS(a) == (0x8000 | WARPDESK_EMU_FORMAT::infinity)))
WARPDESK_EMU_TO_PAIR(__hisnan2, (WARPDESK_EMU_PAIR a), WARPDESK_EMU_TRUTH(__hisnan(a.x)),
    WARPDESK_EMU_TRUTH(__hisnan(a.y)))

namespace warpdesk_emu {

// Within [0, 1], with NaN as 0.
WARPDESK_EMU_DEFINE(WARPDESK_EMU_REAL, saturated, (WARPDESK_EMU_REAL a),
    WARPDESK_EMU_BITS(a) > WARPDESK_EMU_FORMAT::infinity ? WARPDESK_EMU_OF_BITS(0)
        : WARPDESK_EMU_BITS(a) > WARPDESK_EMU_FORMAT::one ? WARPDESK_EMU_TRUTH(true) : a)
// Orders every number, with -0 below +0.
WARPDESK_EMU_DEFINE(int, rankOf, (WARPDESK_EMU_REAL a),
    WARPDESK_EMU_BITS(a) < 0x8000 ? WARPDESK_EMU_BITS(a) : 0x7FFF - WARPDESK_EMU_BITS(a))

} // namespace warpdesk_emu

#define WARPDESK_EMU_ARITHMETIC(name, sign) \
    WARPDESK_EMU_BINARY(name, name##2, WARPDESK_EMU_NARROW(WARPDESK_EMU_WIDE(a) sign WARPDESK_EMU_WIDE(b))) \
    WARPDESK_EMU_BINARY(name##_rn, name##2_rn, name(a, b)) \
    WARPDESK_EMU_BINARY(name##_sat, name##2_sat, warpdesk_emu::saturated(name(a, b)))
#define WARPDESK_EMU_EXTREME(name, sign) \
    WARPDESK_EMU_BINARY(name, name##2, __hisnan(a) ? (__hisnan(b) ? WARPDESK_EMU_NAN : b) \
        : __hisnan(b) || warpdesk_emu::rankOf(a) sign warpdesk_emu::rankOf(b) ? a : b) \
    WARPDESK_EMU_BINARY(name##_nan, name##2_nan, __hisnan(a) || __hisnan(b) ? WARPDESK_EMU_NAN : name(a, b))

WARPDESK_EMU_ARITHMETIC(__hadd, +)
WARPDESK_EMU_ARITHMETIC(__hsub, -)
WARPDESK_EMU_ARITHMETIC(__hmul, *)
WARPDESK_EMU_BINARY(__hdiv, __h2div, WARPDESK_EMU_NARROW(WARPDESK_EMU_WIDE(a) / WARPDESK_EMU_WIDE(b)))
WARPDESK_EMU_EXTREME(__hmax, >)
WARPDESK_EMU_EXTREME(__hmin, <)
WARPDESK_EMU_UNARY(__hneg, __hneg2, __hisnan(a) ? WARPDESK_EMU_NAN : WARPDESK_EMU_OF_BITS(WARPDESK_EMU_BITS(a) ^
    0x8000))
WARPDESK_EMU_UNARY(__habs, __habs2, __hisnan(a) ? WARPDESK_EMU_NAN : WARPDESK_EMU_OF_BITS(WARPDESK_EMU_BITS(a) &
    0x7FFF))
WARPDESK_EMU_TERNARY(__hfma, __hfma2,
    WARPDESK_EMU_NARROW(warpdesk_emu::oddMultiplyAdd(WARPDESK_EMU_WIDE(a), WARPDESK_EMU_WIDE(b), WARPDESK_EMU_WIDE(c))))
WARPDESK_EMU_TERNARY(__hfma_sat, __hfma2_sat, warpdesk_emu::saturated(__hfma(a, b, c)))
WARPDESK_EMU_TERNARY(__hfma_relu, __hfma2_relu, __hmax_nan(__hfma(a, b, c), WARPDESK_EMU_OF_BITS(0)))
WARPDESK_EMU_TO_PAIR(__hcmadd, (WARPDESK_EMU_PAIR a, WARPDESK_EMU_PAIR b, WARPDESK_EMU_PAIR c),
    __hfma(__hneg(a.y), b.y, __hfma(a.x, b.x, c.x)), __hfma(a.y, b.x, __hfma(a.x, b.y, c.y)))

#define WARPDESK_EMU_COMPARISON(name, ...) \
    WARPDESK_EMU_DEFINE(bool, __h##name, (WARPDESK_EMU_REAL a, WARPDESK_EMU_REAL b), __VA_ARGS__) \
    WARPDESK_EMU_TO_PAIR(__h##name##2, (WARPDESK_EMU_PAIR a, WARPDESK_EMU_PAIR b), \
        WARPDESK_EMU_TRUTH(__h##name(a.x, b.x)), WARPDESK_EMU_TRUTH(__h##name(a.y, b.y))) \
    WARPDESK_EMU_DEFINE(unsigned, __h##name##2_mask, (WARPDESK_EMU_PAIR a, WARPDESK_EMU_PAIR b), \
        (__h##name(a.x, b.x) ? 0xFFFFU : 0) | (__h##name(a.y, b.y) ? 0xFFFF0000U : 0)) \
    WARPDESK_EMU_DEFINE(bool, __hb##name##2, (WARPDESK_EMU_PAIR a, WARPDESK_EMU_PAIR b), \
        __h##name(a.x, b.x) && __h##name(a.y, b.y))
// The unordered comparison is true wherever the opposite ordered one is false.
#define WARPDESK_EMU_COMPARISONS(name, opposite, compare) \
    WARPDESK_EMU_COMPARISON(name, compare(WARPDESK_EMU_WIDE(a), WARPDESK_EMU_WIDE(b))) \
    WARPDESK_EMU_COMPARISON(opposite##u, !__h##name(a, b))

WARPDESK_EMU_COMPARISONS(lt, ge, __builtin_isless)
WARPDESK_EMU_COMPARISONS(le, gt, __builtin_islessequal)
WARPDESK_EMU_COMPARISONS(gt, le, __builtin_isgreater)
WARPDESK_EMU_COMPARISONS(ge, lt, __builtin_isgreaterequal)
WARPDESK_EMU_COMPARISONS(ne, eq, __builtin_islessgreater)
WARPDESK_EMU_COMPARISON(eq, WARPDESK_EMU_WIDE(a) == WARPDESK_EMU_WIDE(b))
WARPDESK_EMU_COMPARISON(neu, !__heq(a, b))

#define WARPDESK_EMU_FUNCTION(name, function) \
    WARPDESK_EMU_UNARY(h##name, h2##name, WARPDESK_EMU_NARROW(warpdesk_emu::oddFloat(function(WARPDESK_EMU_WIDE(a)))))

WARPDESK_EMU_FUNCTION(trunc, __builtin_truncf)
WARPDESK_EMU_FUNCTION(ceil, __builtin_ceilf)
WARPDESK_EMU_FUNCTION(floor, __builtin_floorf)
WARPDESK_EMU_FUNCTION(rint, __builtin_rintf)
WARPDESK_EMU_FUNCTION(sqrt, __builtin_sqrtf)
WARPDESK_EMU_FUNCTION(rsqrt, 1 / __builtin_sqrt)
WARPDESK_EMU_FUNCTION(rcp, 1 /)
WARPDESK_EMU_FUNCTION(log, __builtin_log)
WARPDESK_EMU_FUNCTION(log2, __builtin_log2)
WARPDESK_EMU_FUNCTION(log10, __builtin_log10)
WARPDESK_EMU_FUNCTION(exp, __builtin_exp)
WARPDESK_EMU_FUNCTION(exp2, __builtin_exp2)
WARPDESK_EMU_FUNCTION(sin, __builtin_sin)
WARPDESK_EMU_FUNCTION(cos, __builtin_cos)
WARPDESK_EMU_FUNCTION(tanh, __builtin_tanh)
WARPDESK_EMU_FUNCTION(tanh_approx, __builtin_tanh)
WARPDESK_EMU_UNARY(hexp10, h2exp10, WARPDESK_EMU_NARROW(warpdesk_emu::oddFloat(__builtin_pow(10,
    WARPDESK_EMU_WIDE(a)))))

#define WARPDESK_EMU_OPERATOR(Type, sign, function) \
    WARPDESK_EMU_DEFINE(Type, operator sign, (Type a, Type b), function(a, b)) \
    WARPDESK_EMU_DEFINE(Type&, operator sign##=, (Type& a, Type b), a = function(a, b))
#define WARPDESK_EMU_STEP(Type, sign, function, one) \
    WARPDESK_EMU_DEFINE(Type&, operator sign, (Type& a), a = function(a, one)) \
    WARPDESK_EMU_INLINE Type operator sign(Type& a, int) { const Type old = a; a = function(old, one); return old; }
#define WARPDESK_EMU_OPERATORS(Type, count, compare, divide, one) \
    WARPDESK_EMU_OPERATOR(Type, +, __hadd##count) WARPDESK_EMU_OPERATOR(Type, -, __hsub##count) \
    WARPDESK_EMU_OPERATOR(Type, *, __hmul##count) WARPDESK_EMU_OPERATOR(Type, /, divide) \
    WARPDESK_EMU_STEP(Type, ++, __hadd##count, one) WARPDESK_EMU_STEP(Type, --, __hsub##count, one) \
    WARPDESK_EMU_DEFINE(Type, operator+, (Type a), a) \
    WARPDESK_EMU_DEFINE(Type, operator-, (Type a), __hneg##count(a)) \
    WARPDESK_EMU_DEFINE(bool, operator==, (Type a, Type b), compare##eq##count(a, b)) \
    WARPDESK_EMU_DEFINE(bool, operator!=, (Type a, Type b), compare##neu##count(a, b)) \
    WARPDESK_EMU_DEFINE(bool, operator<, (Type a, Type b), compare##lt##count(a, b)) \
    WARPDESK_EMU_DEFINE(bool, operator<=, (Type a, Type b), compare##le##count(a, b)) \
    WARPDESK_EMU_DEFINE(bool, operator>, (Type a, Type b), compare##gt##count(a, b)) \
    WARPDESK_EMU_DEFINE(bool, operator>=, (Type a, Type b), compare##ge##count(a, b))

#if WARPDESK_EMU_REAL_OPERATORS
WARPDESK_EMU_OPERATORS(WARPDESK_EMU_REAL, , __h, __hdiv, WARPDESK_EMU_TRUTH(true))
#endif
#if WARPDESK_EMU_PAIR_OPERATORS
WARPDESK_EMU_OPERATORS(WARPDESK_EMU_PAIR, 2, __hb, __h2div,
    __builtin_bit_cast(WARPDESK_EMU_PAIR, WARPDESK_EMU_FORMAT::one * 0x10001U))
#endif

#ifdef __CUDACC__
#define WARPDESK_EMU_SHUFFLE(name, Lane, Type, Bits) \
    WARPDESK_EMU_DEFINE(Type, name, (unsigned mask, Type value, Lane lane, int width = 32), __builtin_bit_cast(Type, \
        static_cast<Bits>(name(mask, static_cast<unsigned>(__builtin_bit_cast(Bits, value)), lane, width))))
#define WARPDESK_EMU_BETWEEN_THREADS(Type, Bits) \
    WARPDESK_EMU_SHUFFLE(__shfl_sync, int, Type, Bits) WARPDESK_EMU_SHUFFLE(__shfl_xor_sync, int, Type, Bits) \
    WARPDESK_EMU_SHUFFLE(__shfl_up_sync, unsigned, Type, Bits) \
        WARPDESK_EMU_SHUFFLE(__shfl_down_sync, unsigned, Type, Bits) \
    template <typename = void> \
    WARPDESK_EMU_DEFINE(Type, atomicAdd, (Type* address, Type operand), __builtin_bit_cast(Type, \
        warpdesk_emu::atomicAddNarrow<WARPDESK_EMU_FORMAT>(reinterpret_cast<Bits*>(address), \
        __builtin_bit_cast(Bits, operand))))

WARPDESK_EMU_BETWEEN_THREADS(WARPDESK_EMU_REAL, unsigned short)
WARPDESK_EMU_BETWEEN_THREADS(WARPDESK_EMU_PAIR, unsigned)
#endif
// clang-format on

#undef WARPDESK_EMU_UNARY
#undef WARPDESK_EMU_BINARY
#undef WARPDESK_EMU_TERNARY
#undef WARPDESK_EMU_TRUTH
#undef WARPDESK_EMU_NAN
#undef WARPDESK_EMU_ARITHMETIC
#undef WARPDESK_EMU_EXTREME
#undef WARPDESK_EMU_COMPARISON
#undef WARPDESK_EMU_COMPARISONS
#undef WARPDESK_EMU_FUNCTION
#undef WARPDESK_EMU_OPERATOR
#undef WARPDESK_EMU_STEP
#undef WARPDESK_EMU_OPERATORS
#undef WARPDESK_EMU_SHUFFLE
#undef WARPDESK_EMU_BETWEEN_THREADS
#undef WARPDESK_EMU_BITS
#undef WARPDESK_EMU_OF_BITS
#undef WARPDESK_EMU_WIDE
#undef WARPDESK_EMU_NARROW
#undef WARPDESK_EMU_JOIN
#undef WARPDESK_EMU_DEFINE
#undef WARPDESK_EMU_TO_PAIR
#undef WARPDESK_EMU_REAL
#undef WARPDESK_EMU_PAIR
#undef WARPDESK_EMU_FORMAT
#undef WARPDESK_EMU_REAL_OPERATORS
#undef WARPDESK_EMU_PAIR_OPERATORS
