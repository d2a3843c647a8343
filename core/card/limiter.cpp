#include "core/card/limiter.h"

#include "core/base/tr.h"

namespace warpdesk {

QString limiterWords(Limiter limiter)
{
    switch (limiter) {
    case Limiter::MemoryTraffic:
        return Tr::tr("memory traffic");
    case Limiter::Uncoalesced:
        return Tr::tr("uncoalesced accesses");
    case Limiter::BankConflicts:
        return Tr::tr("bank conflicts");
    case Limiter::Atomics:
        return Tr::tr("atomics on few addresses");
    case Limiter::Divergence:
        return Tr::tr("divergence");
    case Limiter::Arithmetic:
        return Tr::tr("arithmetic");
    case Limiter::DoublePrecision:
        return Tr::tr("double precision");
    case Limiter::TooLittleParallelWork:
        return Tr::tr("too little parallel work");
    case Limiter::Launch:
        return Tr::tr("the launch");
    }
    return {};
}

} // namespace warpdesk
