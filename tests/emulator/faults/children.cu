// Kernels that launch kernels.
#include "cases.h"

__global__ void square(int* numbers)
{
    // parentReadsResult finds child-race in a child kernel
    numbers[threadIdx.x] = threadIdx.x * threadIdx.x + 5;
}

__global__ void readAfterLaunch(int* numbers, int* result)
{
    square<<<1, 4>>>(numbers);
    *result = numbers[3]; // parentReadsResult also
}

void parentReadsResult()
{
    readAfterLaunch<<<1, 1>>>(zeros(4), zeros(1));
}

__global__ void copyEach(const int* from, int* to)
{
    to[threadIdx.x] = from[threadIdx.x]; // inputWithoutBarrier finds child-race in a child kernel
}

__global__ void prepare(int* numbers, int* copies, bool waits)
{
    numbers[threadIdx.x] = 3 * threadIdx.x * threadIdx.x; // inputWithoutBarrier also
    if (waits)
        __syncthreads();
    if (threadIdx.x == 0)
        copyEach<<<1, 64>>>(numbers, copies);
}

void inputWithoutBarrier()
{
    prepare<<<1, 64>>>(zeros(64), zeros(64), false);
}

void inputWithBarrier() // inputWithBarrier passes
{
    prepare<<<1, 64>>>(zeros(64), zeros(64), true);
}

__global__ void add(int* total, int amount)
{
    // childrenOfTwoBlocks finds child-race in a child kernel
    // forgottenChildren finds child-race in a child kernel
    *total += amount;
}

__global__ void addFromEachThread(int* total, bool forgets)
{
    add<<<1, 1, 0, forgets ? cudaStreamFireAndForget : nullptr>>>(total, 2);
}

void childrenOfTwoBlocks()
{
    addFromEachThread<<<2, 1>>>(zeros(1), false);
}

void forgottenChildren()
{
    addFromEachThread<<<1, 2>>>(zeros(1), true);
}

void childrenOfOneBlock() // childrenOfOneBlock passes
{
    addFromEachThread<<<1, 64>>>(zeros(1), false);
}

__global__ void raiseFlag(int* flag)
{
    *flag = 1; // parentReadsFlag finds child-marker-race in no fixed order
}

__global__ void lookAtFlag(int* flag, int* result)
{
    raiseFlag<<<1, 1>>>(flag);
    *result = *flag; // parentReadsFlag also
}

void parentReadsFlag()
{
    lookAtFlag<<<1, 1>>>(zeros(1), zeros(1));
}

__global__ void clear(int* numbers)
{
    // childOverruns finds global-out-of-bounds offset 16
    // freedBeforeChild finds use-after-free
    numbers[threadIdx.x] = 0;
}

__global__ void clearThrough(int* numbers, int threads)
{
    clear<<<1, threads>>>(numbers); // unnoticedChild finds launch-failed cudaErrorInvalidConfiguration
}

void childOverruns()
{
    clearThrough<<<1, 1>>>(zeros(4), 5);
}

void unnoticedChild()
{
    clearThrough<<<1, 1>>>(zeros(4), 2000);
}

void emptyChild() // emptyChild passes
{
    clearThrough<<<1, 1>>>(zeros(4), 0);
}

__global__ void freeAtOnce()
{
    int* numbers;
    cudaMalloc(&numbers, 4 * sizeof(int));
    clear<<<1, 4>>>(numbers);
    cudaFree(numbers); // freedBeforeChild also
}

void freedBeforeChild()
{
    freeAtOnce<<<1, 1>>>();
}

__global__ void passOwn(bool isShared)
{
    __shared__ int tile[4];
    int own[4] = {};
    // localPointer finds child-pointer “numbers” points to local memory
    // sharedPointer finds child-pointer “numbers” points to shared memory
    clear<<<1, 4>>>(isShared ? tile : own);
}

void localPointer()
{
    passOwn<<<1, 1>>>(false);
}

void sharedPointer()
{
    passOwn<<<1, 1>>>(true);
}

__global__ void copyTooMuch(int* to, const int* from)
{
    // childCopyOverruns finds global-out-of-bounds 20 bytes
    cudaMemcpyAsync(to, from, 5 * sizeof(int), cudaMemcpyDeviceToDevice);
}

void childCopyOverruns()
{
    copyTooMuch<<<1, 1>>>(zeros(4), zeros(5));
}

__global__ void recurse()
{
    recurse<<<1, 1>>>(); // endlessRecursion finds launches-too-deep 2048
}

void endlessRecursion()
{
    recurse<<<1, 1>>>();
}

__global__ void count(int* total)
{
    atomicAdd(total, 1);
}

__global__ void countFromEach(int* total)
{
    count<<<1, 1>>>(total); // manyChildren finds many-child-launches more than 2048
}

void manyChildren()
{
    countFromEach<<<9, 256>>>(zeros(1));
}

// The race over the flag would have its block replayed.
__global__ void countAfterRace(int* flag, int* total)
{
    if (*flag == 0) // launchIsNotReplayed finds harmless-race
        *flag = 1;
    count<<<1, 1>>>(total);
}

void launchIsNotReplayed()
{
    int* total = zeros(1);
    countAfterRace<<<1, 4>>>(zeros(1), total);
    if (fetch(total) != 4)
        exit(3);
}

int main(int, char** arguments)
{
    return runCase(arguments[1],
        {CASE(parentReadsResult), CASE(inputWithoutBarrier), CASE(inputWithBarrier), CASE(childrenOfTwoBlocks),
            CASE(forgottenChildren), CASE(childrenOfOneBlock), CASE(parentReadsFlag), CASE(childOverruns),
            CASE(unnoticedChild), CASE(emptyChild), CASE(freedBeforeChild), CASE(localPointer), CASE(sharedPointer),
            CASE(childCopyOverruns), CASE(endlessRecursion), CASE(manyChildren), CASE(launchIsNotReplayed)});
}
