// Scans over tiles of several warps, and collectives that leave their total in an atomic.
#include "check.h"

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cuda/atomic>

namespace cg = cooperative_groups;

constexpr int threads = 256;

__host__ __device__ int valueAt(int i)
{
    return i * 37 % 101;
}

template <unsigned size>
__global__ void scan(int* inclusive, int* exclusive, int* largest)
{
    const auto tile = cg::tiled_partition<size>(cg::this_thread_block());
    const int value = valueAt(threadIdx.x);
    inclusive[threadIdx.x] = cg::inclusive_scan(tile, value);
    exclusive[threadIdx.x] = cg::exclusive_scan(tile, value);
    largest[threadIdx.x] = cg::inclusive_scan(tile, value, cg::greater<int>());
}

// Each tile has totals of its own, so the order of the tiles does not matter.
template <unsigned size>
__global__ void update(int* inclusive, int* exclusive, int* totals)
{
    using Atomic = cuda::atomic_ref<int, cuda::thread_scope_device>;
    const auto tile = cg::tiled_partition<size>(cg::this_thread_block());
    int* own = totals + 4 * tile.meta_group_rank();
    const int value = valueAt(threadIdx.x);
    inclusive[threadIdx.x] = cg::inclusive_scan_update(tile, Atomic(own[0]), value);
    exclusive[threadIdx.x] = cg::exclusive_scan_update(tile, Atomic(own[1]), value);
    cg::reduce_update_async(tile, Atomic(own[2]), value, cg::greater<int>());
    cg::reduce_store_async(tile, own + 3, value, cg::plus<int>());
}

template <int size>
void tryTiles()
{
    const auto sumTo = [](int i) {
        int sum = 0;
        for (int j = i - i % size; j <= i; ++j)
            sum += valueAt(j);
        return sum;
    };
    const auto largestTo = [](int i) {
        int largest = 0;
        for (int j = i - i % size; j <= i; ++j)
            largest = max(largest, valueAt(j));
        return largest;
    };
    DeviceArray<int> inclusive(threads), exclusive(threads), largest(threads);
    scan<size><<<1, threads>>>(inclusive, exclusive, largest);
    inclusive.expect("inclusive", sumTo);
    exclusive.expect("exclusive", [&](int i) { return sumTo(i) - valueAt(i); });
    largest.expect("largest", largestTo);

    DeviceArray<int> totals(4 * threads / size, [](int) { return 5; });
    update<size><<<1, threads>>>(inclusive, exclusive, totals);
    inclusive.expect("inclusive update", [&](int i) { return 5 + sumTo(i); });
    exclusive.expect("exclusive update", [&](int i) { return 5 + sumTo(i) - valueAt(i); });
    totals.expect("totals", [&](int i) {
        const int last = i / 4 * size + size - 1;
        return i % 4 < 2 ? 5 + sumTo(last) : i % 4 == 2 ? largestTo(last) : sumTo(last);
    });
}

int main()
{
    tryTiles<16>();
    tryTiles<128>();
}
