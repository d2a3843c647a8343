#include "core/profile/pairing.h"

#include "core/machine/releases.h"

namespace warpdesk {
namespace {

using Family = HostCompiler::Family;

// No header says so: these are the first with C++17, which Warpdesk's flags ask for.
int oldestUsable(Family family)
{
    return family == Family::Msvc ? 1914 : 7;
}

template <typename Test>
qsizetype countGpus(const Toolkit& toolkit, const Machine& machine, Test test)
{
    return std::ranges::count_if(
        machine.gpus, [&](const Gpu& gpu) { return test(fitOf(toolkit, gpu, machine.driver)); });
}

auto merits(Pair pair, const Machine& machine)
{
    const Toolkit& toolkit = *pair.toolkit;
    const HostCompiler compiler = pair.compiler != nullptr ? *pair.compiler : HostCompiler();
    const bool isOwn = compiler.path.section('/', 0, -2) == toolkit.binFolder();
    return std::tuple(isPromising(pair, machine), toolkit.missingParts.isEmpty(), countGpus(toolkit, machine, runs),
        isAllowed(pair, machine.host), toolkit.version >= oldestSupportedRelease,
        countGpus(toolkit, machine, [](Fit fit) { return fit == Fit::Native; }), toolkit.onPath, toolkit.isCudaHome,
        toolkit.version, isOwn && toolkit.installedByWarpdesk, compiler.path == toolkit.defaultCompiler, isOwn,
        !compiler.isFromConda(), compiler.family != Family::Clang, compiler.version);
}

} // namespace

Profile withPair(Profile profile, Pair pair)
{
    if (pair.toolkit != nullptr)
        profile.nvcc = pair.toolkit->nvcc;
    if (pair.compiler != nullptr)
        profile.hostCompiler = pair.compiler->path;
    return profile;
}

std::optional<CompilerLimit> limitFor(Pair pair)
{
    const QList<CompilerLimit>& limits = pair.toolkit->compilerLimits;
    const auto limit = std::ranges::find(limits, pair.compiler->family, &CompilerLimit::family);
    if (limit == limits.end())
        return std::nullopt;
    return CompilerLimit{limit->family, std::max(limit->oldest, oldestUsable(limit->family)), limit->newest};
}

Acceptance acceptanceOf(Pair pair, const Host& host)
{
    if (pair.compiler == nullptr)
        return Acceptance::NoCompiler;
    if (host.traits().usesMsvc && pair.compiler->family != Family::Msvc)
        return Acceptance::NotForWindows;
    if (pair.compiler->is32Bit())
        return Acceptance::Not64Bit;
    const std::optional<CompilerLimit> limit = limitFor(pair);
    if (!limit)
        return Acceptance::Unknown;
    if (pair.compiler->generation() > limit->newest)
        return Acceptance::TooNew;
    return pair.compiler->generation() < limit->oldest ? Acceptance::TooOld : Acceptance::Accepted;
}

bool isAllowed(Pair pair, const Host& host)
{
    const Acceptance acceptance = acceptanceOf(pair, host);
    return acceptance == Acceptance::Accepted || acceptance == Acceptance::Unknown;
}

Fit fitOf(const Toolkit& toolkit, const Gpu& gpu, const Driver& driver)
{
    return fitOf(DeviceCode{toolkit.version, detectedTargets(toolkit, {gpu})}, gpu, driver);
}

bool mayClashWithGlibc(Pair pair, const Host& host)
{
    return pair.toolkit->clashesFromGlibc && host.glibc >= *pair.toolkit->clashesFromGlibc
        && (pair.compiler == nullptr || !pair.compiler->isFromConda());
}

bool isPromising(Pair pair, const Machine& machine)
{
    return pair.toolkit->missingParts.isEmpty() && isAllowed(pair, machine.host)
        && !mayClashWithGlibc(pair, machine.host) && !machine.failedPairs.contains(pair.asFailed())
        && (machine.gpus.isEmpty() || countGpus(*pair.toolkit, machine, runs) > 0);
}

QList<Pair> rankPairs(const Machine& machine, const Profile& asked)
{
    QList<const HostCompiler*> compilers;
    for (const HostCompiler& compiler : machine.hostCompilers)
        if (asked.hostCompiler.isEmpty() || compiler.path == asked.hostCompiler)
            compilers << &compiler;
    if (compilers.isEmpty())
        compilers << nullptr;
    QList<Pair> pairs;
    for (const Toolkit& toolkit : machine.toolkits)
        if (asked.nvcc.isEmpty() || toolkit.nvcc == asked.nvcc)
            for (const HostCompiler* compiler : std::as_const(compilers))
                pairs.append({&toolkit, compiler});
    std::ranges::stable_sort(pairs, std::greater(), [&](Pair pair) { return merits(pair, machine); });
    return pairs;
}

std::optional<HostCompiler> compilerForEmulator(const Machine& machine)
{
    QList<HostCompiler> compilers = machine.hostCompilers;
    compilers.removeIf(
        [](const HostCompiler& each) { return each.family == Family::Msvc || each.path.endsWith("/gcc"); });
    std::ranges::stable_sort(
        compilers, std::greater(), [](const HostCompiler& each) { return each.path.endsWith("/g++"); });
    return compilers.isEmpty() ? std::nullopt : std::optional(compilers.first());
}

QString defaultToolkit(const Machine& machine, const Profile& asked)
{
    const QList<Pair> pairs = rankPairs(machine, asked);
    return pairs.isEmpty() ? QString() : pairs.first().toolkit->nvcc;
}

} // namespace warpdesk
