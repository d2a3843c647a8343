// One atomic for all the lanes that arrive together. It is right however the warp has diverged.
#include "check.h"

__device__ int claimSlot(int* count)
{
    const unsigned active = __activemask();
    const int lane = threadIdx.x % 32;
    const int leader = __ffs(active) - 1;
    int first = 0;
    if (lane == leader)
        first = atomicAdd(count, __popc(active));
    return __shfl_sync(active, first, leader) + __popc(active & ((1u << lane) - 1));
}

__global__ void compact(int* count, int* uses)
{
    if (threadIdx.x % 3 == 0)
        ++uses[claimSlot(count)];
}

__global__ void recordMask(unsigned* masks)
{
    masks[threadIdx.x] = __activemask();
}

int main()
{
    DeviceArray<int> count(1), uses(4 * 34);
    compact<<<4, 100>>>(count, uses);
    count.expectAll("count", 4 * 34);
    uses.expectAll("slots", 1);

    DeviceArray<unsigned> masks(37);
    recordMask<<<1, 37>>>(masks);
    masks.expect("masks", [](int i) { return i < 32 ? wholeWarp : 0x1f; });
}
