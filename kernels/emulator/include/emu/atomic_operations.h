// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// The atomics are out of line, so that no sanitizer sees them as plain accesses.
namespace warpdesk_emu {

enum class AtomicOperation : unsigned char { Add, Exchange, Min, Max, Increment, Decrement, And, Or, Xor };

// Defined for the types that CUDA has them for. Each gives the old value.
template <AtomicOperation operation, typename Value>
Value atomicUpdate(Value* address, Value operand);
template <typename Value>
Value atomicCompareAndSwap(Value* address, Value expected, Value desired);

} // namespace warpdesk_emu

// clang-format off
#define WARPDESK_EMU_INTEGER_ATOMIC(entry, name, operation) \
    entry(name, operation, int) entry(name, operation, unsigned) entry(name, operation, unsigned long long)
#define WARPDESK_EMU_ATOMICS(entry) \
    WARPDESK_EMU_INTEGER_ATOMIC(entry, atomicAdd, Add) entry(atomicAdd, Add, float) entry(atomicAdd, Add, double) \
    WARPDESK_EMU_INTEGER_ATOMIC(entry, atomicExch, Exchange) entry(atomicExch, Exchange, float) \
    WARPDESK_EMU_INTEGER_ATOMIC(entry, atomicMin, Min) entry(atomicMin, Min, long long) \
    WARPDESK_EMU_INTEGER_ATOMIC(entry, atomicMax, Max) entry(atomicMax, Max, long long) \
    WARPDESK_EMU_INTEGER_ATOMIC(entry, atomicAnd, And) entry(atomicAnd, And, long long) \
    WARPDESK_EMU_INTEGER_ATOMIC(entry, atomicOr, Or) entry(atomicOr, Or, long long) \
    WARPDESK_EMU_INTEGER_ATOMIC(entry, atomicXor, Xor) entry(atomicXor, Xor, long long) \
    entry(atomicInc, Increment, unsigned) entry(atomicDec, Decrement, unsigned)
#define WARPDESK_EMU_SWAPPABLE(entry) entry(int) entry(unsigned) entry(unsigned long long) entry(unsigned short)
// clang-format on
