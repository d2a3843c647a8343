// Stands in for CUPTI, and makes up the records of a program when fakeCuptiRun() is called. Like the real one, it holds
// them back until it is flushed. FAKE_CUPTI may be old, busy, drops or faults.

#include "kernels/tracer/cupti.h"

#include <cstdlib>
#include <cstring>
#include <deque>
#include <mutex>
#include <pthread.h>
#include <string>
#include <utility>

namespace {

using namespace tracer::cupti;
using Slot = std::array<std::uint8_t, sizeof(Kernel)>; // the longest record

constexpr std::array callNames{"", "cudaMalloc_v3020", "cudaMemcpy_v3020", "cudaLaunchKernel_ptsz_v7000",
    "cudaGetLastError_v3020", "cudaDeviceSynchronize_v3020"};
enum CallId : std::uint32_t { Malloc = 1, Memcpy, Launch, GetLastError, Synchronize };
constexpr std::uint32_t defaultStream = 7;

struct State {
    std::mutex mutex;
    std::deque<Slot> held;
    Callback callback = nullptr;
    std::int64_t (*clock)() = nullptr;
    BufferWanted want = nullptr;
    BufferFilled fill = nullptr;
    std::uint32_t correlation = 0;
    bool hasDropped = false;
};

State& state()
{
    static auto* kept = new State; // it is flushed while the process exits
    return *kept;
}

bool cuptiIs(const std::string& mode)
{
    const char* chosen = std::getenv("FAKE_CUPTI");
    return chosen != nullptr && mode == chosen;
}

template <typename Record>
void hold(const Record& record)
{
    const std::lock_guard lock(state().mutex);
    std::memcpy(state().held.emplace_back().data(), &record, sizeof record);
}

std::uint32_t thread()
{
    return static_cast<std::uint32_t>(pthread_self());
}

// Returns the call's correlation.
std::uint32_t call(CallId id, std::int64_t start, std::uint32_t error = 0)
{
    hold(Call{Kind::RuntimeCall, id, start, state().clock(), 0, thread(), ++state().correlation, error});
    return state().correlation;
}

void copy(CopyKind kind)
{
    const std::int64_t start = state().clock();
    const std::array<std::uint64_t, 2> arguments{0x1000, 0x1000};
    const CallbackData data{0, "", arguments.data(), {}, state().correlation + 1};
    state().callback(nullptr, Domain::Runtime, Memcpy, &data);
    const Transfer moved{Kind::Copy, kind, MemoryKind::Pageable, MemoryKind::Pageable, 1 << 20, start, state().clock(),
        0, 1, defaultStream};
    LocalTransfer record{};
    std::memcpy(record.transfer.data(), &moved, sizeof record.transfer);
    record.correlationId = call(Memcpy, start);
    hold(record);
}

void launch(bool finishes, const char* name = "_ZN4demo5scaleILi4EEEvPf", std::uint32_t error = 0)
{
    Kernel kernel{}; // NOLINT(bugprone-invalid-enum-default-initialization): its kind is set next
    kernel.kind = Kind::Kernel;
    kernel.registersPerThread = 24;
    kernel.streamId = defaultStream;
    kernel.grid = {1000, 2, 1};
    kernel.block = {64, 4, 1};
    kernel.staticSharedMemory = 1024;
    kernel.dynamicSharedMemory = 512;
    kernel.name = name;
    kernel.correlationId = call(Launch, state().clock(), error);
    if (finishes) {
        kernel.start = state().clock();
        kernel.end = state().clock();
    }
    hold(kernel);
    call(GetLastError, state().clock());
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): CUPTI chose these names
extern "C" {

// One upload, that many launches within a range, and one download. With `hangs`, a last kernel never finishes.
void fakeCuptiRun(int launches, bool hangs)
{
    if (state().fill == nullptr)
        return;
    state().callback(nullptr, Domain::Resource, driverReady, nullptr);
    hold(Device{Kind::Device, {}, 132, 0, 64, 32, 233'472, 65'536, {}, 9, 0, 0, {}, "Fake H100"});
    hold(Context{Kind::Context, 1, 0, 0, defaultStream});
    const std::int64_t start = state().clock();
    state().callback(nullptr, Domain::Resource, contextCreated, nullptr);
    call(Malloc, start);
    copy(CopyKind::HostToDevice);
    hold(Marker{Kind::Marker, rangeStart, state().clock(), 1, {}, thread(), 0, "the \"loop\" <b>循环</b>"});
    for (int done = 0; done < launches; ++done)
        launch(true);
    hold(Marker{Kind::Marker, rangeEnd, state().clock(), 1, {}, thread(), 0, nullptr});
    copy(CopyKind::DeviceToHost);
    if (hangs)
        launch(false);
    if (cuptiIs("faults")) {
        launch(false);
        launch(false, "stray");
        call(Synchronize, state().clock(), 700);
        launch(false, "refused", 701);
    }
}

Result cuptiGetVersion(std::uint32_t* version)
{
    *version = cuptiIs("old") ? oldestVersion - 1 : 130'001;
    return 0;
}

Result cuptiGetResultString(Result /*result*/, const char** name)
{
    *name = "CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED";
    return 0;
}

Result cuptiGetCallbackName(Domain domain, std::uint32_t id, const char** name)
{
    if (domain != Domain::Runtime || id >= callNames.size())
        return 1;
    *name = callNames.at(id);
    return 0;
}

Result cuptiSubscribe(void** /*subscriber*/, Callback callback, void* /*user*/)
{
    state().callback = callback;
    return cuptiIs("busy") ? 39 : 0;
}

Result cuptiEnableCallback(std::uint32_t /*enable*/, void* /*subscriber*/, Domain /*domain*/, std::uint32_t /*id*/)
{
    return 0;
}

Result cuptiActivityRegisterTimestampCallback(std::int64_t (*clock)())
{
    state().clock = clock;
    return 0;
}

Result cuptiActivityRegisterCallbacks(BufferWanted want, BufferFilled fill)
{
    state().want = want;
    state().fill = fill;
    return 0;
}

Result cuptiActivityEnable(Kind /*kind*/)
{
    return 0;
}

Result cuptiActivityConfigureUnifiedMemoryCounter(CounterChoice* /*counters*/, std::uint32_t /*count*/)
{
    return 1;
}

// Only a forced flush gives anything, so that the tests see whether the last one is made.
Result cuptiActivityFlushAll(std::uint32_t flags)
{
    const std::lock_guard lock(state().mutex);
    std::deque<Slot>& held = state().held;
    while (flags == forcedFlush && !held.empty()) {
        std::uint8_t* buffer = nullptr;
        std::size_t size = 0;
        std::size_t used = 0;
        state().want(&buffer, &size, &used);
        for (used = 0; used + sizeof(Slot) <= size && !held.empty(); used += sizeof(Slot), held.pop_front())
            std::memcpy(buffer + used, held.front().data(), sizeof(Slot));
        state().fill(nullptr, 0, buffer, size, used);
    }
    return 0;
}

Result cuptiActivityGetNextRecord(std::uint8_t* buffer, std::size_t used, const void** record)
{
    const std::uint8_t* next = *record == nullptr ? buffer : static_cast<const std::uint8_t*>(*record) + sizeof(Slot);
    *record = next;
    return next < buffer + used ? 0 : 12;
}

Result cuptiActivityGetNumDroppedRecords(void* /*context*/, std::uint32_t /*stream*/, std::size_t* dropped)
{
    *dropped = cuptiIs("drops") && !std::exchange(state().hasDropped, true) ? 42 : 0;
    return 0;
}
}
// NOLINTEND(readability-identifier-naming)
