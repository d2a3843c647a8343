// SPDX-License-Identifier: MIT
// The library that the CUDA driver loads into a traced program, because CUDA_INJECTION64_PATH names it.

#include "tracer/cupti.h"
#include "tracer/flushing.h"
#include "tracer/log.h"
#include "tracer/records.h"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <dlfcn.h>
#include <pthread.h>

namespace tracer {
namespace {

using cupti::library;

// CUPTI's records lack a copy's addresses. These calls all take the destination and then the source.
constexpr std::array copyingCalls{"cudaMemcpy_v", "cudaMemcpy_ptds", "cudaMemcpyAsync_", "cuMemcpyHtoD_v2",
    "cuMemcpyDtoH_v2", "cuMemcpyHtoDAsync_v2", "cuMemcpyDtoHAsync_v2"};
constexpr std::uint32_t callIds = 1024; // those above are all lower

pthread_once_t once = PTHREAD_ONCE_INIT;
bool isTracing = false;
std::atomic<Nanoseconds> driverStart;

void watchManagedMemory()
{
    std::array<cupti::CounterChoice, 3> counters;
    counters[0].kind = cupti::Counter::ToDevice;
    counters[1].kind = cupti::Counter::ToHost;
    counters[2].kind = cupti::Counter::GpuPageFault;
    // WSL, MIG and some cards have no such counters.
    if (library.configureCounters(counters.data(), counters.size()) == 0
        && library.enable(cupti::Kind::ManagedMemory) == 0)
        log::EditHeader()->seesPageFaults = 1;
}

void onEvent(void* /*user*/, cupti::Domain domain, std::uint32_t id, const void* data)
{
    if (domain != cupti::Domain::Resource) {
        const auto* call = static_cast<const cupti::CallbackData*>(data);
        const auto* arguments = static_cast<const std::uint64_t*>(call->functionParams);
        if (call->callbackSite == 0 && !log::isFull())
            log::add(Addresses{call->correlationId, arguments[0], arguments[1]});
    } else if (id == cupti::contextCreated) {
        log::add(Context{now(), thisThread(), 0});
    } else if (id == cupti::driverReady) {
        watchManagedMemory(); // which must wait for the driver, and come before any context
        if (driverStart != 0)
            log::add(Loading{driverStart, now(), thisThread(), Loading::What::Driver});
    }
}

void watchCopies(void* subscriber, cupti::Domain domain)
{
    for (std::uint32_t id = 1; id < callIds; ++id) {
        const char* name = nullptr;
        const auto isNamed = [&name](const char* start) { return std::strncmp(name, start, std::strlen(start)) == 0; };
        if (library.getCallbackName(domain, id, &name) == 0 && name != nullptr
            && std::any_of(copyingCalls.begin(), copyingCalls.end(), isNamed))
            library.enableCallback(1, subscriber, domain, id);
    }
}

bool subscribe()
{
    using cupti::Kind;
    void* subscriber = nullptr;
    if (!cupti::succeeds(library.subscribe(&subscriber, onEvent, nullptr))
        || !cupti::succeeds(library.registerClock(now))
        || !cupti::succeeds(library.registerBuffers(lendBuffer, takeBuffer)))
        return false;
    for (const std::uint32_t event : {cupti::contextCreated, cupti::driverReady})
        library.enableCallback(1, subscriber, cupti::Domain::Resource, event);
    watchCopies(subscriber, cupti::Domain::Runtime);
    watchCopies(subscriber, cupti::Domain::Driver);
    constexpr std::array kinds{Kind::Device, Kind::Context, Kind::Kernel, Kind::Copy, Kind::PeerCopy, Kind::Memset,
        Kind::RuntimeCall, Kind::DriverCall, Kind::Marker, Kind::Overhead};
    return std::all_of(
        kinds.begin(), kinds.end(), [](cupti::Kind kind) { return cupti::succeeds(library.enable(kind)); });
}

bool start()
{
    pthread_once(&once, [] {
        if (!log::open())
            return;
        isTracing = cupti::load() && subscribe();
        if (isTracing)
            keepFlushing();
        log::EditHeader()->loadEnd = now();
    });
    return isTracing && log::isOurs();
}

} // namespace
} // namespace tracer

// NOLINTBEGIN(readability-identifier-naming): the driver and NVTX choose these names
#pragma GCC visibility push(default)
extern "C" {

int InitializeInjection()
{
    tracer::start();
    tracer::driverStart = tracer::now();
    return 1; // the program runs, even if it cannot be traced
}

// NVTX comes here first, so that a range that begins before the first CUDA call is recorded too.
int InitializeInjectionNvtx2(void* getExportTable)
{
    void* function = tracer::start() ? dlsym(tracer::cupti::library.handle, "InitializeInjectionNvtx2") : nullptr;
    return function != nullptr ? reinterpret_cast<int (*)(void*)>(function)(getExportTable) : 0;
}

// The harness says with this which part of a bench program is one pass of a series.
void warpdeskTraceStep(const char* series, tracer::Nanoseconds start, tracer::Nanoseconds end)
{
    if (tracer::start())
        tracer::log::add(tracer::Step{start, end, tracer::log::name(series)});
}
}
#pragma GCC visibility pop
// NOLINTEND(readability-identifier-naming)
