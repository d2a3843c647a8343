// SPDX-License-Identifier: MIT
#include "runtime/api_call.h"
#include "runtime/device_limits.h"
#include "runtime/memory.h"
#include "runtime/properties.h"

#include <algorithm>
#include <cstdio>
#include <cstring>

namespace warpdesk_emu {
namespace {

template <std::size_t count>
void set(int (&sizes)[count], std::initializer_list<int> values) // NOLINT(modernize-avoid-c-arrays): CUDA's own
{
    std::copy_n(values.begin(), count, sizes);
}

// Pascal raised most of these.
void describeTextures(cudaDeviceProp& device)
{
    const bool isOld = device.major < 6;
    const int widest = isOld ? 65536 : 131072;
    const int side = isOld ? 16384 : 32768;
    const int depth = isOld ? 4096 : 16384;
    device.textureAlignment = device.surfaceAlignment = 512;
    device.texturePitchAlignment = 32;
    device.maxTexture1D = widest;
    device.maxTexture1DLinear = 1 << (isOld ? 27 : 28);
    device.maxTexture1DMipmap = device.maxTextureCubemap = device.maxSurface1D = device.maxSurfaceCubemap = side;
    set(device.maxTexture2DLinear, {widest, isOld ? 65536 : 65000, (1 << (isOld ? 20 : 21)) - 32});
    set(device.maxTexture3DAlt, {depth / 2, depth / 2, side});
    for (auto* sizes : {&device.maxTexture2D, &device.maxSurface2D})
        set(*sizes, {widest, 65536});
    for (auto* sizes : {&device.maxTexture2DMipmap, &device.maxTexture2DGather})
        set(*sizes, {side, side});
    for (auto* sizes : {&device.maxTexture3D, &device.maxSurface3D})
        set(*sizes, {depth, depth, depth});
    for (auto* sizes : {&device.maxTexture1DLayered, &device.maxSurface1DLayered})
        set(*sizes, {side, 2048});
    for (auto* sizes : {&device.maxTexture2DLayered, &device.maxSurface2DLayered})
        set(*sizes, {side, side, 2048});
    for (auto* sizes : {&device.maxTextureCubemapLayered, &device.maxSurfaceCubemapLayered})
        set(*sizes, {side, 2046});
}

// Programs size their grids and their tiles by these.
void describeModelledCard(cudaDeviceProp& device, const CardProperties& modelled)
{
    std::snprintf(device.name, sizeof device.name, "Warpdesk CPU emulator, as %s", modelled.name.c_str());
    device.multiProcessorCount = modelled.multiprocessors;
    device.clockRate = static_cast<int>(modelled.clockHertz / 1000);
    device.l2CacheSize = modelled.l2Bytes;
    device.singleToDoublePrecisionPerfRatio = modelled.floatsPerDouble;
    // A card's file has no bus, so these two are made to give its bandwidth by the usual formula.
    device.memoryBusWidth = 512;
    device.memoryClockRate = static_cast<int>(modelled.memoryBytesPerSecond / 2 / (device.memoryBusWidth / 8.0) / 1000);
}

// The attributes of an array's elements are numbered in a row. Any that is left is of something the emulator lacks.
int extentOf(const cudaDeviceProp& device, cudaDeviceAttr attribute)
{
    int found = 0;
    const auto look = [&](cudaDeviceAttr first, const auto& sizes) {
        if (const auto index = static_cast<std::size_t>(attribute - first); index < std::size(sizes))
            found = sizes[index];
    };
    look(cudaDevAttrMaxBlockDimX, device.maxThreadsDim);
    look(cudaDevAttrMaxGridDimX, device.maxGridSize);
    look(cudaDevAttrMaxTexture2DWidth, device.maxTexture2D);
    look(cudaDevAttrMaxTexture3DWidth, device.maxTexture3D);
    look(cudaDevAttrMaxTexture1DLayeredWidth, device.maxTexture1DLayered);
    look(cudaDevAttrMaxTexture2DLayeredWidth, device.maxTexture2DLayered);
    look(cudaDevAttrMaxTexture2DGatherWidth, device.maxTexture2DGather);
    look(cudaDevAttrMaxTexture2DLinearWidth, device.maxTexture2DLinear);
    look(cudaDevAttrMaxTextureCubemapLayeredWidth, device.maxTextureCubemapLayered);
    look(cudaDevAttrMaxSurface2DWidth, device.maxSurface2D);
    look(cudaDevAttrMaxSurface3DWidth, device.maxSurface3D);
    look(cudaDevAttrMaxSurface1DLayeredWidth, device.maxSurface1DLayered);
    look(cudaDevAttrMaxSurface2DLayeredWidth, device.maxSurface2DLayered);
    look(cudaDevAttrMaxSurfaceCubemapLayeredWidth, device.maxSurfaceCubemapLayered);
    look(cudaDevAttrMaxTexture3DWidthAlt, device.maxTexture3DAlt);
    look(cudaDevAttrMaxTexture2DMipmappedWidth, device.maxTexture2DMipmap);
    return found;
}

std::size_t attributeOf(const cudaDeviceProp& device, cudaDeviceAttr attribute)
{
    const std::initializer_list<std::pair<cudaDeviceAttr, std::size_t>> known{
        {cudaDevAttrMaxThreadsPerBlock, device.maxThreadsPerBlock},
        {cudaDevAttrMaxSharedMemoryPerBlock, device.sharedMemPerBlock},
        {cudaDevAttrTotalConstantMemory, device.totalConstMem},
        {cudaDevAttrWarpSize, device.warpSize},
        {cudaDevAttrMaxPitch, device.memPitch},
        {cudaDevAttrMaxRegistersPerBlock, device.regsPerBlock},
        {cudaDevAttrClockRate, device.clockRate},
        {cudaDevAttrTextureAlignment, device.textureAlignment},
        {cudaDevAttrGpuOverlap, device.deviceOverlap},
        {cudaDevAttrMultiProcessorCount, device.multiProcessorCount},
        {cudaDevAttrCanMapHostMemory, device.canMapHostMemory},
        {cudaDevAttrSurfaceAlignment, device.surfaceAlignment},
        {cudaDevAttrConcurrentKernels, device.concurrentKernels},
        {cudaDevAttrMemoryClockRate, device.memoryClockRate},
        {cudaDevAttrGlobalMemoryBusWidth, device.memoryBusWidth},
        {cudaDevAttrL2CacheSize, device.l2CacheSize},
        {cudaDevAttrMaxThreadsPerMultiProcessor, device.maxThreadsPerMultiProcessor},
        {cudaDevAttrAsyncEngineCount, device.asyncEngineCount},
        {cudaDevAttrUnifiedAddressing, device.unifiedAddressing},
        {cudaDevAttrTexturePitchAlignment, device.texturePitchAlignment},
        {cudaDevAttrComputeCapabilityMajor, device.major},
        {cudaDevAttrComputeCapabilityMinor, device.minor},
        {cudaDevAttrStreamPrioritiesSupported, device.streamPrioritiesSupported},
        {cudaDevAttrGlobalL1CacheSupported, device.globalL1CacheSupported},
        {cudaDevAttrLocalL1CacheSupported, device.localL1CacheSupported},
        {cudaDevAttrMaxSharedMemoryPerMultiprocessor, device.sharedMemPerMultiprocessor},
        {cudaDevAttrMaxRegistersPerMultiprocessor, device.regsPerMultiprocessor},
        {cudaDevAttrManagedMemory, device.managedMemory},
        {cudaDevAttrSingleToDoublePrecisionPerfRatio, device.singleToDoublePrecisionPerfRatio},
        {cudaDevAttrConcurrentManagedAccess, device.concurrentManagedAccess},
        {cudaDevAttrCanUseHostPointerForRegisteredMem, device.canUseHostPointerForRegisteredMem},
        {cudaDevAttrMaxSharedMemoryPerBlockOptin, device.sharedMemPerBlockOptin},
        {cudaDevAttrHostRegisterSupported, device.hostRegisterSupported},
        {cudaDevAttrMaxBlocksPerMultiprocessor, device.maxBlocksPerMultiProcessor},
        {cudaDevAttrReservedSharedMemoryPerBlock, device.reservedSharedMemPerBlock},
        {cudaDevAttrMemoryPoolsSupported, device.memoryPoolsSupported},
        {cudaDevAttrMaxPersistingL2CacheSize, device.persistingL2CacheMaxSize},
        {cudaDevAttrMaxAccessPolicyWindowSize, device.accessPolicyMaxWindowSize},
        {cudaDevAttrCooperativeLaunch, device.cooperativeLaunch},
        {cudaDevAttrMaxTexture1DWidth, device.maxTexture1D},
        {cudaDevAttrMaxTexture1DLinearWidth, device.maxTexture1DLinear},
        {cudaDevAttrMaxTexture1DMipmappedWidth, device.maxTexture1DMipmap},
        {cudaDevAttrMaxTextureCubemapWidth, device.maxTextureCubemap},
        {cudaDevAttrMaxSurface1DWidth, device.maxSurface1D},
        {cudaDevAttrMaxSurfaceCubemapWidth, device.maxSurfaceCubemap},
    };
    for (const auto& [each, value] : known)
        if (each == attribute)
            return value;
    return extentOf(device, attribute);
}

} // namespace

cudaDeviceProp describeDevice()
{
    cudaDeviceProp device{};
    std::strncpy(device.name, "Warpdesk CPU emulator", sizeof device.name);
    const Card limits = card();
    device.major = limits.architecture / 10;
    device.minor = limits.architecture % 10;
    device.multiProcessorCount = 4;
    device.clockRate = device.memoryClockRate = 1'000'000; // in kHz: clock() counts nanoseconds
    device.memoryBusWidth = 64;
    device.l2CacheSize = 1 << 20;
    device.singleToDoublePrecisionPerfRatio = 2;
    if (timeline != nullptr)
        describeModelledCard(device, timeline->properties());
    device.warpSize = lanesPerWarp;
    device.maxThreadsPerMultiProcessor = limits.threadsPerProcessor;
    device.maxBlocksPerMultiProcessor = limits.blocksPerProcessor;
    device.regsPerBlock = device.regsPerMultiprocessor = 65536;
    device.maxThreadsPerBlock = device.maxThreadsDim[0] = device.maxThreadsDim[1] = mostThreadsPerBlock;
    device.maxThreadsDim[2] = deepestBlock;
    device.maxGridSize[0] = widestGrid;
    device.maxGridSize[1] = device.maxGridSize[2] = tallestGrid;
    device.sharedMemPerBlock = usualSharedBytes;
    device.sharedMemPerBlockOptin = limits.mostSharedBytes;
    device.reservedSharedMemPerBlock = limits.reservedSharedBytes;
    device.sharedMemPerMultiprocessor = limits.sharedBytesPerProcessor;
    device.totalGlobalMem = memory().capacity();
    device.totalConstMem = 64 << 10;
    device.memPitch = widestGrid;
    if (device.major >= 8) {
        device.persistingL2CacheMaxSize = device.l2CacheSize / 4 * 3;
        device.accessPolicyMaxWindowSize = 128 << 20;
    }
    describeTextures(device);
    device.cooperativeLaunch = device.concurrentManagedAccess = device.major >= 6 ? 1 : 0;
    device.asyncEngineCount = 2;
    for (int* ability : {&device.unifiedAddressing, &device.canMapHostMemory, &device.hostRegisterSupported,
             &device.canUseHostPointerForRegisteredMem, &device.managedMemory, &device.deviceOverlap,
             &device.concurrentKernels, &device.streamPrioritiesSupported, &device.globalL1CacheSupported,
             &device.localL1CacheSupported, &device.memoryPoolsSupported})
        *ability = 1;
    return device;
}

std::optional<int> deviceAttribute(int attribute)
{
    constexpr int lastAttribute = 147;
    if (attribute < 1 || attribute > lastAttribute)
        return std::nullopt;
    return static_cast<int>(attributeOf(describeDevice(), static_cast<cudaDeviceAttr>(attribute)));
}

} // namespace warpdesk_emu

using namespace warpdesk_emu;

cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int device)
{
    const DeviceLock lock;
    return recorded(device == 0 ? give(properties, describeDevice()) : cudaErrorInvalidDevice);
}

cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int device)
{
    const QueryLock lock;
    if (device != 0)
        return recorded(cudaErrorInvalidDevice);
    const std::optional<int> found = deviceAttribute(attribute);
    return recorded(found ? give(value, *found) : cudaErrorInvalidValue);
}
