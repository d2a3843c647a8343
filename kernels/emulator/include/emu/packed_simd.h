// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// Arithmetic on the bytes or halves of a word, each by itself, and the DPX functions.

#include "emu/config.h"

namespace warpdesk_emu::packed {

constexpr WARPDESK_EMU_INLINE long long least(long long a, long long b)
{
    return a < b ? a : b;
}

constexpr WARPDESK_EMU_INLINE long long most(long long a, long long b)
{
    return a > b ? a : b;
}

template <typename Field>
constexpr WARPDESK_EMU_INLINE long long saturate(long long value)
{
    constexpr long long count = 1LL << 8 * sizeof(Field);
    constexpr long long lowest = static_cast<Field>(-1) < 0 ? -count / 2 : 0;
    return least(most(value, lowest), lowest + count - 1);
}

} // namespace warpdesk_emu::packed

// The expression is of `a`, `b` and `c`, the fields of `x`, `y` and `z`. Operands that are not parameters read as 0.
#define WARPDESK_EMU_FIELDWISE(Word, name, parameters, FieldType, y, z, expression)                                  \
    WARPDESK_EMU_INLINE Word name parameters                                                                         \
    {                                                                                                                \
        using namespace warpdesk_emu::packed;                                                                        \
        using Field = FieldType;                                                                                     \
        unsigned result = 0;                                                                                         \
        for (unsigned shift = 0; shift < 32; shift += 8 * sizeof(Field)) {                                           \
            [[maybe_unused]] const long long a = static_cast<Field>(x >> shift), b = static_cast<Field>(y >> shift), \
                                             c = static_cast<Field>(z >> shift);                                     \
            result |= (static_cast<unsigned>(expression) & ~0U >> (32 - 8 * sizeof(Field))) << shift;                \
        }                                                                                                            \
        return static_cast<Word>(result);                                                                            \
    }
#define WARPDESK_EMU_OF_1(Word, name, Field, expression) \
    WARPDESK_EMU_FIELDWISE(Word, name, (Word x), Field, 0, 0, expression)
#define WARPDESK_EMU_OF_2(Word, name, Field, expression) \
    WARPDESK_EMU_FIELDWISE(Word, name, (Word x, Word y), Field, y, 0, expression)
#define WARPDESK_EMU_OF_3(Word, name, Field, expression) \
    WARPDESK_EMU_FIELDWISE(Word, name, (Word x, Word y, Word z), Field, y, z, expression)

#define WARPDESK_EMU_COMPARISON(name, Field, relation)             \
    WARPDESK_EMU_OF_2(unsigned, __vset##name, Field, a relation b) \
    WARPDESK_EMU_OF_2(unsigned, __vcmp##name, Field, -(a relation b))

// `kind` is s or u, and then the number of fields.
#define WARPDESK_EMU_SIGNED_OR_NOT(kind, sign, count, Field)                                    \
    WARPDESK_EMU_OF_2(unsigned, __vadd##sign##s##count, Field, saturate<Field>(a + b))          \
    WARPDESK_EMU_OF_2(unsigned, __vsub##sign##s##count, Field, saturate<Field>(a - b))          \
    WARPDESK_EMU_OF_2(unsigned, __vavg##kind, Field, (a + b + (a + b >= 0)) >> 1)               \
    WARPDESK_EMU_OF_2(unsigned, __vabsdiff##kind, Field, most(a - b, b - a))                    \
    WARPDESK_EMU_OF_2(unsigned, __vmin##kind, Field, least(a, b))                               \
    WARPDESK_EMU_OF_2(unsigned, __vmax##kind, Field, most(a, b))                                \
    WARPDESK_EMU_COMPARISON(lt##kind, Field, <)                                                 \
    WARPDESK_EMU_COMPARISON(le##kind, Field, <=)                                                \
    WARPDESK_EMU_COMPARISON(gt##kind, Field, >)                                                 \
    WARPDESK_EMU_COMPARISON(ge##kind, Field, >=)                                                \
    WARPDESK_EMU_INLINE unsigned __vsad##kind(unsigned x, unsigned y)                           \
    {                                                                                           \
        const unsigned each = __vabsdiff##kind(x, y);                                           \
        const unsigned halves = count == 2 ? each : (each & 0xff00ff) + (each >> 8 & 0xff00ff); \
        return (halves & 0xffff) + (halves >> 16);                                              \
    }

#define WARPDESK_EMU_PACKED(count, Integer)                                                    \
    WARPDESK_EMU_SIGNED_OR_NOT(s##count, s, count, signed Integer)                             \
    WARPDESK_EMU_SIGNED_OR_NOT(u##count, u, count, unsigned Integer)                           \
    WARPDESK_EMU_OF_1(unsigned, __vabs##count, signed Integer, most(a, -a))                    \
    WARPDESK_EMU_OF_1(unsigned, __vabsss##count, signed Integer, saturate<Field>(most(a, -a))) \
    WARPDESK_EMU_OF_1(unsigned, __vneg##count, signed Integer, -a)                             \
    WARPDESK_EMU_OF_1(unsigned, __vnegss##count, signed Integer, saturate<Field>(-a))          \
    WARPDESK_EMU_OF_2(unsigned, __vadd##count, unsigned Integer, a + b)                        \
    WARPDESK_EMU_OF_2(unsigned, __vsub##count, unsigned Integer, a - b)                        \
    WARPDESK_EMU_OF_2(unsigned, __vhaddu##count, unsigned Integer, (a + b) >> 1)               \
    WARPDESK_EMU_COMPARISON(eq##count, unsigned Integer, ==)                                   \
    WARPDESK_EMU_COMPARISON(ne##count, unsigned Integer, !=)
WARPDESK_EMU_PACKED(2, short)
WARPDESK_EMU_PACKED(4, char)

// The functions that end in _relu give no less than 0.
#define WARPDESK_EMU_DPX(which, pick, relation)                         \
    WARPDESK_EMU_DPX_SIGNED(which, pick, _s32, int, int)                \
    WARPDESK_EMU_DPX_SIGNED(which, pick, _s16x2, unsigned, short)       \
    WARPDESK_EMU_DPX_ANY(which, pick, _u32, unsigned, unsigned)         \
    WARPDESK_EMU_DPX_ANY(which, pick, _u16x2, unsigned, unsigned short) \
    WARPDESK_EMU_DPX_CHOICE(which, relation, s, signed)                 \
    WARPDESK_EMU_DPX_CHOICE(which, relation, u, unsigned)
#define WARPDESK_EMU_DPX_ANY(which, pick, kind, Word, Part)                  \
    WARPDESK_EMU_OF_3(Word, __vi##which##3##kind, Part, pick(pick(a, b), c)) \
    WARPDESK_EMU_OF_3(Word, __viadd##which##kind, Part, pick(static_cast<Field>(a + b), c))
#define WARPDESK_EMU_DPX_SIGNED(which, pick, kind, Word, Part)                               \
    WARPDESK_EMU_DPX_ANY(which, pick, kind, Word, Part)                                      \
    WARPDESK_EMU_OF_2(Word, __vi##which##kind##_relu, Part, most(pick(a, b), 0))             \
    WARPDESK_EMU_OF_3(Word, __vi##which##3##kind##_relu, Part, most(pick(pick(a, b), c), 0)) \
    WARPDESK_EMU_OF_3(Word, __viadd##which##kind##_relu, Part, most(pick(static_cast<Field>(a + b), c), 0))
#define WARPDESK_EMU_DPX_CHOICE(which, relation, letter, sign)                                      \
    WARPDESK_EMU_INLINE sign int __vib##which##_##letter##32(sign int x, sign int y, bool* isFirst) \
    {                                                                                               \
        *isFirst = x relation y;                                                                    \
        return x relation y ? x : y;                                                                \
    }                                                                                               \
    WARPDESK_EMU_INLINE unsigned __vib##which##_##letter##16x2(                                     \
        unsigned x, unsigned y, bool* highIsFirst, bool* lowIsFirst)                                \
    {                                                                                               \
        *highIsFirst = static_cast<sign short>(x >> 16) relation static_cast<sign short>(y >> 16);  \
        *lowIsFirst = static_cast<sign short>(x) relation static_cast<sign short>(y);               \
        return __v##which##letter##2(x, y);                                                         \
    }
WARPDESK_EMU_DPX(min, least, <=)
WARPDESK_EMU_DPX(max, most, >=)

#undef WARPDESK_EMU_FIELDWISE
#undef WARPDESK_EMU_OF_1
#undef WARPDESK_EMU_OF_2
#undef WARPDESK_EMU_OF_3
#undef WARPDESK_EMU_COMPARISON
#undef WARPDESK_EMU_SIGNED_OR_NOT
#undef WARPDESK_EMU_PACKED
#undef WARPDESK_EMU_DPX
#undef WARPDESK_EMU_DPX_ANY
#undef WARPDESK_EMU_DPX_SIGNED
#undef WARPDESK_EMU_DPX_CHOICE
