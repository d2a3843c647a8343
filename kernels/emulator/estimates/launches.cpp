// SPDX-License-Identifier: MIT
// Decides how much of each launch to profile, and makes its estimate.
#include "estimates/diagnosis.h"
#include "runtime/child_launches.h"
#include "runtime/lasting.h"
#include "runtime/platform.h"
#include "runtime/timeline.h"
#include "runtime/workers.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace warpdesk_emu::estimates {
namespace {

// In visits to hooks, so that every run samples the same blocks. A kernel's n-th launch earns it the first over
// (n - 1)^1.5, which adds up to under four times as much. A launch that is far larger than any before earns half of it
// besides.
constexpr double mostForLaunch = 8e6;
constexpr double fewestBlocksWorthSampling = 3;
constexpr std::size_t mostProfilesKept = 16;
// The range is this factor to either side, and wider where the time rests on less certain things.
constexpr double usualSpread = 1.3;
constexpr double spreadForLatency = 0.2;
constexpr double spreadForReuse = 0.15;

struct KeptProfile {
    Profile profile;
    std::string arguments;
};

struct KernelHistory {
    std::string symbol;
    double credit = 0;
    double launches = 0;
    double mostThreads = 0;
    std::deque<KeptProfile> kept; // the latest first
};

struct Estimator {
    std::map<RunThreads, KernelHistory> kernels;
    KernelEstimate latest;
};

// Their kernels here are not the ones that a GPU runs.
const char* libraryOf(const std::string& symbol)
{
    if (symbol.rfind("_ZN6thrust", 0) == 0)
        return "Thrust";
    return symbol.rfind("_ZN3cub", 0) == 0 ? "CUB" : "";
}

// As thrust::kernel or cub::kernel, since the real one's name is not known.
std::string standInSymbol(const std::string& symbol)
{
    return symbol.rfind("_ZN3cub", 0) == 0 ? "_ZN3cub6kernelEv" : "_ZN6thrust6kernelEv";
}

const KeptProfile* mostAlike(const KernelHistory& history, const Grid& grid, const std::string& arguments)
{
    const unsigned threads = grid.launch.block.x * grid.launch.block.y * grid.launch.block.z;
    const auto distance = [&](const KeptProfile& kept) {
        return std::abs(std::log(static_cast<double>(grid.blockCount) / kept.profile.residency.blocksInGrid))
            + (kept.arguments == arguments ? 0 : 0.01) + (kept.profile.threads == threads ? 0 : 100);
    };
    const auto nearest = std::min_element(history.kept.begin(), history.kept.end(),
        [&](const KeptProfile& a, const KeptProfile& b) { return distance(a) < distance(b); });
    return nearest != history.kept.end() && nearest->profile.threads == threads ? &*nearest : nullptr;
}

void earnCredit(KernelHistory& history, const Grid& grid)
{
    const double threads
        = static_cast<double>(grid.blockCount) * grid.launch.block.x * grid.launch.block.y * grid.launch.block.z;
    history.credit += mostForLaunch / std::pow(std::max(history.launches++, 1.0), 1.5);
    if (threads > 1.5 * history.mostThreads && history.launches > 1)
        history.credit = std::max(history.credit, mostForLaunch / 2);
    history.mostThreads = std::max(history.mostThreads, threads);
}

// A sample that is much smaller than an earlier one of the same launch would only be worse.
bool isWorthSampling(const KeptProfile& alike, const Grid& grid, const std::string& arguments, double allowance)
{
    const Profile& profile = alike.profile;
    const auto sampled = static_cast<double>(profile.blocksSampled);
    const auto blocks = static_cast<double>(grid.blockCount);
    const bool isSame = alike.arguments == arguments && blocks == profile.residency.blocksInGrid;
    const double wanted = isSame ? std::max(sampled / 4, fewestBlocksWorthSampling) : fewestBlocksWorthSampling;
    return allowance >= std::min(wanted, blocks) * profile.cost / sampled;
}

KernelEstimate estimateOf(const Profile& profile, bool isBorrowed, const CardModel& card)
{
    KernelEstimate estimate;
    estimate.unknown = profile.unknown;
    const MemoryTraffic traffic = passThroughL2(profile, card);
    const Machine machine(profile, traffic, card);
    const Demands demands = machine.demands();
    estimate.seconds = card.emptyKernelSeconds + demands.combined();
    const double spread = usualSpread + spreadForLatency * std::pow(demands.latency / estimate.seconds, 2)
        + profile.samplingError + (isBorrowed ? spreadForReuse : 0);
    estimate.lowSeconds = estimate.seconds / spread;
    estimate.highSeconds = estimate.seconds * spread;
    estimate.limiter = limiterOf(machine);
    estimate.lines = costliestLines(machine, estimate.limiter, estimate.seconds);
    const double room = card.multiprocessors
        * std::max(warpdesk_emu::card().residentBlocks(profile.threads, profile.residency.sharedBytes), 1U);
    estimate.shareOfCard = std::min(1.0, profile.residency.blocksInGrid / room);
    return estimate;
}

KernelEstimate runAndEstimate(const Grid& grid, KernelHistory& history, const CardModel& card)
{
    const std::string arguments(static_cast<const char*>(grid.kernel.arguments), grid.kernel.argumentBytes);
    earnCredit(history, grid);
    const double allowance = std::min(history.credit, mostForLaunch);
    if (const KeptProfile* alike = mostAlike(history, grid, arguments);
        alike != nullptr && !isWorthSampling(*alike, grid, arguments, allowance)) {
        runBlocks(grid, {0, grid.blockCount});
        const bool isSameSize = alike->profile.residency.blocksInGrid == static_cast<double>(grid.blockCount);
        return estimateOf(scaledTo(grid, alike->profile, card), alike->arguments != arguments || !isSameSize, card);
    }
    history.kept.push_front({runAndProfile(grid, allowance, card), arguments});
    history.kept.resize(std::min(history.kept.size(), mostProfilesKept));
    history.credit -= history.kept.front().profile.cost;
    return estimateOf(history.kept.front().profile, false, card);
}

} // namespace

KernelEstimate takeEstimate()
{
    return std::exchange(lasting<Estimator>().latest, {});
}

} // namespace warpdesk_emu::estimates

void warpdesk_emu::checks::runLaunch(const Kernel& kernel, const Launch& launch, Ticket, Site wrapper)
{
    using namespace estimates;
    const Grid grid(kernel, launch);
    const CardModel* const card = modelledCard();
    if (card == nullptr || runningRelative() > 0 || !timeline->usesEstimates())
        return runBlocks(grid, {0, grid.blockCount});
    auto& estimator = lasting<Estimator>();
    KernelHistory& history = estimator.kernels[kernel.runThreads];
    if (history.symbol.empty())
        history.symbol = platform::symbolAround(static_cast<Address>(wrapper));
    estimator.latest = {};
    estimator.latest.unknown = kernel.runCheckedThreads == nullptr ? "--emu-release" : libraryOf(history.symbol);
    if (estimator.latest.unknown.empty())
        estimator.latest = runAndEstimate(grid, history, *card);
    else
        runBlocks(grid, {0, grid.blockCount});
    if (familyHasChildren())
        estimator.latest.unknown = "kernel<<<>>>";
    estimator.latest.symbol = *libraryOf(history.symbol) != '\0' ? standInSymbol(history.symbol) : history.symbol;
}
