// Copies into shared memory that overlap with work, in each of their three spellings.

#include "check.h"

#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cuda_pipeline.h>

namespace cg = cooperative_groups;

constexpr int threads = 64;
constexpr int tileSize = 4 * threads;
constexpr int tiles = 5;
constexpr int stages = 3;
constexpr int blocks = 3;

enum class Spelling { Ptx, Pipeline, Group };

template <Spelling spelling>
__device__ void fetch(int* to, const int* from)
{
    if constexpr (spelling == Spelling::Ptx) {
        const unsigned address = __cvta_generic_to_shared(to);
        asm volatile("cp.async.cg.shared.global.L2::128B [%0], [%1], %2;\n" ::"r"(address + 16 * threadIdx.x),
            "l"(from + 4 * threadIdx.x), "n"(16));
        asm volatile("cp.async.commit_group;\n" ::);
    } else if constexpr (spelling == Spelling::Pipeline) {
        for (int i = 2 * threadIdx.x; i < tileSize; i += 2 * threads)
            __pipeline_memcpy_async(to + i, from + i, 8);
        __pipeline_commit();
    } else {
        cg::memcpy_async(cg::this_thread_block(), to, from, tileSize * sizeof(int));
    }
}

template <Spelling spelling, int left>
__device__ void await()
{
    if constexpr (spelling == Spelling::Ptx)
        asm volatile("cp.async.wait_group %0;" ::"n"(left) : "memory");
    else if constexpr (spelling == Spelling::Pipeline)
        __pipeline_wait_prior(left);
    else
        cg::wait_prior<left>(cg::this_thread_block());
    __syncthreads();
}

template <Spelling spelling>
__global__ void sumTiles(const int* in, int* out)
{
    __shared__ __align__(16) int buffers[stages][tileSize];
    in += blockIdx.x * tileSize;
    int sum = 0;
    for (int tile = 0; tile < stages - 1; ++tile)
        fetch<spelling>(buffers[tile], in + tile * tileSize);
    for (int tile = 0; tile < tiles; ++tile) {
        await<spelling, stages - 2>();
        // The last copies are never waited for, and never read.
        fetch<spelling>(buffers[(tile + stages - 1) % stages], in + (tile + stages - 1) * tileSize);
        sum += (tile + 1) * buffers[tile % stages][tileSize - 1 - 3 * threadIdx.x];
    }
    out[blockIdx.x * threads + threadIdx.x] = sum;
}

// A thread needs no barrier to read what it copied itself.
__global__ void copyPartly(const int* in, int* out)
{
    extern __shared__ int4 rows[];
    int* const own = &rows[3 * threadIdx.x].x;
    const unsigned address = __cvta_generic_to_shared(own);
    for (int i = 0; i < 12; ++i)
        own[i] = -1;
    asm volatile("cp.async.ca.shared.global [%0], [%1], 16, %2;" ::"r"(address), "l"(in + 4), "r"(4 * threadIdx.x)
                 : "memory");
    asm volatile("{ .reg .pred p, q; setp.eq.u32 p, %2, 1; setp.ne.u32 q, %2, 2;"
                 "@q cp.async.ca.shared.global [%0+16], [%1], 8, p; }" ::"r"(address),
                 "l"(in + 8), "r"(threadIdx.x)
                 : "memory");
    __pipeline_memcpy_async(own + 8, in + 12, 16, 4);
    asm volatile("cp.async.wait_all;" ::: "memory");
    for (int i = 0; i < 12; ++i)
        out[12 * threadIdx.x + i] = own[i];
}

template <Spelling spelling>
void trySpelling(const char* name, const int* in)
{
    DeviceArray<int> out(blocks * threads);
    sumTiles<spelling><<<blocks, threads>>>(in, out);
    out.expect(name, [](int i) {
        int sum = 0;
        for (int tile = 0; tile < tiles; ++tile)
            sum += (tile + 1) * ((i / threads + tile + 1) * tileSize - 1 - 3 * (i % threads));
        return sum;
    });
}

int main()
{
    DeviceArray<int> in((blocks + tiles + stages) * tileSize, [](int i) { return i; });
    trySpelling<Spelling::Ptx>("cp.async", in);
    trySpelling<Spelling::Pipeline>("__pipeline_memcpy_async", in);
    trySpelling<Spelling::Group>("cg::memcpy_async", in);

    int* out;
    CHECK(cudaMallocManaged(&out, 60 * sizeof(int)));
    copyPartly<<<1, 5, 60 * sizeof(int)>>>(in, out);
    finishKernels();
    for (int i = 0; i < 60; ++i)
        printf("%d%c", out[i], i % 12 == 11 ? '\n' : ' ');
}
