// SPDX-License-Identifier: MIT
#include "emu/atomic_operations.h"
#include "runtime/block_runner.h"
#include "runtime/checks.h"

#include <algorithm>
#include <utility>

namespace warpdesk_emu {
namespace {

template <AtomicOperation operation, typename Value>
Value updated(Value old, Value operand)
{
    if constexpr (operation == AtomicOperation::Add && std::is_integral_v<Value>)
        return static_cast<Value>(static_cast<std::make_unsigned_t<Value>>(old) + operand);
    else if constexpr (operation == AtomicOperation::Add)
        return old + operand;
    else if constexpr (operation == AtomicOperation::Min)
        return std::min(old, operand);
    else if constexpr (operation == AtomicOperation::Max)
        return std::max(old, operand);
    else if constexpr (operation == AtomicOperation::Increment)
        return old >= operand ? 0 : old + 1;
    else if constexpr (operation == AtomicOperation::Decrement)
        return old == 0 || old > operand ? operand : old - 1;
    else if constexpr (operation == AtomicOperation::And)
        return old & operand;
    else if constexpr (operation == AtomicOperation::Or)
        return old | operand;
    else if constexpr (operation == AtomicOperation::Xor)
        return old ^ operand;
    else
        return operand;
}

template <AtomicOperation operation, typename Value>
checks::Use useOf(Value operand)
{
    if (operation == AtomicOperation::Exchange)
        return checks::Use::AtomicSwap;
    const bool counts = operation == AtomicOperation::Increment || operation == AtomicOperation::Decrement
        || (operation == AtomicOperation::Add && operand != 0);
    return counts ? checks::Use::AtomicCount : checks::Use::AtomicOther;
}

// A thread whose atomics keep changing nothing at one address may be waiting for another of its block.
void noteUnchanged(const void* address, Site site)
{
    if (isOnDevice && runner().countUnchanged(address) % 8 == 7)
        runner().pause(Pause::ToSpin, site);
}

} // namespace

template <AtomicOperation operation, typename Value>
Value atomicUpdate(Value* address, Value operand)
{
    if (checks::isChecking || (checks::areOn && !isOnDevice))
        checks::access({addressOf(address), sizeof(Value)}, useOf<operation>(operand), WARPDESK_EMU_OWN_CALLER);
    Value old{};
    __atomic_load(address, &old, __ATOMIC_RELAXED);
    Value desired{};
    do
        desired = updated<operation>(old, operand);
    while (!__atomic_compare_exchange(address, &old, &desired, true, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED));
    const bool mayBePolling
        = operation == AtomicOperation::Exchange || operation == AtomicOperation::Or || operand == 0;
    if (mayBePolling && desired == old)
        noteUnchanged(address, WARPDESK_EMU_CALLER);
    return old;
}

template <typename Value>
Value atomicCompareAndSwap(Value* address, Value expected, Value desired)
{
    // To the estimates, one that changes nothing is like any other atomic, since it makes no rival try again.
    const bool isIdle = checks::isChecking && !checks::areOn && (expected == desired || *address != expected);
    if (checks::isChecking || (checks::areOn && !isOnDevice))
        checks::access({addressOf(address), sizeof(Value)},
            isIdle ? checks::Use::AtomicSwap : checks::Use::AtomicCompare, WARPDESK_EMU_OWN_CALLER);
    const Value old = __sync_val_compare_and_swap(address, expected, desired);
    if (old != expected || old == desired)
        noteUnchanged(address, WARPDESK_EMU_CALLER);
    return old;
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define WARPDESK_EMU_UPDATE(name, operation, Value) \
    template Value atomicUpdate<AtomicOperation::operation>(Value*, Value);
#define WARPDESK_EMU_SWAP(Value) template Value atomicCompareAndSwap(Value*, Value, Value);
// NOLINTEND(bugprone-macro-parentheses)
WARPDESK_EMU_ATOMICS(WARPDESK_EMU_UPDATE)
WARPDESK_EMU_SWAPPABLE(WARPDESK_EMU_SWAP)

void fence()
{
    std::atomic_thread_fence(std::memory_order_seq_cst);
    if (checks::isChecking)
        checks::fence();
}

} // namespace warpdesk_emu
