// SPDX-License-Identifier: MIT
#include "emu/ordered_atomics.h"

#include "runtime/block_runner.h"
#include "runtime/checks.h"
#include "runtime/memory.h"

#include <algorithm>

namespace warpdesk_emu::ordered {
namespace {

using checks::Use;

// The checks count every atomic as acquiring, and as releasing only after a fence.
void check(Span span, Use use, int order, Site site)
{
    if (checks::isChecking && order != __ATOMIC_RELAXED && order != __ATOMIC_CONSUME && order != __ATOMIC_ACQUIRE)
        checks::fence();
    if (checks::isChecking || (checks::areOn && !isOnDevice))
        checks::access(span, use, site);
}

// A thread that keeps finding what it found before, in one place or in a few, may be waiting for another of its block.
void noteSeen(const void* address, unsigned long long value, Site site)
{
    struct Sight {
        const void* address;
        unsigned long long value;
    };
    static thread_local std::array<Sight, 8> sights{};
    static thread_local unsigned places = 0;
    static thread_local unsigned repeats = 0;
    static thread_local unsigned changes = 0;
    if (!isOnDevice)
        return;
    auto* const known
        = std::find_if(sights.begin(), sights.end(), [&](const Sight& sight) { return sight.address == address; });
    if (known == sights.end()) {
        sights[places++ % sights.size()] = {address, value};
        if (places % 1024 == 0) // a wait on more places than are remembered must give way too
            runner().pause(Pause::ToSpin, site);
    } else if (std::exchange(known->value, value) == value) {
        if (++repeats % 8 == 0)
            runner().pause(Pause::ToSpin, site);
    } else if (threadsAreScheduled && ++changes % 16 == 0) {
        // A block whose only waits are spins, as at a cuda::barrier, would otherwise seem to have hung.
        runner().pause(Pause::ToConverge, site);
    }
}

// False for an address that the checks have yet to judge.
template <typename Word>
bool holdsZero(const Word* address)
{
    const Allocation* allocation = checks::isChecking ? memory().findLive(address) : nullptr;
    return allocation != nullptr && allocation->span.contains(Span{addressOf(address), sizeof(Word)})
        && __atomic_load_n(address, __ATOMIC_RELAXED) == 0;
}

template <typename Word>
Word updated(AtomicOperation operation, Word old, Word operand)
{
    switch (operation) {
    case AtomicOperation::Add:
        return static_cast<Word>(old + operand);
    case AtomicOperation::And:
        return old & operand;
    case AtomicOperation::Or:
        return old | operand;
    case AtomicOperation::Xor:
        return old ^ operand;
    default:
        return operand;
    }
}

} // namespace

template <typename Word>
Word loadWord(const Word* address)
{
    const Site site = WARPDESK_EMU_OWN_CALLER;
    check({addressOf(address), sizeof(Word)}, Use::AtomicOther, __ATOMIC_ACQUIRE, site);
    const Word value = __atomic_load_n(address, __ATOMIC_SEQ_CST);
    noteSeen(address, value, site);
    return value;
}

template <typename Word>
Word updateWord(Word* address, AtomicOperation operation, Word operand, int order)
{
    const Site site = WARPDESK_EMU_OWN_CALLER;
    // To the checks a swap needs no old value, and brings a fence. A relaxed store over a zero flag must bring none.
    const bool isSwap = operation == AtomicOperation::Exchange && (order != __ATOMIC_RELAXED || !holdsZero(address));
    const Use use = isSwap                                  ? Use::AtomicSwap
        : operation == AtomicOperation::Add && operand != 0 ? Use::AtomicCount
                                                            : Use::AtomicOther;
    check({addressOf(address), sizeof(Word)}, use, order, site);
    Word old = __atomic_load_n(address, __ATOMIC_RELAXED);
    while (!__atomic_compare_exchange_n(
        address, &old, updated(operation, old, operand), true, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED)) { }
    if (updated(operation, old, operand) == old)
        noteSeen(address, old, site);
    return old;
}

template <typename Word>
Word compareAndSwapWord(Word* address, Word expected, Word desired, int order)
{
    const Site site = WARPDESK_EMU_OWN_CALLER;
    check({addressOf(address), sizeof(Word)}, Use::AtomicCompare, order, site);
    const Word old = __sync_val_compare_and_swap(address, expected, desired);
    if (old != expected || old == desired)
        noteSeen(address, old, site);
    return old;
}

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type
#define WARPDESK_EMU_WORD(Word)                                  \
    template Word loadWord(const Word*);                         \
    template Word updateWord(Word*, AtomicOperation, Word, int); \
    template Word compareAndSwapWord(Word*, Word, Word, int);
// NOLINTEND(bugprone-macro-parentheses)
WARPDESK_EMU_WORD(unsigned char)
WARPDESK_EMU_WORD(unsigned short)
WARPDESK_EMU_WORD(unsigned)
WARPDESK_EMU_WORD(unsigned long long)

} // namespace warpdesk_emu::ordered
