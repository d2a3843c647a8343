#pragma once

#include "core/base/json.h"
#include "core/card/limiter.h"

// What the emulator says of one launch, besides its time.
namespace warpdesk {

// What makes a line costly. kernels/emulator/estimates/estimate.h says what `actual` and `ideal` mean for each.
enum class CostCause {
    Traffic,
    RepeatedLoads,
    SharedTraffic,
    UncoalescedLoad,
    UncoalescedStore,
    BankConflicts,
    GlobalAtomics,
    SharedAtomics,
    Divergence,
    Arithmetic,
    SlowFunctions,
    DoublePrecision,
    Waiting,
};
constexpr auto namesOf(CostCause /*tag*/)
{
    using enum CostCause;
    return enumNames<CostCause>({{Traffic, "traffic"}, {RepeatedLoads, "repeated-loads"},
        {SharedTraffic, "shared-traffic"}, {UncoalescedLoad, "uncoalesced-load"},
        {UncoalescedStore, "uncoalesced-store"}, {BankConflicts, "bank-conflicts"}, {GlobalAtomics, "global-atomics"},
        {SharedAtomics, "shared-atomics"}, {Divergence, "divergence"}, {Arithmetic, "arithmetic"},
        {SlowFunctions, "slow-functions"}, {DoublePrecision, "double-precision"}, {Waiting, "waiting"}});
}

struct CostlyLine {
    QString file; // as the compiler was given it
    int line = 0;
    CostCause cost = CostCause::Traffic;
    double share = 0; // of the launch's time
    double actual = 0;
    double ideal = 0;

    bool operator==(const CostlyLine&) const = default;

    static void fields(auto& self, auto&& field)
    {
        field("file", self.file);
        field("line", self.line);
        field("cost", self.cost);
        field("share", self.share);
        field("actual", self.actual);
        field("ideal", self.ideal);
    }
};

struct LaunchEstimate {
    // The range that is meant to hold the true time 8 times in 10
    std::chrono::nanoseconds low{};
    std::chrono::nanoseconds high{};
    Limiter limiter = Limiter::Launch;
    QString unknown = {}; // what the model has no rate for. Then the launch has no time, and the rest means nothing
    QList<CostlyLine> lines = {}; // the costliest first

    bool operator==(const LaunchEstimate&) const = default;

    static void fields(auto& self, auto&& field)
    {
        field("lowSeconds", self.low);
        field("highSeconds", self.high);
        field("limiter", self.limiter);
        field("unknown", self.unknown, json::WhenSet{});
        field("lines", self.lines, json::WhenSet{});
    }
};

} // namespace warpdesk
