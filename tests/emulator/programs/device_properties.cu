#include "check.h"

int attribute(cudaDeviceAttr which)
{
    int value = 0;
    CHECK(cudaDeviceGetAttribute(&value, which, 0));
    return value;
}

int main()
{
    int count = 0, device = -1;
    CHECK(cudaGetDeviceCount(&count));
    CHECK(cudaSetDevice(0));
    CHECK(cudaGetDevice(&device));
    EXPECT(count >= 1 && device == 0);

    cudaDeviceProp card;
    CHECK(cudaGetDeviceProperties(&card, 0));
    printf("warp %d, block %d\n", card.warpSize, card.maxThreadsPerBlock);
    printf("block %d x %d x %d\n", card.maxThreadsDim[0], card.maxThreadsDim[1], card.maxThreadsDim[2]);
    printf("grid %d x %d x %d\n", card.maxGridSize[0], card.maxGridSize[1], card.maxGridSize[2]);
    printf("shared %zu, constant %zu\n", card.sharedMemPerBlock, card.totalConstMem);
    EXPECT(card.name[0] != 0 && card.unifiedAddressing && card.managedMemory && card.canMapHostMemory);
    EXPECT(attribute(cudaDevAttrMultiProcessorCount) == card.multiProcessorCount);
    EXPECT(attribute(cudaDevAttrComputeCapabilityMajor) == card.major);
    EXPECT(attribute(cudaDevAttrMaxSharedMemoryPerBlockOptin) == card.sharedMemPerBlockOptin);
    EXPECT(attribute(cudaDevAttrMaxBlockDimZ) == card.maxThreadsDim[2] && attribute(cudaDevAttrClockRate) > 0);

    size_t freeBytes = 0, totalBytes = 0, stackBytes = 0;
    CHECK(cudaMemGetInfo(&freeBytes, &totalBytes));
    EXPECT(freeBytes > 0 && freeBytes <= totalBytes);
    CHECK(cudaDeviceSetLimit(cudaLimitStackSize, 4096));
    CHECK(cudaDeviceGetLimit(&stackBytes, cudaLimitStackSize));
    printf("stack %zu\n", stackBytes);
    CHECK(cudaDeviceReset());
}
