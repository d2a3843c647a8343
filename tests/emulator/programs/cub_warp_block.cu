#include "cub_check.h"

#include <cub/block/block_shuffle.cuh>
#include <cub/cub.cuh>

// Each thread's results, one in each row.
struct Results {
    __device__ void operator()(double value) { rows[threadCount() * row++ + rank()] = value; }
    template <typename T, int count>
    __device__ void operator()(T (&items)[count])
    {
        double mixed = 0;
        for (const T item : items)
            mixed = 3 * mixed + item;
        (*this)(mixed);
    }
    static __device__ int threadCount() { return blockDim.x * blockDim.y * blockDim.z; }
    static __device__ int rank() { return cub::RowMajorTid(blockDim.x, blockDim.y, blockDim.z); }

    double* rows;
    int row;
};

template <int lanes>
__global__ void warps(Results put)
{
    using Reduce = cub::WarpReduce<int, lanes>;
    using Scan = cub::WarpScan<int, lanes>;
    __shared__ typename Reduce::TempStorage reduce[8];
    __shared__ typename Scan::TempStorage scan[8];
    const int warp = threadIdx.x / lanes;
    const int lane = threadIdx.x % lanes;
    const int value = scrambled(threadIdx.x) % 100;
    const auto inLane = [&](bool hasResult, int result) {
        put(hasResult ? result : 0);
        __syncthreads();
    };
    inLane(lane == 0, Reduce(reduce[warp]).Sum(value));
    inLane(lane == 0, Reduce(reduce[warp]).Reduce(value, Larger(), 5));
    inLane(lane % 3 == 0, Reduce(reduce[warp]).HeadSegmentedSum(value, lane % 3 == 0));
    inLane(lane % 4 == 0, Reduce(reduce[warp]).TailSegmentedReduce(value, lane % 4 == 3, Larger()));
    int result;
    int other;
    Scan(scan[warp]).ExclusiveSum(value, result, other);
    inLane(true, 10000 * result + other);
    Scan(scan[warp]).Scan(value, result, other, 50, Larger());
    inLane(true, 100 * result + other);
    Scan(scan[warp]).InclusiveSum(value, result);
    inLane(true, result);
    inLane(true, Scan(scan[warp]).Broadcast(value, 3));
}

__global__ void warpTiles(Results put, const int* input, int* output)
{
    using Load = cub::WarpLoad<int, 3, cub::WARP_LOAD_TRANSPOSE, 16>;
    using Sort = cub::WarpMergeSort<int, 3, 16>;
    using Store = cub::WarpStore<int, 3, cub::WARP_STORE_TRANSPOSE, 16>;
    __shared__ union {
        Load::TempStorage load;
        Sort::TempStorage sort;
        Store::TempStorage store;
    } storage[4];
    const int warp = threadIdx.x / 16;
    int items[3];
    Load(storage[warp].load).Load(input + 48 * warp, items, 40, 9);
    put(items);
    __syncwarp();
    Sort(storage[warp].sort).StableSort(items, ByLastDigit());
    put(items);
    __syncwarp();
    Store(storage[warp].store).Store(output + 48 * warp, items, 45);
    const double value = 0.5 * threadIdx.x;
    put(cub::ShuffleUp<8>(value, 2, 0, wholeWarp));
    put(cub::ShuffleDown<16>(value, 3, 15, wholeWarp));
    put(cub::ShuffleIndex<8>(value, 5, wholeWarp));
}

struct RunningTotal {
    __device__ int operator()(int aggregate)
    {
        total += aggregate;
        return total - aggregate;
    }

    int total;
};

template <int x, int y, int z, cub::BlockReduceAlgorithm reduction, cub::BlockScanAlgorithm scan>
__global__ void reduceAndScan(Results put)
{
    using Reduce = cub::BlockReduce<int, x, reduction, y, z>;
    using Scan = cub::BlockScan<int, x, scan, y, z>;
    __shared__ typename Reduce::TempStorage reduceStorage;
    __shared__ typename Scan::TempStorage scanStorage;
    const int rank = Results::rank();
    const int value = scrambled(rank) % 1000;
    int items[3] = {value, rank, 7};
    const auto inFirst = [&](int result) {
        put(rank == 0 ? result : 0);
        __syncthreads();
    };
    inFirst(Reduce(reduceStorage).Sum(items));
    inFirst(Reduce(reduceStorage).Sum(value, x * y * z / 2 + 1));
    inFirst(Reduce().Reduce(value, Larger()));

    int result;
    int aggregate;
    Scan(scanStorage).ExclusiveSum(value, result, aggregate);
    put(1e6 * result + aggregate);
    __syncthreads();
    int results[3];
    Scan(scanStorage).ExclusiveScan(items, results, 500, Larger(), aggregate);
    put(results);
    put(aggregate);
    RunningTotal running{100};
    __syncthreads();
    Scan(scanStorage).ExclusiveSum(value, result, running);
    put(result);
    __syncthreads();
    Scan(scanStorage).InclusiveSum(items, items, running);
    put(items);

    Affine step{2u * value + 1, unsigned(rank), 1};
    cub::BlockScan<Affine, x, scan, y, z>().InclusiveScan(step, step, Compose());
    put(step.plus);
    inFirst(cub::BlockReduce<Affine, x, cub::BlockReduceAlgorithm(reduction ? reduction : 1), y, z>()
                .Reduce(step, Compose())
                .plus);
}

template <int algorithm>
__global__ void loadAndStore(Results put, const int* input, int* output)
{
    using Load = cub::BlockLoad<int, 64, 4, cub::BlockLoadAlgorithm(algorithm)>;
    using Store = cub::BlockStore<int, 64, 4, cub::BlockStoreAlgorithm(algorithm)>;
    __shared__ typename Load::TempStorage load;
    __shared__ typename Store::TempStorage store;
    int items[4];
    Load(load).Load(input, items, 201, -1);
    put(items);
    __syncthreads();
    Load(load).Load(input + 4, items);
    put(items);
    Store(store).Store(output, items, 250);
}

template <bool isTimeSliced>
__global__ void exchange(Results put, const int* input)
{
    using Exchange = cub::BlockExchange<int, 64, 3, isTimeSliced>;
    __shared__ typename Exchange::TempStorage storage;
    int items[3];
    int ranks[3];
    cub::LoadDirectStriped<64>(threadIdx.x, input, items);
    for (int i = 0; i < 3; ++i)
        ranks[i] = (3 * threadIdx.x + i) * 5 % 192;
    const auto done = [&] {
        put(items);
        __syncthreads();
    };
    Exchange(storage).StripedToBlocked(items, items);
    done();
    Exchange(storage).BlockedToWarpStriped(items);
    done();
    Exchange(storage).ScatterToStriped(items, ranks);
    done();
    cub::LoadDirectWarpStriped(threadIdx.x, input, items, 100, 0);
    done();
}

__global__ void sorts(Results put, const int* input)
{
    using Radix = cub::BlockRadixSort<float, 96, 3, int>;
    __shared__ Radix::TempStorage storage;
    int values[3];
    float keys[3];
    cub::LoadDirectBlocked(threadIdx.x, input, values);
    for (int i = 0; i < 3; ++i)
        keys[i] = values[i] % 7 == 0 ? -0.0f : values[i] % 20 - 10;
    Radix(storage).Sort(keys, values);
    put(keys);
    put(values);
    __syncthreads();
    Radix(storage).SortDescendingBlockedToStriped(keys, values);
    put(values);
    cub::BlockRadixSort<int, 96, 3>().SortDescending(values, 2, 7);
    put(values);
}

__global__ void mergeSort(Results put, const int* input)
{
    int keys[5];
    cub::LoadDirectBlocked(threadIdx.x, input, keys);
    short values[5] = {short(threadIdx.x), 1, 2, 3, 4};
    cub::BlockMergeSort<int, 64, 5, short>().StableSort(keys, values, ByLastDigit());
    put(values);
    cub::LoadDirectBlocked(threadIdx.x, input, keys);
    cub::BlockMergeSort<int, 64, 5>().Sort(keys, ByLastDigit(), 203, 9);
    put(threadIdx.x <= 40 ? keys[2] : 0);
}

template <cub::BlockHistogramAlgorithm algorithm>
__global__ void histogram(Results put)
{
    using Histogram = cub::BlockHistogram<unsigned char, 64, 2, 64, algorithm>;
    __shared__ typename Histogram::TempStorage storage;
    __shared__ unsigned counts[64];
    unsigned char items[2] = {static_cast<unsigned char>(scrambled(threadIdx.x) % 64), 5};
    Histogram(storage).Histogram(items, counts);
    __syncthreads();
    put(counts[threadIdx.x]);
}

__global__ void neighbours(Results put)
{
    const int own = threadIdx.x;
    int items[3] = {own / 2, own / 2, (own + 1) / 3};
    int heads[3];
    int tails[3];
    const auto differ = [](int a, int b) { return a != b; };
    const auto minus = [](int a, int b) { return a - 2 * b; };
    const auto done = [&] {
        put(heads);
        __syncthreads();
    };
    cub::BlockDiscontinuity<int, 40>().FlagHeadsAndTails(heads, tails, items, differ);
    put(tails);
    done();
    cub::BlockDiscontinuity<int, 40>().FlagHeads(heads, items, differ, 0);
    done();
    cub::BlockAdjacentDifference<int, 40>().SubtractLeft(items, heads, minus, 9);
    done();
    cub::BlockAdjacentDifference<int, 40>().SubtractLeftPartialTile(items, heads, minus, 100);
    done();
    cub::BlockAdjacentDifference<int, 40>().SubtractRightPartialTile(items, heads, minus, 100);
    done();
    cub::BlockShuffle<int, 40>().Down(items, heads, tails[0]);
    done();
    cub::BlockShuffle<int, 40>().Rotate(own, heads[0], 7);
    done();
}

template <typename... Parameters, typename... Arguments>
void run(const char* name, int rows, dim3 block, void (*kernel)(Results, Parameters...), Arguments... arguments)
{
    const int threads = block.x * block.y * block.z;
    const DeviceArray<double> results(rows * threads);
    kernel<<<1, block>>>(Results{results, 0}, arguments...);
    printf("%s\n", name);
    for (int row = 0; row < rows; ++row)
        show(" ", results + row * threads, threads);
}

template <int... algorithms>
void runLoadsAndStores(const int* input, int* output)
{
    ((run("load", 2, 64, loadAndStore<algorithms>, input, output), show("store", output, 256)), ...);
}

int main()
{
    const DeviceArray<int> input(400, [](int i) { return scrambled(i) % 1000; });
    const DeviceArray<int> output(256);
    run("whole warps", 8, 64, warps<32>);
    run("warps of 8", 8, 64, warps<8>);
    run("a warp of 7", 8, 7, warps<7>);
    run("warps' tiles", 5, 64, warpTiles, input.data(), output.data());
    show("stored", output.data(), 192);
    run("256 threads", 10, 256,
        reduceAndScan<256, 1, 1, cub::BLOCK_REDUCE_WARP_REDUCTIONS, cub::BLOCK_SCAN_WARP_SCANS>);
    run("5 by 5 by 3", 10, dim3(5, 5, 3), reduceAndScan<5, 5, 3, cub::BLOCK_REDUCE_RAKING, cub::BLOCK_SCAN_RAKING>);
    run("20 threads", 10, 20,
        reduceAndScan<20, 1, 1, cub::BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, cub::BLOCK_SCAN_RAKING_MEMOIZE>);
    runLoadsAndStores<0, 1, 2, 3, 4, 5>(input, output);
    run("exchange", 4, 64, exchange<false>, input.data());
    run("exchange in slices", 4, 64, exchange<true>, input.data());
    run("radix sort", 4, 96, sorts, input.data());
    run("merge sort", 2, 64, mergeSort, input.data());
    run("histogram by sorting", 1, 64, histogram<cub::BLOCK_HISTO_SORT>);
    run("histogram by atomics", 1, 64, histogram<cub::BLOCK_HISTO_ATOMIC>);
    run("neighbours", 8, 40, neighbours);
}
