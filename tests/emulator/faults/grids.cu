#include "cases.h"

#include <cooperative_groups.h>

namespace cg = cooperative_groups;

void launchTogether(void (*kernel)(int*), int* numbers = zeros(256))
{
    void* arguments[] = {&numbers};
    cudaLaunchCooperativeKernel(reinterpret_cast<void*>(kernel), 4, 64, arguments);
}

__global__ void swapEnds(int* numbers)
{
    cg::grid_group grid = cg::this_grid();
    const int other = numbers[255 - grid.thread_rank()];
    grid.sync(); // ordinaryLaunch finds grid-sync-not-cooperative not launched cooperatively
    numbers[grid.thread_rank()] = other + threadIdx.x; // orderedByGrid passes
}

void orderedByGrid()
{
    launchTogether(swapEnds);
}

void ordinaryLaunch()
{
    swapEnds<<<4, 64>>>(zeros(256));
}

__global__ void syncTooSeldom(int* numbers)
{
    cg::grid_group grid = cg::this_grid();
    numbers[grid.thread_rank()] = threadIdx.x;
    grid.sync();
    const int other = numbers[255 - grid.thread_rank()]; // secondSyncMissing finds global-race
    __syncthreads();
    numbers[grid.thread_rank()] = other * 3 + threadIdx.x; // secondSyncMissing also
}

void secondSyncMissing()
{
    launchTogether(syncTooSeldom);
}

__global__ void raceInSharedAfterSync(int* numbers)
{
    __shared__ int tile[64];
    cg::this_grid().sync();
    tile[threadIdx.x] = threadIdx.x; // sharedRaceAfterSync finds shared-race
    numbers[blockIdx.x * 64 + threadIdx.x] = tile[63 - threadIdx.x]; // sharedRaceAfterSync also
}

void sharedRaceAfterSync()
{
    launchTogether(raceInSharedAfterSync);
}

__global__ void lastBlockReturns(int* numbers)
{
    if (blockIdx.x == 3)
        return;
    cg::this_grid().sync(); // blockNeverArrives finds grid-sync-not-reached block (3,0,0) has already ended
}

void blockNeverArrives()
{
    launchTogether(lastBlockReturns);
}

__global__ void firstThreadReturns(int* numbers)
{
    if (threadIdx.x == 0)
        return;
    cg::this_grid().sync(); // firstThreadGone finds grid-sync-without-first-thread thread (1,0,0)
}

void firstThreadGone()
{
    launchTogether(firstThreadReturns);
}

__global__ void onlyFirstBlockWrites(int* numbers)
{
    __shared__ int value;
    if (blockIdx.x == 0 && threadIdx.x == 0)
        value = 7;
    cg::this_grid().sync();
    numbers[blockIdx.x * 64 + threadIdx.x] = value; // sharedIsNotTheGrids finds unwritten-shared block (1,0,0)
}

void sharedIsNotTheGrids()
{
    launchTogether(onlyFirstBlockWrites);
}

__global__ void setInSomeBlocks(int* numbers)
{
    int value;
    if (blockIdx.x != 2)
        value = 7;
    cg::this_grid().sync();
    numbers[blockIdx.x * 64 + threadIdx.x] = value; // unsetAcrossSync finds unset-local block (2,0,0)
}

void unsetAcrossSync()
{
    launchTogether(setInSomeBlocks);
}

__global__ void markLevels(int* levels)
{
    cg::grid_group grid = cg::this_grid();
    const int node = grid.thread_rank();
    for (int level = 0; level < 12; ++level) {
        const bool isAtEdge = level == 0 ? node == 1 : levels[node] == level;
        grid.sync();
        for (int next : {2 * node % 256, (3 * node + 1) % 256})
            if (isAtEdge && levels[next] == 0) // marksInEachRound finds harmless-race
                levels[next] = level + 1;
        grid.sync();
    }
}

void marksInEachRound()
{
    launchTogether(markLevels);
}

__global__ void waitForNobody(int* numbers)
{
    if (threadIdx.x == 0)
        while (atomicAdd(numbers, 0) == 0) { } // flagNeverSet finds endless-wait
}

void flagNeverSet()
{
    launchTogether(waitForNobody);
}

__global__ void leaveOutAWarp(int* numbers)
{
    __shared__ int box[32];
    if (threadIdx.x < 32)
        box[threadIdx.x] = threadIdx.x; // outsideNamedBarrier also
    if (threadIdx.x < 64)
        __barrier_sync_count(1, 64);
    numbers[threadIdx.x] = box[threadIdx.x % 32]; // outsideNamedBarrier finds shared-race thread (64,0,0)
}

void outsideNamedBarrier()
{
    leaveOutAWarp<<<1, 96>>>(zeros(96));
}

// So many blocks that the first ones' stamps have been packed.
__global__ void readFarBack(float4* values)
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    values[i] = make_float4(i, 1, 2, 3); // raceWithEarlyBlock also
    if (blockIdx.x == gridDim.x - 1 && threadIdx.x == 0)
        values[i].x = values[137].z; // raceWithEarlyBlock finds global-race thread (37,0,0) of block (1,0,0)
}

void raceWithEarlyBlock()
{
    readFarBack<<<120, 100>>>(zeros<float4>(12000));
}

int main(int, char** argv)
{
    return runCase(argv[1],
        {CASE(orderedByGrid), CASE(ordinaryLaunch), CASE(secondSyncMissing), CASE(sharedRaceAfterSync),
            CASE(blockNeverArrives), CASE(firstThreadGone), CASE(sharedIsNotTheGrids), CASE(unsetAcrossSync),
            CASE(marksInEachRound), CASE(flagNeverSet), CASE(outsideNamedBarrier), CASE(raceWithEarlyBlock)});
}
