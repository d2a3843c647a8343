#include "check.h"

__global__ void recordPosition(int* positions, int* lanes)
{
    const int block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    const int thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    const int i = block * blockDim.x * blockDim.y * blockDim.z + thread;
    positions[i] = ((((blockIdx.z * 10 + blockIdx.y) * 10 + blockIdx.x) * 10 + threadIdx.z) * 10 + threadIdx.y) * 10
        + threadIdx.x;
    // Warps are cut from the block's threads in x, y, z order.
    lanes[i] = thread - __shfl_sync(wholeWarp, thread, 0);
}

int main()
{
    DeviceArray<int> positions(24 * 96), lanes(24 * 96);
    recordPosition<<<dim3(4, 3, 2), dim3(6, 4, 4)>>>(positions, lanes);
    positions.expect("positions", [](int i) {
        const int block = i / 96, thread = i % 96;
        return block / 12 * 100000 + block / 4 % 3 * 10000 + block % 4 * 1000 + thread / 24 * 100 + thread / 6 % 4 * 10
            + thread % 6;
    });
    lanes.expect("lanes", [](int i) { return i % 32; });
}
