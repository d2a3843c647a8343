#include "cases.h"

int* fresh(int count)
{
    int* values = nullptr;
    // neverFilled also
    // gridTooSmall also
    cudaMalloc(&values, count * sizeof(int));
    return values;
}

__global__ void copy(const int* from, int* to)
{
    // neverFilled finds unwritten-read thread (0,0,0) of block (0,0,0)
    // countInElements finds unwritten-read thread (2,0,0)
    // copiedOnDevice finds unwritten-read thread (4,0,0)
    to[threadIdx.x] = from[threadIdx.x];
}

void neverFilled()
{
    copy<<<1, 8>>>(fresh(8), fresh(8));
}

void countInElements()
{
    const int onHost[8] = {};
    int* values = fresh(8);
    cudaMemcpy(values, onHost, 8, cudaMemcpyHostToDevice);
    copy<<<1, 8>>>(values, fresh(8));
}

void copiedOnDevice()
{
    int* first = fresh(8);
    int* second = fresh(8);
    copy<<<1, 4>>>(zeros(4), first);
    cudaMemcpy(second, first, 32, cudaMemcpyDeviceToDevice);
    copy<<<1, 8>>>(second, first);
}

__global__ void addUp(int* total)
{
    atomicAdd(total, 1); // totalNotCleared finds unwritten-read
}

void totalNotCleared()
{
    addUp<<<1, 8>>>(fresh(1));
}

int sumOfFirst(int count)
{
    int* values = fresh(8);
    copy<<<1, 4>>>(zeros(4), values);
    static int onHost[8];
    cudaMemcpy(onHost, values, sizeof onHost, cudaMemcpyDeviceToHost); // gridTooSmall also
    int sum = 0;
    for (int i = 0; i < count; ++i)
        sum += onHost[i]; // gridTooSmall finds unwritten-result offset 16
    return sum;
}

void gridTooSmall()
{
    printf("%d\n", sumOfFirst(8));
}

void restIgnored() // restIgnored passes
{
    assert(sumOfFirst(4) == 0);
}

void writtenLikePoison() // writtenLikePoison passes
{
    int* values = fresh(8);
    cudaMemset(values, 0xDB, 32);
    copy<<<1, 8>>>(values, fresh(8));
}

struct Padded {
    char letter;
    double number;
};

__global__ void copyPadded(Padded* items)
{
    items[0].letter = 'a';
    items[0].number = 1;
    items[1] = items[0];
}

void padding() // padding passes
{
    copyPadded<<<1, 1>>>(reinterpret_cast<Padded*>(fresh(8)));
}

__global__ void readTile(int* results)
{
    __shared__ int tile[8];
    if (blockIdx.x == 0 || threadIdx.x < 4)
        tile[threadIdx.x] = 1;
    // leftByEarlierBlock finds unwritten-shared thread (4,0,0) of block (1,0,0)
    results[blockIdx.x * 8 + threadIdx.x] = tile[threadIdx.x];
}

void leftByEarlierBlock()
{
    readTile<<<2, 8>>>(fresh(16));
}

__global__ void countInShared(int* result)
{
    __shared__ int count;
    atomicAdd(&count, 1); // sharedCountNotCleared finds unwritten-shared (count)
    __syncthreads();
    if (threadIdx.x == 0)
        *result = count;
}

void sharedCountNotCleared()
{
    countInShared<<<1, 64>>>(zeros(1));
}

__global__ void findLargest(const int* values, int n, int* result)
{
    extern __shared__ int tile[];
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        tile[threadIdx.x] = values[i];
    __syncthreads();
    for (int stride = 32; stride > 0; stride /= 2) {
        if (threadIdx.x < stride)
            // tailInMaximum finds unwritten-shared block (1,0,0)
            tile[threadIdx.x] = max(tile[threadIdx.x], tile[threadIdx.x + stride]);
        __syncthreads();
    }
    if (threadIdx.x == 0)
        atomicMax(result, tile[0]);
}

void tailInMaximum()
{
    findLargest<<<2, 64, 256>>>(ones(100), 100, zeros(1));
}

__global__ void scan(int* values, int n, int* launches)
{
    __shared__ int tile[64];
    if (threadIdx.x < n)
        tile[threadIdx.x] = values[threadIdx.x];
    __syncthreads();
    for (int stride = 1; stride < 64; stride *= 2) {
        const int before = threadIdx.x >= stride ? tile[threadIdx.x - stride] : 0;
        __syncthreads();
        tile[threadIdx.x] += before;
        __syncthreads();
    }
    if (threadIdx.x < n)
        values[threadIdx.x] = tile[threadIdx.x];
    atomicAdd(launches, 1);
}

void tailThrownAway() // tailThrownAway passes
{
    int* values = ones(40);
    int* launches = zeros(1);
    scan<<<1, 64>>>(values, 40, launches);
    assert(fetch(values + 39) == 40 && fetch(launches) == 64);
}

__global__ void sumWithNoStart(const int* values, int* results)
{
    int sum;
    for (int i = 0; i < 4; ++i)
        sum += values[i]; // localSum finds unset-local “sum”
    results[threadIdx.x] = sum;
}

void localSum()
{
    sumWithNoStart<<<1, 8>>>(ones(4), zeros(8));
}

template <typename Number>
__device__ Number largestOf(const Number* values)
{
    Number first = values[0], largest;
    if (first > largest) // localMaximum finds unset-local “largest”
        largest = first;
    return largest;
}

__global__ void printLargest(const float* values)
{
    printf("%g\n", largestOf(values));
}

void localMaximum()
{
    printLargest<<<1, 1>>>(filled<float>(1, [](int) { return 2.0F; }));
}

__global__ void countInArray(int* results)
{
    int counts[2][4];
    for (int i = 0; i < 7; ++i)
        counts[i / 4][i % 4] = 0;
    results[threadIdx.x] = counts[1][threadIdx.x]; // localArrayTail finds unset-local thread (3,0,0)
}

void localArrayTail()
{
    countInArray<<<1, 4>>>(zeros(4));
}

__global__ void findWinner(int* winner)
{
    int votes[4];
    for (int i = 0; i < 7; ++i)
        votes[i % 5 % 4] += 1; // localVotes finds unset-local “votes”
    int best = 0;
    for (int i = 1; i < 4; ++i)
        best = votes[i] > votes[best] ? i : best;
    *winner = best;
}

void localVotes()
{
    findWinner<<<1, 1>>>(zeros(1));
}

__global__ void loopFromNowhere(int* results)
{
    for (unsigned i; i < 4; ++i) // loopCounter finds unset-local “i”
        results[i] = 1;
}

void loopCounter()
{
    loopFromNowhere<<<1, 1>>>(zeros(4));
}

__global__ void useMember(float* result)
{
    float2 point;
    point.x = 1;
    *result = point.x + point.y; // localMember finds unset-local “point”
}

void localMember()
{
    useMember<<<1, 1>>>(zeros<float>(1));
}

__global__ void setInOtherWays(const int* values, int* results, Padded* items)
{
    int first;
    if (threadIdx.x == 0)
        first = values[0];
    first = __shfl_sync(0xffffffff, first, 0);
    float sine, cosine;
    sincosf(0, &sine, &cosine);
    int exponent, half = frexpf(4, &exponent) * 2;
    Padded item;
    item.letter = 'a';
    item.number = 1;
    items[threadIdx.x] = item;
    switch (threadIdx.x) {
    case 0:
        int unused;
    default:
        results[threadIdx.x] = first + cosine + exponent + half;
    }
}

void localsSetInOtherWays() // localsSetInOtherWays passes
{
    int* results = zeros(32);
    setInOtherWays<<<1, 32>>>(ones(1), results, zeros<Padded>(32));
    assert(fetch(results + 31) == 6);
}

__device__ float4 incremented(float4 point)
{
    ++point.x;
    return point;
}

__global__ void incrementOnce(float* result)
{
    float4 point;
    point = incremented(point); // localByValue finds unset-local “point”
    *result = point.x;
}

void localByValue()
{
    incrementOnce<<<1, 1>>>(zeros<float>(1));
}

int main(int, char** argv)
{
    return runCase(argv[1],
        {CASE(neverFilled), CASE(countInElements), CASE(copiedOnDevice), CASE(totalNotCleared), CASE(gridTooSmall),
            CASE(restIgnored), CASE(writtenLikePoison), CASE(padding), CASE(leftByEarlierBlock),
            CASE(sharedCountNotCleared), CASE(tailInMaximum), CASE(tailThrownAway), CASE(localSum), CASE(localMaximum),
            CASE(localArrayTail), CASE(localVotes), CASE(loopCounter), CASE(localMember), CASE(localByValue),
            CASE(localsSetInOtherWays)});
}
