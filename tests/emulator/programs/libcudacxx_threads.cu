// libcu++'s atomics, barriers and pipelines, and its vocabulary types in kernels.
#include "check.h"

#include <cooperative_groups.h>
#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/cmath>
#include <cuda/latch>
#include <cuda/pipeline>
#include <cuda/semaphore>
#include <cuda/std/array>
#include <cuda/std/complex>
#include <cuda/std/mdspan>
#include <cuda/std/span>
#include <cuda/std/tuple>
#include <cuda/stream_ref>

#pragma nv_diag_suppress static_var_with_dynamic_init

namespace cg = cooperative_groups;
using BlockAtomic = cuda::atomic_ref<int, cuda::thread_scope_block>;
using Barrier = cuda::barrier<cuda::thread_scope_block>;
constexpr int threads = 64;

struct Totals {
    cuda::atomic<int> count{0};
    cuda::atomic<float, cuda::thread_scope_device> sum{0};
    cuda::std::atomic<unsigned char> small{0};
    cuda::atomic<long long> least{0};
    cuda::binary_semaphore<cuda::thread_scope_device> lock{1};
    int guarded = 0;
};

__global__ void tally(Totals* totals)
{
    totals->count.fetch_sub(2, cuda::memory_order_relaxed);
    totals->sum.fetch_add(0.5F);
    totals->small += 3;
    totals->least.fetch_min(-(1LL << 32) * threadIdx.x);
    if (threadIdx.x % 16 == 0) {
        totals->lock.acquire();
        ++totals->guarded;
        totals->lock.release();
    }
}

// The first threads wait for later ones, so they must give way.
__global__ void handOver(int* results)
{
    __shared__ int data, flag, second;
    __shared__ alignas(8) char place[sizeof(cuda::latch<cuda::thread_scope_block>)];
    auto* latch = reinterpret_cast<cuda::latch<cuda::thread_scope_block>*>(place);
    if (threadIdx.x == 0) {
        flag = second = 0;
        new (place) cuda::latch<cuda::thread_scope_block>(threads);
    }
    __syncthreads();
    if (threadIdx.x == 0) {
        while (BlockAtomic(flag).load(cuda::memory_order_acquire) + BlockAtomic(second).load(cuda::memory_order_acquire)
            == 0) { }
        results[0] = data;
    } else if (threadIdx.x == 1) {
        BlockAtomic(flag).wait(0);
        results[1] = data + 1;
    } else if (threadIdx.x == threads - 1) {
        data = 42;
        BlockAtomic(flag).fetch_add(1, cuda::memory_order_release);
        BlockAtomic(flag).notify_all();
    }
    latch->arrive_and_wait();
    if (threadIdx.x > 1)
        results[threadIdx.x] = results[1] + threadIdx.x - 1;
}

__global__ void reverseByBarrier(const int* in, int* out)
{
    __shared__ int tile[threads];
    __shared__ Barrier barrier;
    const auto block = cg::this_thread_block();
    if (threadIdx.x == 0)
        init(&barrier, threads);
    block.sync();
    for (int start = 0; start < 4 * threads; start += threads) {
        cuda::memcpy_async(block, tile, in + start, cuda::aligned_size_t<4>(sizeof tile), barrier);
        barrier.arrive_and_wait();
        out[start + threadIdx.x] = tile[threads - 1 - threadIdx.x];
        barrier.wait(barrier.arrive());
    }
}

__global__ void reverseByStages(const int* in, int* out)
{
    __shared__ int tiles[2][threads];
    __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
    const auto block = cg::this_thread_block();
    auto pipeline = cuda::make_pipeline(block, &state);
    for (int used = 0, fetched = 0; used < 4; ++used) {
        for (; fetched < 4 && fetched < used + 2; ++fetched) {
            pipeline.producer_acquire();
            cuda::memcpy_async(block, tiles[fetched % 2], in + fetched * threads, sizeof tiles[0], pipeline);
            pipeline.producer_commit();
        }
        pipeline.consumer_wait();
        out[used * threads + threadIdx.x] = tiles[used % 2][threads - 1 - threadIdx.x];
        pipeline.consumer_release();
    }
}

__global__ void reverseByRoles(const int* in, int* out)
{
    __shared__ int tile[threads];
    __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 1> state;
    const bool produces = threadIdx.x >= threads;
    auto pipeline = cuda::make_pipeline(
        cg::this_thread_block(), &state, produces ? cuda::pipeline_role::producer : cuda::pipeline_role::consumer);
    for (int start = 0, own = threadIdx.x % threads; start < 4 * threads; start += threads) {
        if (produces) {
            pipeline.producer_acquire();
            cuda::memcpy_async(&tile[own], in + start + own, sizeof(int), pipeline);
            pipeline.producer_commit();
        } else {
            pipeline.consumer_wait();
            out[start + own] = tile[threads - 1 - own];
            pipeline.consumer_release();
        }
    }
}

__global__ void reverseAlone(const int* in, int* out)
{
    __shared__ int tiles[4][threads];
    auto pipeline = cuda::make_pipeline();
    for (int i = 0; i < 4; ++i) {
        pipeline.producer_acquire();
        cuda::memcpy_async(&tiles[i][threadIdx.x], in + i * threads + threadIdx.x, sizeof(int), pipeline);
        pipeline.producer_commit();
    }
    for (int i = 0; i < 4; ++i) {
        if (i < 3)
            pipeline.consumer_wait();
        else
            cuda::pipeline_consumer_wait_prior<0>(pipeline);
        __syncthreads();
        out[i * threads + threadIdx.x] = tiles[i][threads - 1 - threadIdx.x];
        pipeline.consumer_release();
    }
}

__global__ void useVocabulary(cuda::std::span<int> out, cuda::std::array<int, 2> size)
{
    const cuda::std::mdspan<int, cuda::std::dextents<int, 2>> grid(out.data(), size[0], size[1]);
    const auto [row, column] = cuda::std::make_tuple(threadIdx.x / size[1], threadIdx.x % size[1]);
    const cuda::std::complex<float> point(row, column);
    grid(row, column) = int(norm(point)) + cuda::ceil_div(int(threadIdx.x), 5);
}

int main()
{
    Totals* totals;
    CHECK(cudaMallocManaged(&totals, sizeof(Totals)));
    new (totals) Totals;
    tally<<<3, threads>>>(totals);
    cuda::stream_ref(cudaStream_t{}).wait();
    printf("count %d, sum %g, small %d, least %lld, guarded %d\n", totals->count.load(), totals->sum.load(),
        totals->small.load(), totals->least.load(), totals->guarded);

    const DeviceArray<int> results(threads);
    handOver<<<1, threads>>>(results);
    results.expect("handed over", [](int i) { return 42 + i; });
    useVocabulary<<<1, threads>>>({results.data(), threads}, {4, 16});
    results.expect("vocabulary", [](int i) { return i / 16 * (i / 16) + i % 16 * (i % 16) + (i + 4) / 5; });

    const DeviceArray<int> in(4 * threads, [](int i) { return i * i; });
    for (const auto kernel : {reverseByBarrier, reverseByStages, reverseByRoles, reverseAlone}) {
        const DeviceArray<int> out(4 * threads);
        kernel<<<1, kernel == reverseByRoles ? 2 * threads : threads>>>(in, out);
        out.expect("reversed", [](int i) { return (i ^ (threads - 1)) * (i ^ (threads - 1)); });
    }
}
