#include "cases.h"

__global__ void histogram(int* bins)
{
    // globalIncrement finds global-race thread (4,0,0) of block (0,0,0) races with thread (0,0,0) of block (0,0,0)
    // betweenBlocks finds global-race thread (0,0,0) of block (1,0,0) races with thread (0,0,0) of block (0,0,0)
    bins[threadIdx.x % 4]++;
}

void globalIncrement()
{
    histogram<<<1, 64>>>(zeros(4));
}

void betweenBlocks()
{
    histogram<<<2, 4>>>(zeros(4));
}

void betweenLaunches() // betweenLaunches passes
{
    int* bins = zeros(4);
    histogram<<<1, 4>>>(bins);
    histogram<<<1, 4>>>(bins);
}

__global__ void reverse(int* values)
{
    __shared__ int tile[64];
    tile[threadIdx.x] = values[threadIdx.x]; // missingBarrier finds shared-race thread (32,0,0)
    values[threadIdx.x] = tile[63 - threadIdx.x]; // missingBarrier also
}

void missingBarrier()
{
    reverse<<<1, 64>>>(zeros(64));
}

// All values are equal, so the result is right by luck.
__global__ void shift()
{
    __shared__ int tile[65];
    tile[threadIdx.x + 1] = 0;
    __syncthreads();
    const int next = tile[threadIdx.x + 1]; // missingSecondBarrier also
    tile[threadIdx.x] = next; // missingSecondBarrier finds shared-race (tile)
}

void missingSecondBarrier()
{
    shift<<<1, 64>>>();
}

__global__ void storeIndex(int* result)
{
    *result = threadIdx.x; // differentValues finds global-race thread (1,0,0)
}

void differentValues()
{
    storeIndex<<<1, 2>>>(zeros(1));
}

__global__ void raiseFlag(int* flag, int* results)
{
    __shared__ int limit;
    limit = 7;
    results[threadIdx.x] = limit;
    *flag = 1;
}

void sameValue() // sameValue passes
{
    raiseFlag<<<1, 64>>>(zeros(1), zeros(64));
}

__global__ void storeAndReadBack(const int* numbers, int* doubles, int* sums)
{
    int sum = 0;
    for (int i = 0; i < 4; ++i) {
        doubles[i] = 2 * numbers[i];
        sum += doubles[i];
    }
    sums[threadIdx.x] = sum;
}

void sameValueReadBack() // sameValueReadBack passes
{
    storeAndReadBack<<<2, 4>>>(ones(4), zeros(4), zeros(4));
}

__global__ void clearAndCount(int* total)
{
    if (blockIdx.x == 0 && threadIdx.x == 0)
        *total = 0; // clearedInKernel also
    __syncthreads();
    atomicAdd(total, 1); // clearedInKernel finds global-race block (1,0,0)
}

void clearedInKernel()
{
    clearAndCount<<<2, 32>>>(zeros(1));
}

__global__ void countAndRead(int* total, int* seen)
{
    atomicAdd(total, 1); // readsRunningCount finds global-race
    seen[threadIdx.x] = *total; // readsRunningCount also
}

void readsRunningCount()
{
    countAndRead<<<1, 2>>>(zeros(1), zeros(2));
}

__global__ void keepLargest(int* largest)
{
    if (static_cast<int>(threadIdx.x) > *largest)
        atomicMax(largest, static_cast<int>(threadIdx.x));
}

void looksBeforeAtomic() // looksBeforeAtomic passes
{
    keepLargest<<<2, 64>>>(zeros(1));
}

__global__ void swapAcross(int distance, int* results)
{
    __shared__ int tile[64];
    tile[threadIdx.x] = 1; // warpSyncAcrossWarps finds shared-race
    __syncwarp();
    results[threadIdx.x] = tile[threadIdx.x ^ distance]; // warpSyncAcrossWarps also
}

void warpSyncWithinWarp() // warpSyncWithinWarp passes
{
    swapAcross<<<1, 64>>>(16, zeros(64));
}

void warpSyncAcrossWarps()
{
    swapAcross<<<1, 64>>>(32, zeros(64));
}

__global__ void fenceAsBarrier(int* results)
{
    __shared__ int tile[64];
    tile[threadIdx.x] = 1; // fenceIsNoBarrier also
    __threadfence_block();
    results[threadIdx.x] = tile[threadIdx.x / 2]; // fenceIsNoBarrier finds shared-race
}

void fenceIsNoBarrier()
{
    fenceAsBarrier<<<1, 64>>>(zeros(64));
}

__global__ void fillBytes(char* bytes, int* word)
{
    bytes[threadIdx.x] = 1; // wordOverBytes also
    if (word != nullptr && threadIdx.x == 7)
        *word = 0; // wordOverBytes finds global-race
}

void neighbouringBytes() // neighbouringBytes passes
{
    fillBytes<<<1, 8>>>(zeros<char>(8), nullptr);
}

void wordOverBytes()
{
    int* words = zeros(2);
    fillBytes<<<1, 8>>>(reinterpret_cast<char*>(words), words);
}

__global__ void sumInWarp(int* result)
{
    __shared__ volatile int tile[64];
    tile[threadIdx.x] = threadIdx.x;
    __syncthreads();
    if (threadIdx.x < 32)
        for (int stride = 32; stride > 0; stride /= 2)
            tile[threadIdx.x] += tile[threadIdx.x + stride]; // volatileWarp finds volatile-warp since Volta
    if (threadIdx.x == 0)
        *result = tile[0];
}

void volatileWarp()
{
    int* result = zeros(1);
    sumInWarp<<<1, 64>>>(result);
    int sum = 0;
    cudaMemcpy(&sum, result, sizeof sum, cudaMemcpyDeviceToHost);
    assert(sum == 2016);
}

__global__ void countVolatile(volatile int* total)
{
    *total = *total + 1; // volatileIsNotAtomic finds global-race
}

void volatileIsNotAtomic()
{
    countVolatile<<<1, 32>>>(zeros(1));
}

__global__ void findLargest(int* largest)
{
    atomicMax(largest, static_cast<int>(threadIdx.x)); // readsRunningMaximum finds global-race
    if (threadIdx.x == 0)
        largest[1] = *largest; // readsRunningMaximum also
}

void readsRunningMaximum()
{
    findLargest<<<1, 64>>>(zeros(2));
}

__global__ void swapInLargest(int* largest)
{
    const int value = (blockIdx.x * 64 + threadIdx.x) * 7919 % 10007;
    if (value > *largest) // looksThenSwaps finds global-race
        atomicExch(largest, value); // looksThenSwaps also
}

void looksThenSwaps()
{
    swapInLargest<<<47, 64>>>(zeros(1));
}

__global__ void countFirstVisits(int* isVisited, int* count)
{
    int* mark = isVisited + threadIdx.x % 8;
    if (*mark == 0 && atomicExch(mark, 1) == 0)
        atomicAdd(count, 1);
}

void looksBeforeClaiming() // looksBeforeClaiming passes
{
    int* count = zeros(1);
    countFirstVisits<<<2, 64>>>(zeros(8), count);
    assert(fetch(count) == 8);
}

__global__ void rotateVolatile(int* results)
{
    __shared__ volatile int tile[64];
    tile[threadIdx.x] = 1; // volatileIsNoBarrier also
    results[threadIdx.x] = tile[threadIdx.x ^ 32]; // volatileIsNoBarrier finds shared-race
}

void volatileIsNoBarrier()
{
    rotateVolatile<<<1, 64>>>(zeros(64));
}

__global__ void signalOtherWarp()
{
    __shared__ volatile int flag;
    if (threadIdx.x == 0)
        flag = 0;
    __syncthreads();
    if (threadIdx.x == 32)
        flag = 1;
    while (threadIdx.x == 0 && flag == 0) { }
}

void volatileFlag() // volatileFlag passes
{
    signalOtherWarp<<<1, 64>>>();
}

__global__ void relax(int* distances, int via)
{
    const int from = blockIdx.x * blockDim.x;
    int& distance = distances[from + threadIdx.x];
    // shortestPaths finds harmless-race
    distance = min(distance, distances[from + via] + distances[via * blockDim.x + threadIdx.x]);
}

void shortestPaths()
{
    int* distances = filled<int>(144, [](int i) { return i % 13 == 0 ? 0 : i * 37 % 101; });
    for (int via = 0; via < 12; ++via)
        relax<<<12, 12>>>(distances, via);
}

// Each node leads to three others, and is reached from three.
__global__ void markNextLevel(int* levels, int level, int* more, int* count)
{
    const int node = blockIdx.x * blockDim.x + threadIdx.x;
    const int own = levels[node]; // nextLevel finds harmless-race
    for (int edge = 1; edge <= 3 && own == level; ++edge) {
        const int next = (node * 5 + edge * 7) % 128;
        if (levels[next] < 0) { // countsTheLevel finds global-race
            levels[next] = own + 1;
            *more = 1;
            if (count != nullptr)
                atomicAdd(count, 1);
        }
    }
}

void search(int* count, int turns)
{
    int* levels = filled<int>(128, [](int i) { return i == 0 ? 0 : -1; });
    for (int level = 0; level < turns; ++level)
        markNextLevel<<<4, 32>>>(levels, level, zeros(1), count);
}

void nextLevel()
{
    search(nullptr, 8);
}

void countsTheLevel()
{
    search(zeros(1), 8);
}

__global__ void raiseOnce(int* flag)
{
    if (!*flag) // commonFlag finds harmless-race
        *flag = 1;
    *flag |= 1;
    *flag |= 1;
}

void commonFlag()
{
    raiseOnce<<<2, 32>>>(zeros(1));
}

__global__ void addUp(const int* values, int* sum)
{
    sum[0] += values[threadIdx.x]; // sumOfZeros finds global-race
}

void sumOfZeros()
{
    addUp<<<1, 32>>>(zeros(32), zeros(1));
}

__global__ void keepLarger(const int* values, int* largest)
{
    const int value = values[threadIdx.x];
    if (value > *largest) // maximumOfEquals finds global-race
        *largest = value;
}

void maximumOfEquals()
{
    keepLarger<<<1, 32>>>(ones(32), zeros(1));
}

__global__ void clearBehind(int* values, int* results)
{
    results[threadIdx.x] = values[threadIdx.x + 1]; // markChangesResult also
    values[threadIdx.x] = 0; // markChangesResult finds global-race
}

void markChangesResult()
{
    clearBehind<<<1, 32>>>(ones(33), zeros(32));
}

__global__ void sumTiles(const int* values, int* results)
{
    __shared__ int tile[16];
    for (int first = 0; first < 32; first += 16) {
        tile[threadIdx.x] = values[first + threadIdx.x];
        __syncthreads();
        for (int i = 0; i < 16; ++i)
            results[threadIdx.x] += tile[i]; // equalTiles finds shared-race
    }
}

void equalTiles()
{
    sumTiles<<<1, 16>>>(ones(32), zeros(16));
}

__global__ void smooth(int* values)
{
    const int i = threadIdx.x + 1;
    values[i] = (values[i - 1] + values[i] + values[i + 1]) / 3; // smoothsEquals finds global-race
}

void smoothsEquals()
{
    smooth<<<1, 8>>>(ones(10));
}

__global__ void countThroughLocal(volatile int* total)
{
    const int old = *total;
    *total = old + 1; // volatileCountOfLanes finds global-race
}

void volatileCountOfLanes()
{
    countThroughLocal<<<1, 32>>>(zeros(1));
}

__global__ void addVolatile(volatile int* total, int value)
{
    if (threadIdx.x % 32 == 0) {
        // volatileSumOfBlocks finds global-race block (1,0,0)
        // volatileSumOfWarps finds global-race thread (32,0,0)
        *total += value;
        __threadfence();
    }
}

void volatileSumOfBlocks()
{
    addVolatile<<<4, 32>>>(zeros(1), 0);
}

void volatileSumOfWarps()
{
    addVolatile<<<1, 64>>>(zeros(1), 1);
}

__global__ void addBetweenFences(int* total, int* count)
{
    atomicAdd(count, 1);
    __threadfence();
    *total += 1; // fenceIsNoLock finds global-race
    __threadfence();
}

void fenceIsNoLock()
{
    addBetweenFences<<<2, 1>>>(zeros(1), zeros(1));
}

__global__ void sumParts(volatile int* parts, int summer, int* total)
{
    parts[blockIdx.x] = 1; // firstBlockDoesNotWait finds global-race
    __threadfence();
    for (int i = 0; i < gridDim.x && blockIdx.x == summer; ++i)
        *total += parts[i]; // lastBlockDoesNotWait finds global-race
}

void firstBlockDoesNotWait()
{
    sumParts<<<8, 1>>>(zeros(8), 0, zeros(1));
}

void lastBlockDoesNotWait()
{
    sumParts<<<8, 1>>>(zeros(8), 7, zeros(1));
}

__global__ void rotateAfterFence(int* results)
{
    __shared__ volatile int tile[64];
    tile[threadIdx.x] = threadIdx.x;
    __threadfence_block();
    results[threadIdx.x] = tile[threadIdx.x ^ 32]; // volatileAndFenceAreNoBarrier finds shared-race
}

void volatileAndFenceAreNoBarrier()
{
    rotateAfterFence<<<1, 64>>>(zeros(64));
}

__global__ void takeTurns(volatile int* turn, int* total)
{
    while (*turn != blockIdx.x) { }
    *total += blockIdx.x;
    __threadfence();
    *turn = (blockIdx.x + 1) % gridDim.x;
}

// Each status is a sum times four, plus one if it is the block's own, or two if it includes all before it.
__global__ void lookBack(volatile int* statuses, int* tickets)
{
    const int block = atomicAdd(tickets, 1);
    statuses[block] = 4 + 1;
    int sum = 1;
    for (int earlier = block - 1, status = 0; earlier >= 0 && status % 4 != 2; --earlier) {
        do
            status = statuses[earlier];
        while (status == 0);
        sum += status / 4;
    }
    statuses[block] = 4 * sum + 2;
}

void blocksThatWait() // blocksThatWait passes
{
    int* total = zeros(1);
    takeTurns<<<8, 1>>>(zeros(1), total);
    int* statuses = zeros(8);
    lookBack<<<8, 1>>>(statuses, zeros(1));
    assert(fetch(total) == 28 && fetch(statuses + 7) == 34);
}

// Only the first lane of each warp works. How far the counter runs past the last task is left to chance.
__global__ void drainQueue(int* next, volatile int* isDone, int* squares, int* idleTurns)
{
    while (threadIdx.x % 32 == 0 && !*isDone) { // countsIdleTurns finds global-race
        const int task = atomicAdd(next, 1);
        if (task < 200)
            squares[task] = task * task;
        else if (atomicAdd(next, 0) >= 200)
            *isDone = 1;
        if (task >= 200 && idleTurns != nullptr)
            atomicAdd(idleTurns, 1);
    }
}

void workQueue() // workQueue passes
{
    int* squares = zeros(200);
    drainQueue<<<2, 128>>>(zeros(1), zeros(1), squares, nullptr);
    assert(fetch(squares + 199) == 199 * 199);
}

void countsIdleTurns()
{
    drainQueue<<<2, 128>>>(zeros(1), zeros(1), zeros(200), zeros(1));
}

int main(int, char** argv)
{
    return runCase(argv[1],
        {CASE(globalIncrement), CASE(betweenBlocks), CASE(betweenLaunches), CASE(missingBarrier),
            CASE(missingSecondBarrier), CASE(differentValues), CASE(sameValue), CASE(sameValueReadBack),
            CASE(clearedInKernel), CASE(readsRunningCount), CASE(looksBeforeAtomic), CASE(warpSyncWithinWarp),
            CASE(warpSyncAcrossWarps), CASE(fenceIsNoBarrier), CASE(neighbouringBytes), CASE(wordOverBytes),
            CASE(volatileWarp), CASE(volatileIsNotAtomic), CASE(readsRunningMaximum), CASE(volatileIsNoBarrier),
            CASE(volatileFlag), CASE(shortestPaths), CASE(nextLevel), CASE(countsTheLevel), CASE(commonFlag),
            CASE(sumOfZeros), CASE(maximumOfEquals), CASE(markChangesResult), CASE(equalTiles), CASE(smoothsEquals),
            CASE(volatileCountOfLanes), CASE(volatileSumOfBlocks), CASE(volatileSumOfWarps), CASE(fenceIsNoLock),
            CASE(firstBlockDoesNotWait), CASE(lastBlockDoesNotWait), CASE(volatileAndFenceAreNoBarrier),
            CASE(blocksThatWait), CASE(looksThenSwaps), CASE(looksBeforeClaiming), CASE(workQueue),
            CASE(countsIdleTurns)});
}
