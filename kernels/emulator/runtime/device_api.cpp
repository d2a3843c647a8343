// SPDX-License-Identifier: MIT
#include "runtime/api_call.h"
#include "runtime/memory.h"
#include "runtime/streams.h"

using namespace warpdesk_emu;

namespace {

// Remembered for the program to read back. None of them changes how the emulator runs.
struct Preferences {
    unsigned flags = cudaDeviceMapHost;
    cudaFuncCache cache = cudaFuncCachePreferNone;
    std::array<std::size_t, cudaLimitPersistingL2CacheSize + 1> limits{1024, 8'650'752, 8 << 20, 0, 2048, 64, 0};
};

Preferences preferences;

cudaError_t checkDevice(int device, cudaError_t ifItExists = cudaSuccess)
{
    return recorded(device == 0 ? ifItExists : cudaErrorInvalidDevice);
}

template <typename Body>
cudaError_t withLimit(cudaLimit limit, Body body)
{
    return apiCall([&] {
        const bool exists
            = static_cast<std::size_t>(limit) < preferences.limits.size() && limit != cudaLimitDevRuntimeSyncDepth;
        return exists ? body(preferences.limits[limit]) : cudaErrorUnsupportedLimit;
    });
}

} // namespace

cudaError_t cudaGetDeviceCount(int* count)
{
    return recorded(give(count, 1));
}

cudaError_t cudaGetDevice(int* device)
{
    return recorded(give(device, 0));
}

cudaError_t cudaSetDevice(int device)
{
    return checkDevice(device);
}

cudaError_t cudaChooseDevice(int* device, const cudaDeviceProp* /*wanted*/)
{
    return cudaGetDevice(device);
}

cudaError_t cudaDriverGetVersion(int* version)
{
    return cudaRuntimeGetVersion(version);
}

cudaError_t cudaRuntimeGetVersion(int* version)
{
    return recorded(give(version, CUDART_VERSION));
}

cudaError_t cudaDeviceCanAccessPeer(int* canAccess, int device, int peer)
{
    return checkDevice(device | peer, give(canAccess, 0));
}

cudaError_t cudaDeviceEnablePeerAccess(int peer, unsigned /*flags*/)
{
    return checkDevice(peer, cudaErrorPeerAccessUnsupported);
}

cudaError_t cudaDeviceDisablePeerAccess(int peer)
{
    return checkDevice(peer, cudaErrorPeerAccessNotEnabled);
}

cudaError_t cudaDeviceSynchronize()
{
    const DeviceLock lock;
    waitForDevice();
    return recorded(fault());
}

cudaError_t cudaDeviceReset()
{
    const DeviceLock lock;
    waitForDevice();
    destroyStreamsAndEvents();
    memory().releaseAll();
    preferences = {};
    setFault(cudaSuccess);
    return cudaSuccess;
}

cudaError_t cudaThreadSynchronize()
{
    return cudaDeviceSynchronize();
}

cudaError_t cudaThreadExit()
{
    return cudaDeviceReset();
}

cudaError_t cudaSetDeviceFlags(unsigned flags)
{
    return apiCall([&] {
        return flags > cudaDeviceMask ? cudaErrorInvalidValue : give(&preferences.flags, flags | cudaDeviceMapHost);
    });
}

cudaError_t cudaGetDeviceFlags(unsigned* flags)
{
    return apiCall([&] { return give(flags, preferences.flags); });
}

cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value)
{
    return withLimit(limit, [&](std::size_t& kept) { return give(&kept, value); });
}

cudaError_t cudaDeviceGetLimit(size_t* value, cudaLimit limit)
{
    return withLimit(limit, [&](std::size_t kept) { return give(value, kept); });
}

cudaError_t cudaDeviceSetCacheConfig(cudaFuncCache preference)
{
    return apiCall([&] { return give(&preferences.cache, preference); });
}

cudaError_t cudaDeviceGetCacheConfig(cudaFuncCache* preference)
{
    return apiCall([&] { return give(preference, preferences.cache); });
}

// Only Kepler could change the width of its banks.
cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig banks)
{
    return apiCall([&] { return validIf(banks <= cudaSharedMemBankSizeEightByte); });
}

cudaError_t cudaDeviceGetSharedMemConfig(cudaSharedMemConfig* banks)
{
    return apiCall([&] { return give(banks, cudaSharedMemBankSizeFourByte); });
}

// As on a GPU with no profiler attached.
cudaError_t cudaProfilerStart()
{
    return cudaSuccess;
}

cudaError_t cudaProfilerStop()
{
    return cudaSuccess;
}
