// Blocks of a cooperative launch wait for each other, and keep their shared memory and local variables meanwhile.
#include "check.h"

#include <cooperative_groups.h>
#include <initializer_list>

namespace cg = cooperative_groups;

constexpr int blocks = 12;
constexpr int threads = 96;
constexpr int count = blocks * threads;
constexpr int steps = 5;

template <typename... Parameters>
void launchTogether(void (*kernel)(Parameters...), dim3 grid, dim3 block, size_t sharedBytes, Parameters... values)
{
    void* arguments[] = {&values...};
    CHECK(cudaLaunchCooperativeKernel(reinterpret_cast<void*>(kernel), grid, block, arguments, sharedBytes));
}

// Each step adds the value from the next block along.
__global__ void rotate(int* values, int* kept)
{
    __shared__ int fixed[threads];
    extern __shared__ int sized[];
    cg::grid_group grid = cg::this_grid();
    const int rank = grid.thread_rank();
    const int own = cg::this_thread_block().thread_rank();
    int history[steps];
    fixed[own] = rank;
    sized[own] = 2 * rank;
    for (int step = 0; step < steps; ++step) {
        history[step] = values[(rank + threads + 1) % count];
        grid.sync();
        values[rank] += history[step];
        cg::sync(grid);
    }
    kept[rank] = fixed[threads - 1 - own] + sized[(own + 1) % threads] + history[0];
}

int rotated(int i, int step)
{
    return step == 0 ? i : rotated(i, step - 1) + rotated((i + threads + 1) % count, step - 1);
}

__device__ void waitFor(const cg::grid_group& group)
{
    group.sync();
}

__global__ void sum(const int* values, int* partial, int* totals)
{
    __shared__ int sums[threads];
    cg::grid_group grid = cg::this_grid();
    sums[threadIdx.x] = values[grid.thread_rank()];
    __syncthreads();
    if (threadIdx.x >= 64)
        return;
    if (threadIdx.x == 0) {
        int total = 0;
        for (int value : sums)
            total += value;
        partial[blockIdx.x] = total;
    }
    auto token = grid.barrier_arrive();
    grid.barrier_wait(static_cast<decltype(token)&&>(token));
    if (threadIdx.x < blocks)
        atomicAdd(&totals[blockIdx.x], partial[threadIdx.x]);
}

// A search, level by level, of a graph in which i leads to 2i and 3i + 1.
__global__ void search(int* levels, int* hasGrown)
{
    cg::grid_group grid = cg::this_grid();
    const int node = grid.thread_rank();
    for (int level = 1;; ++level) {
        const bool isAtEdge = levels[node] == level;
        waitFor(grid);
        for (int next : {2 * node % count, (3 * node + 1) % count})
            if (isAtEdge && atomicCAS(&levels[next], 0, level + 1) == 0)
                hasGrown[level] = 1;
        waitFor(grid);
        if (!hasGrown[level])
            return;
    }
}

__global__ void handMade(int* values, unsigned* arrivals)
{
    const int i = blockIdx.x * threads + threadIdx.x;
    const auto meet = [arrivals](unsigned round) {
        __syncthreads();
        if (threadIdx.x == 0) {
            __threadfence();
            atomicAdd(arrivals, 1);
            while (*static_cast<volatile unsigned*>(arrivals) < round * blocks) { }
            __threadfence();
        }
        __syncthreads();
    };
    for (unsigned step = 0; step < steps; ++step) {
        const int other = values[(i + threads + 1) % count];
        meet(2 * step + 1);
        values[i] += other;
        meet(2 * step + 2);
    }
}

__global__ void speak(int rounds)
{
    cg::grid_group grid = cg::this_grid();
    for (int round = 0; round < rounds; ++round) {
        if (threadIdx.x == 0 && blockIdx.x == gridDim.x - 1 - round)
            printf("block %d of %d: valid %d\n", blockIdx.x, int(grid.num_blocks()), grid.is_valid());
        grid.sync();
    }
}

// One warp produces and two consume, with barriers that leave the fourth out.
__global__ void named(int* out)
{
    __shared__ int box[32];
    const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
    for (int round = 0; round < 3; ++round) {
        if (warp == 2) {
            box[lane] = 100 * round + lane;
            __barrier_sync_count(1, 96);
            __barrier_sync_count(2, 96);
        } else if (warp < 2) {
            __barrier_sync_count(1, 96);
            out[threadIdx.x] += box[31 - lane];
            __barrier_sync_count(2, 96);
        }
    }
    __barrier_sync(3);
}

int main()
{
    const auto index = [](int i) { return i; };
    for (const dim3 block : {dim3(threads), dim3(8, 4, 3)}) {
        DeviceArray<int> values(count, index), kept(count);
        launchTogether(rotate, dim3(3, 4), block, threads * sizeof(int), values.data(), kept.data());
        values.expect("rotated", [](int i) { return rotated(i, steps); });
        kept.expect("kept", [](int i) {
            const int own = i % threads, first = i - own;
            return first + threads - 1 - own + 2 * (first + (own + 1) % threads) + (i + threads + 1) % count;
        });
    }

    DeviceArray<int> values(count, index), partial(blocks), totals(blocks);
    launchTogether<const int*>(sum, blocks, threads, 0, values.data(), partial.data(), totals.data());
    totals.expectAll("totals", count * (count - 1) / 2);

    DeviceArray<int> levels(count, [](int i) { return i == 1; }), hasGrown(count);
    launchTogether(search, blocks, threads, 0, levels.data(), hasGrown.data());
    static int wanted[count] = {0, 1};
    for (int level = 1; level < 64; ++level)
        for (int node = 0; node < count; ++node)
            for (int next : {2 * node % count, (3 * node + 1) % count})
                if (wanted[node] == level && wanted[next] == 0)
                    wanted[next] = level + 1;
    levels.expect("levels", [](int i) { return wanted[i]; });

    DeviceArray<unsigned> arrivals(1);
    launchTogether(handMade, blocks, threads, 0, values.data(), arrivals.data());
    values.expect("hand-made", [](int i) { return rotated(i, steps); });

    launchTogether(speak, 3, 32, 0, 3);
    finishKernels();

    DeviceArray<int> out(64);
    named<<<1, 128>>>(out);
    out.expect("named", [](int i) { return 300 + 3 * (31 - i % 32); });
}
