// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "../device_launch_parameters.h"
#include "address_spaces.h"
#include "async_copies.h"
#include "config.h"
#include "ordered_atomics.h"
#include "tensor_cores.h"
#include "waiting.h"

#include <type_traits>

// What the driver's translation of inline PTX calls. A register's value travels as 64 bits, whatever its type.
namespace warpdesk_emu::ptx {

using Bits = unsigned long long;

constexpr int architecture = __WARPDESK_EMU_ARCH__;

// It outlives one asm statement, since a long addition is often written as several.
inline thread_local Bits carry = 0;

// Whether nvcc accepts such an operand for the constraint.
template <char constraint, typename Operand, typename Value = std::decay_t<Operand>>
constexpr bool fits = constraint == 'n'
    ? !std::is_floating_point_v<Value>
    : std::is_scalar_v<Value> && std::is_floating_point_v<Value> == (constraint == 'f' || constraint == 'd')
        && sizeof(Value)
            == (constraint == 'h'                            ? 2
                    : constraint == 'r' || constraint == 'f' ? 4
                                                             : 8);

template <typename Value>
WARPDESK_EMU_INLINE Bits bits(Value value)
{
    if constexpr (std::is_floating_point_v<Value>) {
        std::conditional_t<sizeof value == 4, unsigned, Bits> word;
        __builtin_memcpy(&word, &value, sizeof word);
        return word;
    } else {
        return (Bits)value; // of an integer, an enumerator or a pointer
    }
}

template <typename Value>
WARPDESK_EMU_INLINE Value as(Bits bits)
{
    if constexpr (std::is_floating_point_v<Value>) {
        const std::conditional_t<sizeof(Value) == 4, unsigned, Bits> word = bits;
        Value value;
        __builtin_memcpy(&value, &word, sizeof value);
        return value;
    } else {
        return (Value)bits;
    }
}

template <typename Register>
WARPDESK_EMU_INLINE void set(Register& target, Bits bits)
{
    target = as<std::remove_cv_t<Register>>(bits);
}

template <typename Word, int count>
struct Words {
    Word at[count];
};

template <typename Value>
WARPDESK_EMU_INLINE Value* aligned(void* address)
{
#if defined(__WARPDESK_EMU_DEBUG__) || defined(__WARPDESK_EMU_CHECKED__)
    if (reinterpret_cast<size_t>(address) % sizeof(Value) != 0)
        checkAlignment(address, sizeof(Value));
#endif
    return static_cast<Value*>(address);
}

// For accesses that other threads are meant to see at once.
Bits loadVolatile(const void* address, size_t bytes);
void storeVolatile(void* address, size_t bytes, Bits value);

template <typename Integer>
WARPDESK_EMU_INLINE Integer clamp(Integer value, Integer lowest, Integer highest)
{
    return value < lowest ? lowest : value > highest ? highest : value;
}

// Whether a + b + carryIn passes `width` bits.
WARPDESK_EMU_INLINE Bits carryOf(Bits a, Bits b, Bits carryIn, unsigned width)
{
    return ((a & b) | ((a | b) & ~(a + b + carryIn))) >> (width - 1) & 1;
}

WARPDESK_EMU_INLINE Bits lookUpBits(Bits a, Bits b, Bits c, Bits table)
{
    Bits result = 0;
    for (unsigned row = 0; row < 8; ++row)
        result |= table >> row & 1 ? (row & 4 ? a : ~a) & (row & 2 ? b : ~b) & (row & 1 ? c : ~c) : 0;
    return result;
}

Bits extractField(Bits value, unsigned char start, unsigned char length, unsigned width, bool isSigned);
Bits insertField(Bits field, Bits value, unsigned char start, unsigned char length);
Bits permuteBytes(unsigned low, unsigned high, unsigned selectors);
Bits dotOfBytes(unsigned a, bool isASigned, unsigned b, bool isBSigned);

enum class Rounding : unsigned char { Nearest, NearestAway, TowardZero, Down, Up };

// Of f16 and bf16, which are worked on as doubles.
double decode(Element format, Bits bits);
// To those, tf32 or f32.
Bits encode(Element format, double value, Rounding rounding = Rounding::Nearest);
// Gives a * b + c, so that rounding it to a narrow format is as if it were exact.
double fuse(double a, double b, double c);

template <typename Real>
WARPDESK_EMU_INLINE Real flush(Real value, double leastNormal)
{
    return value < leastNormal && value > -leastNormal ? value * 0 : value;
}

template <typename Real>
WARPDESK_EMU_INLINE Real saturate(Real value)
{
    return value > 1 ? 1 : value > 0 ? value : 0;
}

template <typename Real>
WARPDESK_EMU_INLINE Real rectify(Real value)
{
    return value <= 0 ? 0 : value;
}

// -0 counts as less than +0.
template <typename Real>
WARPDESK_EMU_INLINE Real least(Real a, Real b, bool keepsNan)
{
    if (a != a || b != b)
        return (a != a) == keepsNan ? a : b;
    return a < b || (a == b && __builtin_signbit(a)) ? a : b;
}

// Of a whole number, which may be out of range. NaN gives zero, or the top bit if either side has 64 bits.
template <typename Integer>
WARPDESK_EMU_INLINE Integer toInteger(double whole, bool isWide)
{
    constexpr Bits topBit = Bits(1) << (8 * sizeof(Integer) - 1);
    constexpr auto lowest = static_cast<Integer>(std::is_signed_v<Integer> ? topBit : 0);
    constexpr auto highest = static_cast<Integer>(~lowest);
    if (whole != whole)
        return static_cast<Integer>(isWide ? topBit : 0);
    return whole <= lowest ? lowest : whole >= static_cast<double>(highest) ? highest : static_cast<Integer>(whole);
}

// A GPU has one NaN for all its results.
WARPDESK_EMU_INLINE Bits result(float value)
{
    return value != value ? 0x7FFFFFFF : bits(value);
}

enum class ShuffleMode : unsigned char { Up, Down, Butterfly, Index };

// The lane to read from, or -1 if that is out of range.
int shuffleSource(ShuffleMode mode, unsigned lane, unsigned bounds);

WARPDESK_EMU_INLINE unsigned threadInBlock()
{
    return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
}

unsigned processorCount();
unsigned processorIndex();
unsigned dynamicSharedBytes();

// In whole warps, as barriers count.
WARPDESK_EMU_INLINE unsigned wholeBlock()
{
    return (blockDim.x * blockDim.y * blockDim.z + 31) / 32 * 32;
}

WARPDESK_EMU_INLINE void requireWholeBlock(unsigned threads)
{
    if (threads != wholeBlock())
        refuse("the PTX instruction bar.red for only some of a block's threads");
}

// Barrier 0 is also that of __syncthreads().
WARPDESK_EMU_INLINE void arriveAtBarrier(unsigned name, unsigned threads, bool waits)
{
    if (name != 0 || threads != wholeBlock())
        arriveAtNamedBarrier(name, threads, waits);
    else if (waits)
        waitAtBarrier();
    else
        refuse("the PTX instruction bar.arrive for barrier 0 and a whole block");
}

} // namespace warpdesk_emu::ptx
