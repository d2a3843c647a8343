// SPDX-License-Identifier: MIT
#include "estimates/pipeline.h"

#include "estimates/caches.h"
#include "estimates/registers.h"

#include <algorithm>
#include <utility>

namespace warpdesk_emu::estimates {
namespace {

using Kind = OperationKind;
using Effect = Routine::Effect;

// In cycles. These have changed little since Volta.
constexpr double arithmeticLatency = 4.5;
constexpr double issueInterval = 1.6; // most units take half of a warp in a cycle
constexpr double specialLatency = 20;
constexpr double tensorInterval = 10; // in instructions
constexpr double latencyForLine = 7; // the more lines a request has, the further away is the furthest
constexpr double predicateLatency = 9; // more than other results, before a branch can use it
constexpr double branchLatency = 18;
constexpr double barrierLatency = 12;
constexpr double barrierLatencyForWarp = 2;
constexpr double turnoverLatency = 300; // from one block's end until the next is under way in its place
constexpr float startInstructions = 5; // to read its indices and parameters, and to exit
// nvcc unrolls, four to sixteen times, a loop that has a constant step and no branch within it, and then starts several
// turns' loads together.
constexpr unsigned turnsUnrolled = 5;
constexpr float unrolledOverhead = 0.25;
constexpr float sharedConditions = 0.6F; // nvcc keeps predicates, where a CPU has to compare again
constexpr float needlessAddressSums = 0.7F; // the share of those before a shared access that a GPU does without
constexpr std::size_t mostLoadsInFlight = 16; // each needs a register

// Within a stretch of code with no branch, the compiler starts each instruction as soon as its operands allow.
class WarpPipeline {
public:
    WarpPipeline(const BlockRun& run, const CardModel& card, LineCounters& lines)
        : m_run(run)
        , m_card(card)
        , m_lines(lines)
    {
    }

    // Raises each phase's length to this warp's.
    void issue(WarpRun& warp, std::vector<Latency>& phases)
    {
        m_laneCount = warp.laneCount;
        Latency length;
        for (Step& step : warp.steps) {
            const Latency before = m_clock;
            issue(step, &step == &warp.steps.front());
            length.cached += step.weight * (m_clock.cached - before.cached);
            length.uncached += step.weight * (m_clock.uncached - before.uncached);
            if (!step.site->hasBarrier && &step != &warp.steps.back())
                continue;
            phases.resize(std::max<std::size_t>(phases.size(), step.phase + 1));
            phases[step.phase] = later(phases[step.phase], std::exchange(length, {}));
        }
    }

private:
    void issue(Step& step, bool isFirst)
    {
        m_step = &step;
        if (step.site->operations.empty()) { // the runtime's access, for the call that has just been issued
            step.addressOrigin = m_call.addressOrigin;
            step.operandOrigin = m_call.operandOrigin;
            m_callLatency = arrival({});
            if (step.direction == Direction::Load && step.space != MemorySpace::None)
                m_lastLoad = later(m_lastLoad, arrival(m_stretchStart));
            return;
        }
        if (std::exchange(m_hasBranched, false))
            followBranch(*step.site);
        if (isFirst)
            count(step.site->operations.back(), Counter::Integers, startInstructions);
        for (const Operation& operation : step.site->operations)
            issue(operation);
    }

    void followBranch(const CodeSite& target)
    {
        m_turns = std::exchange(m_branchTarget, &target) == &target && m_isCounted ? m_turns + 1 : 0;
        if (m_turns % turnsUnrolled == 0)
            m_stretchStart = m_clock = later(m_clock, m_condition + predicateLatency) + branchLatency;
        else
            m_stretchStart = later(m_stretchStart, m_condition);
    }

    void issue(const Operation& operation)
    {
        const Registers::Value operands = m_values.operandsOf(operation);
        if (operation.kind == Kind::Move)
            return m_values.set(operation, operands);
        const Latency ready = finish(operation, later(operands.ready, m_stretchStart));
        // A branch learns from its condition whether it closes a counted loop.
        const bool testsCounter
            = operation.kind == Kind::Compare && m_values.hasOperandMadeBy(operation, Kind::Increment);
        // A GPU's integers have 32 bits, but it has instructions that make an address from one. So only a value that
        // has been shifted, masked or divided in 64 bits counts as wide.
        const bool isWide = operation.isWide && (operands.isWide || operation.kind == Kind::Integer);
        if (isWide)
            count(operation, Counter::Integers, operation.kind == Kind::IntegerMultiply ? 2 : 1);
        m_values.set(operation,
            {ready, testsCounter ? Kind::Increment : operation.kind, originOf(operation, operands.origin), isWide});
    }

    [[nodiscard]] Origin originOf(const Operation& operation, Origin sources) const
    {
        if (operation.kind == Kind::Access)
            return m_step->laneCount > 0 ? Origin::Memory : Origin::Constants;
        const bool isIndex = operation.kind == Kind::Increment || operation.routine != nullptr;
        return isIndex ? std::max(sources, Origin::Indices) : sources;
    }

    Latency finish(const Operation& operation, Latency start)
    {
        switch (operation.kind) {
        case Kind::Access:
            return access(operation, start);
        case Kind::Store:
            return store(operation, start);
        case Kind::Local:
            count(operation, Counter::OtherPasses, 1);
            if (operation.isStore) // a multiprocessor's threads together seldom have room in L1
                m_lines[operation.line][Counter::L2StoreWork]
                    += m_step->weight * storeWorkForSector * lineBytes / sectorBytes;
            return wait(operation, start, 1) + m_card.l1LatencyCycles;
        case Kind::Intrinsic:
        case Kind::Call:
            return call(operation, start);
        case Kind::Branch:
            return branch(operation, start);
        case Kind::Increment:
        case Kind::Compare:
            return overhead(operation, start);
        case Kind::IntegerAdd:
            return m_values.takeProduct(operation, Kind::IntegerMultiply)
                ? start
                : calculate(operation, start, Counter::Integers);
        case Kind::FloatAdd:
            return add(operation, start, Kind::FloatMultiply, Counter::Floats);
        case Kind::DoubleAdd:
            return add(operation, start, Kind::DoubleMultiply, Counter::Doubles);
        case Kind::Float:
        case Kind::FloatMultiply:
            return calculate(operation, start, Counter::Floats);
        case Kind::Double:
        case Kind::DoubleMultiply:
            return calculate(operation, start, Counter::Doubles);
        default:
            return calculate(operation, start, Counter::Integers);
        }
    }

    Latency branch(const Operation& operation, Latency start)
    {
        m_condition = start;
        m_hasBranched = !m_step->site->isPredicated;
        m_isCounted = m_values[flagsRegister].madeBy == Kind::Increment;
        if (m_hasBranched)
            return overhead(operation, start);
        Counters& counters = m_lines[operation.line];
        counters[Counter::Instructions] += m_step->weight * m_step->idleInstructions;
        counters[Counter::ActiveLanes] += m_step->weight * m_step->idleInstructions * m_laneCount;
        counters[Counter::OtherPasses] += m_step->weight * m_step->idleRequests;
        m_stretchStart = later(m_stretchStart, start);
        return wait(operation, start, m_step->idleInstructions);
    }

    [[nodiscard]] double latencyOf(Counter unit) const
    {
        return unit == Counter::Doubles ? m_card.doubleLatencyCycles : arithmeticLatency;
    }

    Latency add(const Operation& operation, Latency start, Kind multiply, Counter unit)
    {
        const std::optional<Latency> fused = m_values.takeProduct(operation, multiply);
        if (!fused)
            return calculate(operation, start, unit);
        const auto end = [&](double operands, double product) {
            return operands > product ? operands + latencyOf(unit) : product;
        };
        wait(operation, start + -latencyOf(unit), 0);
        return {end(start.cached, fused->cached), end(start.uncached, fused->uncached)};
    }

    Latency calculate(const Operation& operation, Latency start, Counter unit)
    {
        count(operation, unit, 1);
        return wait(operation, start, 1) + latencyOf(unit);
    }

    Latency overhead(const Operation& operation, Latency start)
    {
        const float share = m_step->site->isPredicated ? sharedConditions : m_turns > 0 ? unrolledOverhead : 1;
        count(operation, Counter::Integers, share);
        return wait(operation, start, share) + share * arithmeticLatency;
    }

    // When the step's request would be answered.
    [[nodiscard]] Latency arrival(Latency start) const
    {
        const Step& step = *m_step;
        start = start + 2 * step.passes + (step.level == Level::L1 ? 0 : latencyForLine * (step.lines - 1));
        if (step.space == MemorySpace::Shared || step.space == MemorySpace::Constant)
            return start + m_card.sharedLatencyCycles;
        if (step.space == MemorySpace::Host)
            return start + m_card.copySeconds * m_card.clockHertz / 2;
        if (step.level == Level::Beyond)
            return {start.cached + m_card.l2LatencyCycles, start.uncached + m_card.memoryLatencyCycles};
        return start + (step.level == Level::L2 ? m_card.l2LatencyCycles : m_card.l1LatencyCycles);
    }

    Latency access(const Operation& operation, Latency start)
    {
        const Step& step = *m_step;
        const bool isShared = step.space == MemorySpace::Shared;
        // A GPU needs no sum to find a shared array, nor any address for an access that has been merged.
        if ((isShared || step.isMerged) && m_values[operation.sources.back()].madeBy == Kind::IntegerAdd)
            count(operation, Counter::Integers, -needlessAddressSums);
        if (step.direction == Direction::Store) {
            m_storeSpace = step.space;
            if (step.space != MemorySpace::None)
                count(operation, std::nullopt, 1);
            return m_values[loadedRegister].ready;
        }
        if (step.space == MemorySpace::None)
            return step.isMerged ? m_lastLoad : Latency{};
        if (step.space == MemorySpace::Constant) {
            if (m_values[operation.sources.back()].origin == Origin::Constants) // then it is an operand
                return {};
            m_lines[operation.line][Counter::ConstantCycles] += step.weight * step.passes;
        }
        // A load cannot go ahead of a store that may be to the same place.
        if (isShared || !m_run.assumesNoAliasing)
            start = later(start, isShared ? m_lastSharedStore : m_lastGlobalStore);
        Latency& oldest = m_loads[m_loadCount++ % mostLoadsInFlight];
        count(operation, std::nullopt, 1);
        return m_lastLoad = oldest = arrival(wait(operation, later(start, oldest), 1));
    }

    Latency store(const Operation& operation, Latency start)
    {
        if (m_storeSpace == MemorySpace::None)
            return start;
        return (m_storeSpace == MemorySpace::Shared ? m_lastSharedStore : m_lastGlobalStore)
            = wait(operation, start, 1);
    }

    Latency call(const Operation& operation, Latency start)
    {
        const Routine& routine = *operation.routine;
        count(operation, Counter::Floats, routine.floats);
        const bool sharesDivisor = m_values[operation.sources[1]].origin == Origin::Constants;
        count(operation, Counter::Integers, routine.integers + (sharesDivisor ? 0 : routine.reciprocal));
        count(operation, Counter::Doubles, routine.doubles);
        count(operation, Counter::Specials, routine.specials);
        count(operation, Counter::OtherPasses, routine.shuffles);
        if (routine.instructions() > 3)
            m_lines[operation.line][Counter::RoutineInstructions] += m_step->weight * routine.instructions();
        m_call = {m_values[operation.sources.front()].origin, m_values[operation.sources.back()].origin};
        start = wait(operation, start, routine.instructions());
        if (routine.effect == Effect::Atomic || routine.effect == Effect::Fetch)
            return start + m_callLatency;
        if (routine.effect == Effect::Tensor) { // its fragments come by pointer, so it is taken to need the latest
            m_lines[operation.line][Counter::TensorSteps] += m_step->weight;
            return wait(operation, later(start, m_lastLoad), tensorInterval);
        }
        if (routine.effect == Effect::Barrier)
            m_stretchStart = m_clock
                = m_clock + barrierLatency + barrierLatencyForWarp * static_cast<double>(m_run.warps.size());
        if (routine.effect == Effect::Fence)
            m_stretchStart = m_clock = m_clock + 2 * m_card.l2LatencyCycles;
        // About half of a routine's arithmetic is one chain.
        const Latency end = start + arithmeticLatency * (routine.floats + routine.integers) / 2
            + m_card.doubleLatencyCycles * routine.doubles + specialLatency * routine.specials
            + m_card.sharedLatencyCycles * routine.shuffles;
        if (routine.hasBranch()) {
            m_stretchStart = wait(operation, end, 0);
            m_branchTarget = nullptr;
        }
        return end;
    }

    // The warp issues in order.
    Latency wait(const Operation& operation, Latency start, double instructions)
    {
        const double before = m_clock.uncached;
        m_clock = later(m_clock + issueInterval * instructions, start);
        m_lines[operation.line][Counter::WaitCycles] += m_step->weight * (m_clock.uncached - before);
        return start;
    }

    // A load or a store has no unit here, since its request has been counted.
    void count(const Operation& operation, std::optional<Counter> unit, float instructions)
    {
        Counters& counters = m_lines[operation.line];
        const double weighted = m_step->weight * instructions;
        const auto active = static_cast<unsigned>(__builtin_popcount(m_step->lanes));
        counters[Counter::Instructions] += weighted;
        counters[Counter::ActiveLanes] += weighted * active;
        counters[Counter::IdleLanes] += weighted * (m_laneCount - active);
        if (unit)
            counters[*unit] += weighted;
    }

    const BlockRun& m_run;
    const CardModel& m_card;
    LineCounters& m_lines;
    unsigned m_laneCount = 0;
    const Step* m_step = nullptr;

    Registers m_values;
    Latency m_clock;
    Latency m_stretchStart;

    bool m_hasBranched = false;
    bool m_isCounted = false; // the branch's condition is on a variable that has a constant step
    Latency m_condition;
    const CodeSite* m_branchTarget = nullptr;
    unsigned m_turns = 0; // of a loop that has no other branch

    std::array<Latency, mostLoadsInFlight> m_loads{};
    std::size_t m_loadCount = 0;
    Latency m_lastLoad;
    MemorySpace m_storeSpace = MemorySpace::None;
    Latency m_lastSharedStore;
    Latency m_lastGlobalStore;
    struct {
        Origin addressOrigin;
        Origin operandOrigin;
    } m_call{};
    // The access of an atomic or a fetch comes as the step after its call, so a call takes as long as the last one did.
    Latency m_callLatency = Latency{} + m_card.l2LatencyCycles;
};

} // namespace

Latency issueInstructions(BlockRun& run, const CardModel& card, LineCounters& lines)
{
    std::vector<Latency> phases;
    for (WarpRun& warp : run.warps)
        WarpPipeline(run, card, lines).issue(warp, phases);
    Latency length = Latency{} + turnoverLatency;
    for (const Latency& phase : phases)
        length = length + phase;
    return length;
}

} // namespace warpdesk_emu::estimates
