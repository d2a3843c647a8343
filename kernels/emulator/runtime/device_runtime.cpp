// SPDX-License-Identifier: MIT
#include "runtime/device_runtime.h"

#include "runtime/api_call.h"
#include "runtime/block_runner.h"
#include "runtime/checks.h"
#include "runtime/child_launches.h"
#include "runtime/lasting.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace warpdesk_emu {
namespace {

constexpr Address firstHandle = Address{1} << 60U; // so that none is one of the host's

// All but the last two last as long as the running grid.
struct State {
    std::mutex mutex;
    std::map<std::array<std::uint64_t, 4>, cudaError_t> errors; // by block and thread
    std::vector<const Launch*> launches;
    std::map<std::pair<std::uint64_t, const void*>, bool> hasWaited; // for each block's streams and events
    std::vector<void*> freed;
    Address nextHandle = firstHandle;
};

class Locked {
public:
    State* operator->() const { return &lasting<State>(); }

private:
    InRuntime m_inRuntime;
    std::lock_guard<std::mutex> m_lock{lasting<State>().mutex};
};

std::array<std::uint64_t, 4> runningThread()
{
    return {runner().block(), threadIdx.x, threadIdx.y, threadIdx.z};
}

bool belongsToGrid(cudaStream_t stream)
{
    return stream == cudaStreamTailLaunch || stream == cudaStreamFireAndForget;
}

// Children run block by block, which might not be their order in a stream that two blocks share.
bool& entryOf(const Locked& state, const void* handle)
{
    const std::pair key(runner().block(), handle);
    if (handle != nullptr && state->hasWaited.count(key) == 0)
        refuse("a kernel's use of a stream or event that its own block did not create, or has destroyed");
    return state->hasWaited[key];
}

cudaStream_t plain(cudaStream_t stream)
{
    return stream == cudaStreamLegacy || stream == cudaStreamPerThread ? nullptr : stream;
}

ChildStream childStream(cudaStream_t stream)
{
    return {plain(stream), !belongsToGrid(stream) && entryOf(Locked(), plain(stream))};
}

// As the thread's own store, which the checks see.
template <typename Value>
void store(Value* result, Value value)
{
    checks::access({addressOf(result), sizeof(void*)}, checks::Use::Write, WARPDESK_EMU_CALLER);
    *result = value;
}

template <typename Object>
cudaError_t create(Object** result, bool hasValidFlags)
{
    if (result == nullptr || !hasValidFlags)
        return recorded(cudaErrorInvalidValue);
    checks::noteCallInKernel();
    void* const handle = pointerTo(Locked()->nextHandle++);
    Locked()->hasWaited[{runner().block(), handle}] = false;
    store(result, static_cast<Object*>(handle));
    return cudaSuccess;
}

// A copy is a child of one thread, as far as its order and the checks go.
struct CopyArguments {
    Copy copy;
    Site site;
};

void runCopy(const void* arguments)
{
    const Copy& copy = static_cast<const CopyArguments*>(arguments)->copy;
    const Site site = static_cast<const CopyArguments*>(arguments)->site;
    const Site before = setLibraryCaller(site);
    copy.forEachRow(copy.to, copy.from.value_or(copy.to), [&](Span row, Address from) {
        if (copy.from)
            checks::access({from, row.bytes}, checks::Use::Read, site);
        checks::access(row, checks::Use::Write, site);
        const InRuntime inRuntime;
        if (copy.from)
            std::memmove(pointerTo(row.begin), pointerTo(from), row.bytes);
        else
            std::memset(pointerTo(row.begin), copy.fillByte, row.bytes);
    });
    setLibraryCaller(before);
}

Site callerInProgram()
{
    const Trace trace = checks::areOn ? Trace::here() : Trace{};
    const auto own
        = std::find_if(trace.sites.begin(), trace.sites.end(), [](Site site) { return site != Site{} && isOwn(site); });
    return own != trace.sites.end() ? *own : Site{};
}

} // namespace

void keepErrorInKernel(cudaError_t error)
{
    checks::noteCallInKernel();
    Locked()->errors[runningThread()] = error;
}

cudaError_t lastErrorInKernel()
{
    const Locked state;
    const auto kept = state->errors.find(runningThread());
    return kept != state->errors.end() ? kept->second : cudaSuccess;
}

void beginLaunchInKernel(const Launch& launch)
{
    Locked()->launches.push_back(&launch);
}

void endLaunchInKernel(const Launch& launch)
{
    const Locked state;
    auto& launches = state->launches;
    launches.erase(std::remove(launches.begin(), launches.end(), &launch), launches.end());
}

const Launch* innermostLaunchInKernel()
{
    const Locked state;
    const auto own = std::find_if(state->launches.rbegin(), state->launches.rend(),
        [](const Launch* launch) { return runner().stack().contains(addressOf(launch)); });
    return own != state->launches.rend() ? *own : nullptr;
}

cudaError_t launchInKernel(const Kernel& kernel, const Launch& launch, Site wrapper)
{
    return queueChild(kernel, launch, childStream(launch.stream), wrapper);
}

// It is the heap of a kernel's malloc, which the checks follow.
cudaError_t allocateInKernel(void** pointer, std::size_t bytes)
{
    if (pointer == nullptr || bytes == 0)
        return recorded(cudaErrorInvalidValue);
    void* const block = std::malloc(bytes);
    if (block == nullptr)
        return recorded(cudaErrorMemoryAllocation);
    store(pointer, block);
    return cudaSuccess;
}

cudaError_t freeInKernel(void* pointer)
{
    if (memory().arena().contains(addressOf(pointer)))
        return recorded(cudaErrorInvalidValue);
    // With no checks to stop it, a child that still uses the block would damage the host's heap.
    if (!checks::areOn && familyHasChildren())
        Locked()->freed.push_back(pointer);
    else
        std::free(pointer);
    return cudaSuccess;
}

cudaError_t copyInKernel(const Copy& copy, cudaStream_t stream)
{
    const InRuntime inRuntime;
    if (copy.kind != cudaMemcpyDeviceToDevice && copy.kind != cudaMemcpyDefault)
        return recorded(cudaErrorInvalidMemcpyDirection);
    if (copy.extent.width == 0 || copy.extent.height == 0 || copy.extent.depth == 0)
        return cudaSuccess;
    if (copy.fillByte != 0) // an H100 was seen to leave zeros
        refuse("a kernel's cudaMemsetAsync with a value other than 0");
    if (runner().stack().contains(copy.to.first) || (copy.from && runner().stack().contains(copy.from->first)))
        refuse("a kernel's cudaMemcpyAsync or cudaMemsetAsync on local memory");
    const CopyArguments arguments{copy, callerInProgram()};
    Launch launch(1, 1, 0, stream);
    launch.taken = true;
    return recorded(launchInKernel({runCopy, runCopy, &arguments, sizeof arguments, 1, 0}, launch, Site{}));
}

cudaError_t createStreamInKernel(cudaStream_t* stream, unsigned flags)
{
    return create(stream, flags <= cudaStreamNonBlocking);
}

cudaError_t createEventInKernel(cudaEvent_t* event, unsigned flags)
{
    return create(event, flags == cudaEventDisableTiming);
}

cudaError_t destroyInKernel(const void* streamOrEvent)
{
    checks::noteCallInKernel();
    const Locked state;
    entryOf(state, streamOrEvent);
    state->hasWaited.erase({runner().block(), streamOrEvent});
    return cudaSuccess;
}

// A block's children run in the order of their launches, which every event agrees with.
cudaError_t recordEventInKernel(cudaEvent_t event, cudaStream_t stream)
{
    if (belongsToGrid(stream))
        return recorded(cudaErrorInvalidValue);
    const Locked state;
    entryOf(state, event);
    entryOf(state, plain(stream));
    return cudaSuccess;
}

cudaError_t waitForEventInKernel(cudaStream_t stream, cudaEvent_t event)
{
    const cudaError_t status = recordEventInKernel(event, stream);
    if (status == cudaSuccess)
        entryOf(Locked(), plain(stream)) = true;
    return status;
}

void endDeviceRuntimeOfGrid()
{
    const Locked state;
    state->errors.clear();
    state->launches.clear();
    state->hasWaited.clear();
}

void endDeviceRuntimeOfFamily()
{
    for (void* block : std::exchange(Locked()->freed, {}))
        std::free(block);
}

} // namespace warpdesk_emu
