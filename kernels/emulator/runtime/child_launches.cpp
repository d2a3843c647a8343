// SPDX-License-Identifier: MIT
#include "runtime/child_launches.h"

#include "runtime/api_call.h"
#include "runtime/block_runner.h"
#include "runtime/checks.h"
#include "runtime/device_library.h"
#include "runtime/device_runtime.h"
#include "runtime/findings.h"
#include "runtime/lasting.h"

#include <algorithm>
#include <cstring>

namespace warpdesk_emu {
namespace {

// Where a grid was launched from.
struct Origin {
    std::size_t parent = 0;
    std::size_t depth = 0;
    std::size_t nesting = 0; // leaves out tail launches, whose parents have ended
    std::uint64_t block = 0;
    ChildStream stream;
    std::uint64_t time = 0;

    [[nodiscard]] bool isTail() const { return stream.handle == cudaStreamTailLaunch; }
    // Which launch an event stands for is not followed, so a stream that has waited counts as following them all.
    [[nodiscard]] bool follows(const Origin& elder) const
    {
        return isTail() || stream.hasWaitedForEvent
            || (block == elder.block && stream.handle == elder.stream.handle
                && stream.handle != cudaStreamFireAndForget);
    }
};

struct Child {
    Origin origin;
    KeptKernel kernel;
    dim3 grid;
    dim3 block;
    std::size_t sharedBytes;
    Site wrapper;
};

struct Family {
    std::mutex mutex; // for `queued`, which all workers add to
    std::vector<Child> queued; // by the running grid
    std::vector<Child> waiting; // the last runs next
    std::vector<Origin> begun;
    std::vector<std::size_t> line; // the running grid's ancestors, by depth, and then itself
};

Family& family()
{
    return lasting<Family>();
}

void runGrid(const Origin& origin, const Kernel& kernel, const Launch& launch, Ticket ticket, Site wrapper)
{
    Family& all = family();
    all.line.resize(origin.depth);
    all.line.push_back(all.begun.size());
    all.begun.push_back(origin);
    checks::runLaunch(kernel, launch, ticket, wrapper);
    orderKernelOutput();
    endDeviceRuntimeOfGrid();
    const auto rank = [](const Child& child) { return std::pair(child.origin.isTail(), child.origin.block); };
    std::stable_sort(
        all.queued.begin(), all.queued.end(), [&](const Child& a, const Child& b) { return rank(a) < rank(b); });
    std::move(all.queued.rbegin(), all.queued.rend(), std::back_inserter(all.waiting));
    all.queued.clear();
}

} // namespace

KeptKernel::KeptKernel(const Kernel& kernel)
    : m_kernel(kernel)
    , m_arguments(kernel.argumentBytes / sizeof(Piece) + 1)
{
    std::memcpy(m_arguments.data(), kernel.arguments, kernel.argumentBytes);
}

Kernel KeptKernel::get() const
{
    Kernel kernel = m_kernel;
    kernel.arguments = m_arguments.data();
    return kernel;
}

cudaError_t queueChild(const Kernel& kernel, const Launch& launch, ChildStream stream, Site wrapper)
{
    if (runner().isCooperative())
        refuse("launches from within a cooperative launch");
    Family& all = family();
    const Origin& own = all.begun.back();
    Origin origin{runningRelative(), own.depth + 1, own.nesting, runner().block(), stream, checks::noteCallInKernel()};
    const std::size_t limit = pendingLaunchLimit();
    if (!origin.isTail() && ++origin.nesting > limit) {
        if (!isIgnored("launches-too-deep"))
            stop(inKernel("launches-too-deep", {std::to_string(limit)}, placeOf(traceOfLaunch(wrapper))));
        return cudaErrorLaunchPendingCountExceeded;
    }
    const std::lock_guard lock(all.mutex);
    // Whether a GPU runs out depends on how soon the first of them end.
    if (all.queued.size() == limit)
        warn({"many-child-launches", {placeOf(traceOfLaunch(wrapper)), std::to_string(limit)}});
    all.queued.push_back({origin, KeptKernel(kernel), launch.grid, launch.block, launch.sharedBytes, wrapper});
    return cudaSuccess;
}

void runFamily(const Kernel& kernel, const Launch& launch, Ticket ticket, Site wrapper)
{
    Family& all = family();
    runGrid({}, kernel, launch, ticket, wrapper);
    while (!all.waiting.empty() && fault() == cudaSuccess) {
        const Child child = std::move(all.waiting.back());
        all.waiting.pop_back();
        Launch its(child.grid, child.block, child.sharedBytes, launch.stream);
        its.taken = true;
        runGrid(child.origin, child.kernel.get(), its, ticket, child.wrapper);
    }
    all.waiting.clear();
    all.begun.clear();
    all.line.clear();
    endDeviceRuntimeOfFamily();
}

bool familyHasChildren()
{
    const std::lock_guard lock(family().mutex);
    return runningRelative() > 0 || !family().queued.empty();
}

std::size_t runningRelative()
{
    return family().line.empty() ? 0 : family().line.back();
}

// The two descend from one grid, and what orders them is how that grid launched each side.
std::uint64_t relativeOverlapsFrom(std::size_t earlier)
{
    const Family& all = family();
    const auto isAncestor = [&](std::size_t grid) {
        return all.begun[grid].depth < all.line.size() && all.line[all.begun[grid].depth] == grid;
    };
    const Origin* elder = nullptr;
    for (; !isAncestor(earlier); earlier = elder->parent)
        elder = &all.begun[earlier];
    if (earlier == runningRelative())
        return UINT64_MAX;
    const Origin& own = all.begun[all.line[all.begun[earlier].depth + 1]];
    if (elder != nullptr)
        return own.follows(*elder) ? UINT64_MAX : 0;
    return own.isTail() ? UINT64_MAX : own.time;
}

} // namespace warpdesk_emu
