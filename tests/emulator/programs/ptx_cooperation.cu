// Inline PTX by which threads wait for each other, or leave.

#include "check.h"

#include <cuda_pipeline.h>

constexpr int rounds = 5;

// One warp fills a buffer and two empty it. The fourth takes no part.
__global__ void produceAndConsume(int* out)
{
    __shared__ int buffer[32];
    const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
    int sum = 0;
    for (int round = 0; round < rounds && warp < 3; ++round) {
        if (warp == 0) {
            if (round > 0)
                asm volatile("bar.sync 2, 96;" ::: "memory");
            buffer[lane] = 100 * round + lane;
            asm volatile("bar.arrive 1, 96;" ::: "memory");
        } else {
            asm volatile("barrier.sync.aligned %0, %1;" ::"r"(1), "r"(96) : "memory");
            sum += warp * buffer[31 - lane];
            if (round + 1 < rounds)
                asm volatile("bar.arrive 2, 96;" ::: "memory");
        }
    }
    __syncthreads();
    out[blockIdx.x * blockDim.x + threadIdx.x] = sum;
}

__global__ void leaveEarly(int* out)
{
    unsigned mask, same;
    asm volatile("{ .reg .pred p; match.all.sync.b32 %0|p, %2, -1; selp.u32 %1, 1, 0, p; }"
                 : "=r"(mask), "=r"(same)
                 : "r"(threadIdx.x / 40));
    asm volatile("{ .reg .pred p; setp.ge.u32 p, %0, 50; @p exit; }" ::"r"(threadIdx.x));
    __syncthreads();
    out[threadIdx.x] = 1 + __popc(mask) + 100 * same;
}

__global__ void copyInBatches(const int* in, int* out)
{
    __shared__ int tiles[2][32];
    nvcuda::experimental::pipeline pipe;
    memcpy_async(tiles[0][threadIdx.x], in[threadIdx.x], pipe);
    pipe.commit();
    memcpy_async(tiles[1][threadIdx.x], in[32 + threadIdx.x], pipe);
    pipe.wait(pipe.commit());
    const int first = tiles[0][threadIdx.x];
    pipe.commit_and_wait();
    out[threadIdx.x] = 100 * first + tiles[1][threadIdx.x];
}

int main()
{
    DeviceArray<int> sums(2 * 128), stayed(64), in(64, [](int i) { return i + 1; }), copied(32);
    produceAndConsume<<<2, 128>>>(sums);
    sums.expect("consumed", [](int i) { return i % 128 / 32 % 3 * (1000 + rounds * (31 - i % 32)); });
    leaveEarly<<<1, 64>>>(stayed);
    stayed.expect("stayed", [](int i) { return i < 32 ? 133 : i < 50 ? 1 : 0; });
    copyInBatches<<<1, 32>>>(in, copied);
    copied.expect("copied", [](int i) { return 100 * (i + 1) + i + 33; });
}
