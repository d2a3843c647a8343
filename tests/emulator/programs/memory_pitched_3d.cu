#include "check.h"

__global__ void addPosition(cudaPitchedPtr volume)
{
    char* row = static_cast<char*>(volume.ptr) + (threadIdx.z * volume.ysize + threadIdx.y) * volume.pitch;
    reinterpret_cast<int*>(row)[threadIdx.x] += 100 * threadIdx.z + 10 * threadIdx.y + threadIdx.x;
}

int main()
{
    const cudaExtent extent = make_cudaExtent(5 * sizeof(int), 4, 3);
    cudaPitchedPtr volume;
    CHECK(cudaMalloc3D(&volume, extent));
    CHECK(cudaMemset3D(volume, 0, extent));
    addPosition<<<1, dim3(5, 4, 3)>>>(volume);

    int corner[2][2][3];
    cudaMemcpy3DParms copy = {0};
    copy.srcPtr = volume;
    copy.srcPos = make_cudaPos(2 * sizeof(int), 2, 1);
    copy.dstPtr = make_cudaPitchedPtr(corner, sizeof corner[0][0], 3, 2);
    copy.extent = make_cudaExtent(sizeof corner[0][0], 2, 2);
    copy.kind = cudaMemcpyDeviceToHost;
    CHECK(cudaMemcpy3D(&copy));

    for (int i = 0; i < 12; ++i)
        EXPECT(corner[i / 6][i / 3 % 2][i % 3] == 122 + i / 6 * 100 + i / 3 % 2 * 10 + i % 3);
    printf("corner from %d to %d\n", corner[0][0][0], corner[1][1][2]);
    CHECK(cudaFree(volume.ptr));
}
