// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include <stddef.h>

struct CUuuid_st {
    char bytes[16];
};
typedef CUuuid_st cudaUUID_t;

// The runtime itself, which the driver does not build, fills these members in with no warning.
#ifdef __WARPDESK_EMULATOR__
#define WARPDESK_EMU_GONE(advice) __attribute__((deprecated("CUDA 13 has removed this member: " advice)))
#else
#define WARPDESK_EMU_GONE(advice)
#endif
#define WARPDESK_EMU_NOW(attribute) WARPDESK_EMU_GONE("call cudaDeviceGetAttribute(&value, " #attribute ", device)")

struct cudaDeviceProp {
    // Identity
    char name[256];
    cudaUUID_t uuid;
    char luid[8];
    unsigned luidDeviceNodeMask;
    int major;
    int minor;
    int pciBusID;
    int pciDeviceID;
    int pciDomainID;
    int integrated;
    int isMultiGpuBoard;
    int multiGpuBoardGroupID;
    unsigned gpuPciDeviceID;
    unsigned gpuPciSubsystemID;
    int tccDriver;
    int mpsEnabled;

    // Processors
    int multiProcessorCount;
    int warpSize;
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

    // Memory
    size_t totalGlobalMem;
    size_t totalConstMem;
    size_t memPitch;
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
    int hostRegisterReadOnlySupported;
    int memoryPoolsSupported;
    int unifiedFunctionPointers;
    int deviceNumaConfig;
    int deviceNumaId;
    int hostNumaId;

    // Sharing with other processes and devices
    unsigned memoryPoolSupportedHandleTypes;
    int ipcEventSupported;
    int hostNumaMultinodeIpcSupported;
    int timelineSemaphoreInteropSupported;
    int gpuDirectRDMASupported;
    unsigned gpuDirectRDMAFlushWritesOptions;
    int gpuDirectRDMAWritesOrdering;

    // Concurrency
    int asyncEngineCount;
    int concurrentKernels;
    int streamPrioritiesSupported;
    int computePreemptionSupported;
    int cooperativeLaunch;
    int clusterLaunch;

    // Textures and surfaces
    size_t textureAlignment;
    size_t texturePitchAlignment;
    size_t surfaceAlignment;
    int maxTexture1D;
    int maxTexture2D[2];
    int maxTexture2DLinear[3];
    int maxTexture3D[3];
    int maxTexture1DLayered[2];
    int maxTexture2DLayered[3];
    int maxTexture1DMipmap;
    int maxTexture2DMipmap[2];
    int maxTexture2DGather[2];
    int maxTexture3DAlt[3];
    int maxTextureCubemap;
    int maxTextureCubemapLayered[2];
    int maxSurface1D;
    int maxSurface2D[2];
    int maxSurface3D[3];
    int maxSurface1DLayered[2];
    int maxSurface2DLayered[3];
    int maxSurfaceCubemap;
    int maxSurfaceCubemapLayered[2];
    int sparseCudaArraySupported;
    int deferredMappingCudaArraySupported;

    // Older programs read these.
    int computeMode WARPDESK_EMU_NOW(cudaDevAttrComputeMode);
    int clockRate WARPDESK_EMU_NOW(cudaDevAttrClockRate);
    int singleToDoublePrecisionPerfRatio WARPDESK_EMU_NOW(cudaDevAttrSingleToDoublePrecisionPerfRatio);
    int kernelExecTimeoutEnabled WARPDESK_EMU_NOW(cudaDevAttrKernelExecTimeout);
    int memoryClockRate WARPDESK_EMU_NOW(cudaDevAttrMemoryClockRate);
    int deviceOverlap WARPDESK_EMU_NOW(cudaDevAttrGpuOverlap);
    int maxTexture1DLinear WARPDESK_EMU_NOW(cudaDevAttrMaxTexture1DLinearWidth);
    int cooperativeMultiDeviceLaunch WARPDESK_EMU_GONE("no launch spans several devices now");
};

#undef WARPDESK_EMU_GONE
#undef WARPDESK_EMU_NOW
