#include "check.h"

__global__ void nothing() { }

void printAttributes(const char* name, int first, int last)
{
    printf("%s:", name);
    for (int attribute = first; attribute <= last; ++attribute) {
        int value = 0;
        CHECK(cudaDeviceGetAttribute(&value, static_cast<cudaDeviceAttr>(attribute), 0));
        printf(" %d", value);
    }
    printf("\n");
}

int main()
{
    cudaDeviceProp card{};
    CHECK(cudaGetDeviceProperties(&card, 0));
    printf("%d.%d: %d threads, %d blocks\n", card.major, card.minor, card.maxThreadsPerMultiProcessor,
        card.maxBlocksPerMultiProcessor);
    printf("shared %zu, %zu, %zu\n", card.sharedMemPerMultiprocessor, card.sharedMemPerBlockOptin,
        card.reservedSharedMemPerBlock);
    printf("cooperative %d, pools %d, texture %d\n", card.cooperativeLaunch, card.memoryPoolsSupported,
        card.maxTexture2D[1]);
    printAttributes("launches", cudaDevAttrMaxThreadsPerBlock, cudaDevAttrMaxRegistersPerBlock);
    printAttributes("textures", cudaDevAttrMaxTexture1DWidth, cudaDevAttrSurfaceAlignment);
    printAttributes("layers", cudaDevAttrMaxTexture1DLayeredWidth, cudaDevAttrMaxTexture1DLayeredLayers);
    printAttributes("gathers", cudaDevAttrMaxTexture2DGatherWidth, cudaDevAttrMaxTexture3DDepthAlt);
    printAttributes("others", cudaDevAttrTexturePitchAlignment, cudaDevAttrMaxTexture1DMipmappedWidth);
    for (const int shared : {0, 6200, 7168, 7169, 13600, 20000, 49152}) {
        printf("%d bytes:", shared);
        for (const int threads : {1, 65, 200, 1024}) {
            int blocks = 0;
            CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, nothing, threads, shared));
            printf(" %d", blocks);
        }
        printf("\n");
    }
}
