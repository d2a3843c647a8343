// SPDX-License-Identifier: MIT
#include "runtime/capture.h"
#include "runtime/device_runtime.h"
#include "runtime/graph_executable.h"
#include "runtime/memory.h"
#include "runtime/pools.h"
#include "runtime/textures.h"

#include <cctype>
#include <cstdio>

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
    return queryCall([&] {
        const bool exists
            = static_cast<std::size_t>(limit) < preferences.limits.size() && limit != cudaLimitDevRuntimeSyncDepth;
        return exists ? body(preferences.limits[limit]) : cudaErrorUnsupportedLimit;
    });
}

} // namespace

std::size_t warpdesk_emu::pendingLaunchLimit()
{
    return preferences.limits[cudaLimitDevRuntimePendingLaunchCount];
}

cudaError_t cudaGetDeviceCount(int* count)
{
    const ApiCall call;
    return recorded(give(count, 1));
}

cudaError_t cudaGetDevice(int* device)
{
    return recorded(give(device, 0));
}

cudaError_t cudaSetDevice(int device)
{
    const ApiCall call;
    return checkDevice(device);
}

cudaError_t cudaInitDevice(int device, unsigned deviceFlags, unsigned flags)
{
    return device == 0 && flags == cudaInitDeviceFlagsAreValid ? cudaSetDeviceFlags(deviceFlags) : checkDevice(device);
}

cudaError_t cudaSetValidDevices(int* devices, int count)
{
    return count > 1 ? recorded(cudaErrorInvalidValue) : checkDevice(count == 1 && devices != nullptr ? *devices : 0);
}

cudaError_t cudaDeviceGetPCIBusId(char* text, int bytes, int device)
{
    cudaDeviceProp properties{};
    if (const cudaError_t status = cudaGetDeviceProperties(&properties, device); status != cudaSuccess)
        return status;
    return recorded(validIf(text != nullptr && bytes > 0
        && std::snprintf(text, bytes, "%04X:%02X:%02X.0", static_cast<unsigned>(properties.pciDomainID),
               static_cast<unsigned>(properties.pciBusID), static_cast<unsigned>(properties.pciDeviceID))
            < bytes));
}

// The domain and the function may be left out.
cudaError_t cudaDeviceGetByPCIBusId(int* device, const char* text)
{
    std::array<char, 16> own{};
    if (text == nullptr || cudaDeviceGetPCIBusId(own.data(), own.size(), 0) != cudaSuccess)
        return recorded(cudaErrorInvalidValue);
    std::string wanted = text;
    for (char& character : wanted)
        character = static_cast<char>(std::toupper(static_cast<unsigned char>(character)));
    const std::string whole = own.data();
    const bool isOwn = wanted == whole || wanted + ".0" == whole || wanted == whole.substr(whole.find(':') + 1);
    return recorded(isOwn ? give(device, 0) : cudaErrorInvalidDevice);
}

// There is no second device to ask about.
cudaError_t cudaDeviceGetP2PAttribute(int* /*value*/, cudaDeviceP2PAttr /*attribute*/, int /*device*/, int /*peer*/)
{
    return recorded(cudaErrorInvalidDevice);
}

// There is no cache to reset.
cudaError_t cudaCtxResetPersistingL2Cache()
{
    return recorded(fault());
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
    if (isOnDevice)
        refuse("cudaDeviceSynchronize in device code, which CUDA 12 removed in favour of cudaStreamTailLaunch");
    const DeviceLock lock;
    if (invalidateAllCaptures())
        return recorded(cudaErrorStreamCaptureUnsupported);
    waitForDevice();
    return recorded(fault());
}

cudaError_t cudaDeviceReset()
{
    const DeviceLock lock;
    waitForDevice();
    destroyCaptures();
    destroyExecutables();
    destroyGraphs();
    destroyStreamsAndEvents();
    destroyTexturesAndArrays();
    destroyPools();
    memory().releaseAll();
    preferences = {};
    setFault(cudaSuccess);
    return cudaSuccess;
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
    const DeviceLock lock;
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
    return queryCall([&] { return give(preference, preferences.cache); });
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
