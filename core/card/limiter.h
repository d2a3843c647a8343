#pragma once

#include "core/base/enum_names.h"

#include <QString>

namespace warpdesk {

// What holds a kernel back most, in an estimate. The names are the emulator's `limiterIds`.
enum class Limiter {
    MemoryTraffic,
    Uncoalesced,
    BankConflicts,
    Atomics,
    Divergence,
    Arithmetic,
    DoublePrecision,
    TooLittleParallelWork,
    Launch,
};
constexpr auto namesOf(Limiter /*tag*/)
{
    using enum Limiter;
    return enumNames<Limiter>({{MemoryTraffic, "memory-traffic"}, {Uncoalesced, "uncoalesced"},
        {BankConflicts, "bank-conflicts"}, {Atomics, "atomics"}, {Divergence, "divergence"}, {Arithmetic, "arithmetic"},
        {DoublePrecision, "double-precision"}, {TooLittleParallelWork, "too-little-parallel-work"},
        {Launch, "launch"}});
}

// Returns words that can follow "limited by", such as "bank conflicts".
[[nodiscard]] QString limiterWords(Limiter limiter);

} // namespace warpdesk
