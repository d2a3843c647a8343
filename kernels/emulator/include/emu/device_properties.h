// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include <stddef.h>

struct CUuuid_st {
    char bytes[16];
};
typedef CUuuid_st cudaUUID_t;

struct cudaDeviceProp {
    // Identity
    char name[256];
    cudaUUID_t uuid;
    int major;
    int minor;
    int pciBusID;
    int pciDeviceID;
    int pciDomainID;
    int integrated;
    int isMultiGpuBoard;
    int multiGpuBoardGroupID;
    int tccDriver;
    int computeMode;

    // Processors
    int multiProcessorCount;
    int clockRate;
    int warpSize;
    int singleToDoublePrecisionPerfRatio;
    int maxThreadsPerMultiProcessor;
    int maxBlocksPerMultiProcessor;
    int regsPerMultiprocessor;
    size_t sharedMemPerMultiprocessor;

    // Limits of a launch
    int maxThreadsPerBlock;
    int maxThreadsDim[3];
    int maxGridSize[3];
    int regsPerBlock;
    size_t sharedMemPerBlock;
    size_t sharedMemPerBlockOptin;
    size_t reservedSharedMemPerBlock;
    int kernelExecTimeoutEnabled;

    // Memory
    size_t totalGlobalMem;
    size_t totalConstMem;
    size_t memPitch;
    int memoryClockRate;
    int memoryBusWidth;
    int l2CacheSize;
    int persistingL2CacheMaxSize;
    int accessPolicyMaxWindowSize;
    int globalL1CacheSupported;
    int localL1CacheSupported;
    int ECCEnabled;

    // Sharing memory with the host
    int unifiedAddressing;
    int canMapHostMemory;
    int hostRegisterSupported;
    int canUseHostPointerForRegisteredMem;
    int hostNativeAtomicSupported;
    int managedMemory;
    int concurrentManagedAccess;
    int directManagedMemAccessFromHost;
    int pageableMemoryAccess;
    int pageableMemoryAccessUsesHostPageTables;
    int memoryPoolsSupported;

    // Concurrency
    int deviceOverlap;
    int asyncEngineCount;
    int concurrentKernels;
    int streamPrioritiesSupported;
    int computePreemptionSupported;
    int cooperativeLaunch;
    int cooperativeMultiDeviceLaunch;
    int clusterLaunch;

    // Textures and surfaces are not emulated, but programs that list a device print these.
    size_t textureAlignment;
    size_t texturePitchAlignment;
    size_t surfaceAlignment;
    int maxTexture1D;
    int maxTexture1DLinear;
    int maxTexture2D[2];
    int maxTexture2DLinear[3];
    int maxTexture3D[3];
    int maxTexture1DLayered[2];
    int maxTexture2DLayered[3];
    int maxSurface1D;
    int maxSurface2D[2];
    int maxSurface3D[3];
};
