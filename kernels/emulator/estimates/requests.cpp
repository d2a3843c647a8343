// SPDX-License-Identifier: MIT
#include "estimates/requests.h"

#include "runtime/memory.h"

#include <algorithm>
#include <unordered_map>

namespace warpdesk_emu::estimates {
namespace {

constexpr unsigned widestRequest = 16;
// How many steps away nvcc may find a neighbouring access to merge with.
constexpr std::size_t mergingReach = 96;

Direction directionOf(checks::Use use)
{
    using checks::Use;
    if (use == Use::Read || use == Use::VolatileRead)
        return Direction::Load;
    return use == Use::Write || use == Use::VolatileWrite ? Direction::Store : Direction::Atomic;
}

bool isPlain(const Step& step)
{
    return step.site->use == checks::Use::Read || step.site->use == checks::Use::Write;
}

void findSpace(Step& step, Address address, const Allocation*& latest)
{
    if ((address & sharedBit) != 0) {
        step.space = MemorySpace::Shared;
        return;
    }
    if (latest == nullptr || !latest->span.contains(address))
        latest = memory().find(address);
    step.allocation = latest;
    const bool isHosts = latest != nullptr && (latest->space == Space::Pinned || latest->space == Space::Registered);
    // The rest of the program's own memory is tables that the compiler has made.
    const bool isConstant = latest != nullptr ? latest->isInConstantMemory : step.site->use == checks::Use::Read;
    step.space = isHosts ? MemorySpace::Host : isConstant ? MemorySpace::Constant : MemorySpace::Global;
}

void gatherSteps(const BlockRecord& record, unsigned firstThread, const std::vector<WarpStep>& steps, WarpRun& warp)
{
    std::array<const Address*, lanesPerWarp> next{};
    for (unsigned lane = 0; lane < warp.laneCount; ++lane)
        next[lane] = record.addresses[firstThread + lane].data();
    warp.steps.clear();
    warp.addresses.clear();
    unsigned phase = 0;
    const Allocation* latest = nullptr;
    for (const WarpStep& taken : steps) {
        const SiteVisits& visits = record.visits[taken.node];
        Step& step
            = warp.steps.emplace_back(Step{visits.site, taken.lanes, static_cast<float>(visits.weight()), phase});
        phase += visits.site->hasBarrier ? 1 : 0;
        if (visits.site->bytes == 0)
            continue;
        step.firstAddress = static_cast<unsigned>(warp.addresses.size());
        forEachLane(taken.lanes, [&](unsigned lane) {
            if (const Address address = *next[lane]++; address != 0)
                warp.addresses.push_back(address);
        });
        step.laneCount = static_cast<unsigned char>(warp.addresses.size() - step.firstAddress);
        step.bytes = visits.site->bytes;
        step.direction = directionOf(visits.site->use);
        if (step.laneCount > 0)
            findSpace(step, *warp.addressesOf(step), latest);
    }
}

bool isShiftedBy(const WarpRun& warp, const Step& step, const Step& base, Address distance)
{
    const Address* const addresses = warp.addressesOf(step);
    return step.lanes == base.lanes && step.laneCount == base.laneCount
        && std::equal(addresses, addresses + step.laneCount, warp.addressesOf(base),
            [&](Address address, Address first) { return address == first + distance; });
}

// nvcc knows how shared arrays are aligned. In global memory it merges only the parts of a vector, or of what the
// runtime reads piece by piece for one call.
void mergeNeighbours(WarpRun& warp, std::size_t index, bool assumesVectors)
{
    Step& base = warp.steps[index];
    Address bits = std::min(widestRequest, 4 * base.bytes);
    std::for_each_n(warp.addressesOf(base), base.laneCount, [&](Address address) { bits |= address; });
    const Address room = bits & (~bits + 1);
    const bool isShared = base.space == MemorySpace::Shared;
    if (room <= base.bytes || !(isShared || assumesVectors || base.site->operations.empty()))
        return;
    // A vector's first member need not be the first to be used.
    const std::size_t first = index - std::min<std::size_t>(index, assumesVectors ? 4 : 0);
    for (std::size_t i = first; i < std::min(index + mergingReach, warp.steps.size()); ++i) {
        Step& step = warp.steps[i];
        const bool isInTheWay
            = step.phase != base.phase || (isShared && step.space == base.space && step.direction != base.direction);
        if (isInTheWay && i > index)
            break;
        if (isInTheWay || step.space != base.space || step.isMerged || step.direction != base.direction
            || step.site->isIrregular)
            continue;
        const bool isOneAccess = isShared || (step.site == base.site ? step.site->operations.empty() : assumesVectors);
        const Address distance = *warp.addressesOf(step) - *warp.addressesOf(base);
        if (!isOneAccess || distance == 0 || distance >= room || distance + step.bytes > room
            || !isShiftedBy(warp, step, base, distance))
            continue;
        step.isMerged = true;
        while (base.bytes < distance + step.bytes)
            base.bytes *= 2;
    }
}

// With __restrict__, an element that a loop keeps using stays in a register.
void hoistInvariants(WarpRun& warp)
{
    std::unordered_map<const CodeSite*, const Step*> latest;
    for (Step& step : warp.steps) {
        if (step.space != MemorySpace::Global || !isPlain(step))
            continue;
        const Step*& before = latest[step.site];
        step.isMerged = before != nullptr && before->phase == step.phase && isShiftedBy(warp, step, *before, 0);
        before = &step;
    }
}

// The body of an `if` that nvcc would not branch round.
struct ShortBody {
    const CodeSite* end = nullptr; // the code after it
    float instructions = 0;
    float requests = 0;
};
using ShortBodies = std::unordered_map<const CodeSite*, ShortBody>; // by the site of the branch

// A body is known by where the code goes on without it.
void findShortBodies(const WarpRun& warp, const Lockstep& lockstep, ShortBodies& bodies)
{
    for (std::size_t i = 0; i + 2 < warp.steps.size(); ++i) {
        const CodeSite* const branch = warp.steps[i].site;
        if (!branch->isPredicated || bodies.count(branch) > 0)
            continue;
        ShortBody body;
        for (std::size_t j = i + 1; j + 1 < warp.steps.size(); ++j) {
            const Step& step = warp.steps[j];
            const bool isRequest = step.space != MemorySpace::None;
            body = {warp.steps[j + 1].site, body.instructions + step.site->instructions + (isRequest ? 1.0F : 0.0F),
                body.requests + (step.space == MemorySpace::Shared ? 1.0F : 0.0F)};
            if (step.site->hasBranch || step.site->hasBarrier)
                break;
            if (lockstep.hasEdge(branch->node, body.end->node)) {
                bodies[branch] = body;
                break;
            }
        }
    }
}

void predicate(WarpRun& warp, const ShortBodies& bodies)
{
    for (std::size_t i = 0; i + 1 < warp.steps.size(); ++i) {
        Step& step = warp.steps[i];
        const auto body = step.site->isPredicated ? bodies.find(step.site) : bodies.end();
        if (body != bodies.end() && warp.steps[i + 1].site == body->second.end) {
            step.idleInstructions = body->second.instructions;
            step.idleRequests = body->second.requests;
        }
    }
}

void optimise(WarpRun& warp, const BlockRun& run)
{
    if (run.assumesNoAliasing)
        hoistInvariants(warp);
    for (std::size_t i = 0; i < warp.steps.size(); ++i) {
        const Step& step = warp.steps[i];
        if (step.space != MemorySpace::None && !step.isMerged && isPlain(step) && step.bytes < widestRequest)
            mergeNeighbours(warp, i, run.assumesVectors);
    }
    for (Step& step : warp.steps)
        if (step.isMerged)
            step.space = MemorySpace::None;
}

} // namespace

void runInWarps(const BlockRecord& record, Lockstep& lockstep, BlockRun& run)
{
    run.assumesNoAliasing = run.assumesVectors = false;
    for (const Node node : record.visited) {
        const CodeSite& site = *record.visits[node].site;
        run.assumesNoAliasing |= site.assumesNoAliasing;
        run.assumesVectors |= site.assumesVectors;
        if (!site.unknown.empty())
            run.unknown = site.unknown;
    }
    for (unsigned thread = 0; thread < record.threads; ++thread)
        if (thread == 0 || record.paths[thread] != record.paths[thread - 1])
            lockstep.learn(record.paths[thread]);
    ShortBodies bodies;
    run.warps.resize((record.threads + lanesPerWarp - 1) / lanesPerWarp);
    for (unsigned first = 0; first < record.threads; first += lanesPerWarp) {
        WarpRun& warp = run.warps[first / lanesPerWarp];
        warp.laneCount = std::min(lanesPerWarp, record.threads - first);
        gatherSteps(record, first, lockstep.merge(&record.paths[first], warp.laneCount), warp);
        optimise(warp, run);
        findShortBodies(warp, lockstep, bodies);
    }
    for (WarpRun& warp : run.warps)
        predicate(warp, bodies);
}

} // namespace warpdesk_emu::estimates
