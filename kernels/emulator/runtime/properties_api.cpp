// SPDX-License-Identifier: MIT
#include "runtime/api_call.h"
#include "runtime/device_limits.h"
#include "runtime/memory.h"

#include <cstring>

using namespace warpdesk_emu;

namespace {

// The same on every machine but for the memory, so that a program's results are too.
cudaDeviceProp describeDevice()
{
    cudaDeviceProp device{};
    std::strncpy(device.name, "Warpdesk CPU emulator", sizeof device.name);
    device.major = 9;
    device.multiProcessorCount = 4;
    device.clockRate = device.memoryClockRate = 1'000'000; // in kHz: clock() counts nanoseconds
    device.memoryBusWidth = 64;
    device.l2CacheSize = 1 << 20;
    device.singleToDoublePrecisionPerfRatio = 2;
    device.warpSize = lanesPerWarp;
    device.maxThreadsPerMultiProcessor = threadsPerProcessor;
    device.maxBlocksPerMultiProcessor = blocksPerProcessor;
    device.regsPerBlock = device.regsPerMultiprocessor = 65536;
    device.maxThreadsPerBlock = device.maxThreadsDim[0] = device.maxThreadsDim[1] = mostThreadsPerBlock;
    device.maxThreadsDim[2] = deepestBlock;
    device.maxGridSize[0] = widestGrid;
    device.maxGridSize[1] = device.maxGridSize[2] = tallestGrid;
    device.sharedMemPerBlock = usualSharedBytes;
    device.sharedMemPerBlockOptin = mostSharedBytes;
    device.reservedSharedMemPerBlock = reservedSharedBytes;
    device.sharedMemPerMultiprocessor = mostSharedBytes + reservedSharedBytes;
    device.totalGlobalMem = memory().capacity();
    device.totalConstMem = 64 << 10;
    device.memPitch = widestGrid;
    device.textureAlignment = device.surfaceAlignment = 512;
    device.texturePitchAlignment = 32;
    device.asyncEngineCount = 2;
    for (int* ability : {&device.unifiedAddressing, &device.canMapHostMemory, &device.hostRegisterSupported,
             &device.canUseHostPointerForRegisteredMem, &device.managedMemory, &device.concurrentManagedAccess,
             &device.deviceOverlap, &device.concurrentKernels, &device.streamPrioritiesSupported,
             &device.globalL1CacheSupported, &device.localL1CacheSupported, &device.memoryPoolsSupported})
        *ability = 1;
    return device;
}

// Every other attribute is of something that the emulator lacks.
std::size_t attributeOf(const cudaDeviceProp& device, cudaDeviceAttr attribute)
{
    const std::initializer_list<std::pair<cudaDeviceAttr, std::size_t>> known{
        {cudaDevAttrMaxThreadsPerBlock, device.maxThreadsPerBlock},
        {cudaDevAttrMaxBlockDimX, device.maxThreadsDim[0]},
        {cudaDevAttrMaxBlockDimY, device.maxThreadsDim[1]},
        {cudaDevAttrMaxBlockDimZ, device.maxThreadsDim[2]},
        {cudaDevAttrMaxGridDimX, device.maxGridSize[0]},
        {cudaDevAttrMaxGridDimY, device.maxGridSize[1]},
        {cudaDevAttrMaxGridDimZ, device.maxGridSize[2]},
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
    };
    for (const auto& [each, value] : known)
        if (each == attribute)
            return value;
    return 0;
}

} // namespace

cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int device)
{
    const DeviceLock lock;
    return recorded(device == 0 ? give(properties, describeDevice()) : cudaErrorInvalidDevice);
}

cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int device)
{
    constexpr int lastAttribute = 147;
    const DeviceLock lock;
    if (device != 0)
        return recorded(cudaErrorInvalidDevice);
    if (static_cast<int>(attribute) < 1 || static_cast<int>(attribute) > lastAttribute)
        return recorded(cudaErrorInvalidValue);
    return recorded(give(value, static_cast<int>(attributeOf(describeDevice(), attribute))));
}
