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
    int onHost[8];
    cudaMemcpy(onHost, values, sizeof onHost, cudaMemcpyDeviceToHost); // gridTooSmall also
    int sum = 0;
    for (int i = 0; i < count; ++i)
        sum += onHost[i]; // gridTooSmall finds unwritten-result offset 16
    return sum;
}

void gridTooSmall()
{
    sumOfFirst(8);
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

int main(int, char** argv)
{
    return runCase(argv[1],
        {CASE(neverFilled), CASE(countInElements), CASE(copiedOnDevice), CASE(totalNotCleared), CASE(gridTooSmall),
            CASE(restIgnored), CASE(writtenLikePoison), CASE(padding), CASE(leftByEarlierBlock)});
}
