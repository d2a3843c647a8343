// SPDX-License-Identifier: MIT
#include "emu/narrow_formats.h"
#include "runtime/block_runner.h"
#include "runtime/checks.h"

namespace warpdesk_emu {

template <typename Format, typename Bits>
Bits atomicAddNarrow(Bits* address, Bits operand)
{
    if (checks::isChecking || (checks::areOn && !isOnDevice))
        checks::access({addressOf(address), sizeof(Bits)}, checks::Use::AtomicCount, WARPDESK_EMU_CALLER);
    Bits old = __atomic_load_n(address, __ATOMIC_RELAXED);
    Bits sum = 0;
    do {
        sum = 0;
        for (unsigned shift = 0; shift < 8 * sizeof(Bits); shift += 16)
            sum |= unsigned{Format::narrow(Format::widen(old >> shift) + Format::widen(operand >> shift))} << shift;
    } while (!__atomic_compare_exchange_n(address, &old, sum, true, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED));
    return old;
}

template unsigned short atomicAddNarrow<Binary16>(unsigned short*, unsigned short);
template unsigned short atomicAddNarrow<Bfloat16>(unsigned short*, unsigned short);
template unsigned atomicAddNarrow<Binary16>(unsigned*, unsigned);
template unsigned atomicAddNarrow<Bfloat16>(unsigned*, unsigned);

} // namespace warpdesk_emu
