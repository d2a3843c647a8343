#include "cases.h"

__global__ void fill(int* values, int n)
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i <= n)
        values[i] = i; // oneTooFar finds global-out-of-bounds thread (36,0,0) of block (1,0,0)
}

void oneTooFar()
{
    int* values = nullptr;
    cudaMalloc(&values, 100 * sizeof(int)); // oneTooFar also
    fill<<<2, 64>>>(values, 100);
}

__global__ void readAt(const int* values, long long index, int* result)
{
    // beforeTheStart finds global-out-of-bounds offset -4 of the 40 bytes
    // farPastTheEnd finds global-out-of-bounds offset 400000000 of the 40 bytes
    *result = values[index];
}

void beforeTheStart()
{
    readAt<<<1, 1>>>(zeros(10), -1, zeros(1));
}

void farPastTheEnd()
{
    readAt<<<1, 1>>>(zeros(10), 100'000'000, zeros(1));
}

__global__ void count(int* bins)
{
    atomicAdd(&bins[threadIdx.x], 1); // atomic finds global-out-of-bounds thread (8,0,0)
}

void atomic()
{
    count<<<1, 9>>>(zeros(8));
}

__global__ void clear(int* values)
{
    memset(values, 0, 44); // libraryCall finds global-out-of-bounds 44 bytes at offset 0 of the 40 bytes
}

void libraryCall()
{
    clear<<<1, 1>>>(zeros(10));
}

__global__ void fillTile()
{
    __shared__ int tile[32];
    tile[threadIdx.x] = 0; // sharedArray finds index-out-of-bounds thread (32,0,0)
}

void sharedArray()
{
    fillTile<<<1, 64>>>();
}

__device__ void store(int* values, int index)
{
    // sharedPointer finds variable-out-of-bounds offset 128 of “first”
    // deviceVariable finds variable-out-of-bounds offset 16 of “table”
    // deviceHeap finds global-out-of-bounds offset 16 of the 16 bytes
    values[index] = 1;
}

__global__ void fillThroughPointer()
{
    __shared__ int first[32], second[32];
    if (threadIdx.x < 32)
        second[threadIdx.x] = 0;
    store(first, threadIdx.x);
}

void sharedPointer()
{
    fillThroughPointer<<<1, 33>>>();
}

__global__ void fillRows()
{
    __shared__ int tile[4][8];
    tile[0][threadIdx.x] = 0; // innerIndex finds index-out-of-bounds index 8
}

void innerIndex()
{
    fillRows<<<1, 16>>>();
}

__global__ void fillDynamic()
{
    extern __shared__ int tile[];
    // dynamicInElements finds dynamic-shared-out-of-bounds thread (16,0,0)
    // dynamicForgotten finds dynamic-shared-out-of-bounds which has 0 bytes
    tile[threadIdx.x] = 0;
}

void dynamicInElements()
{
    fillDynamic<<<1, 64, 64>>>();
}

void dynamicForgotten()
{
    fillDynamic<<<1, 64>>>();
}

__device__ int table[4];

__global__ void fillTable()
{
    store(table, threadIdx.x);
}

void deviceVariable()
{
    fillTable<<<1, 5>>>();
}

__global__ void fillHeapBlock()
{
    int* block = new int[4]; // deviceHeap also
    for (int i = 0; i <= 4; ++i)
        store(block, i);
}

void deviceHeap()
{
    fillHeapBlock<<<1, 1>>>();
}

__global__ void fillLocal(int n, int* result)
{
    int own[4] = {};
    own[n] = 1; // localArray finds index-out-of-bounds index -1
    *result = own[0];
}

void localArray()
{
    fillLocal<<<1, 1>>>(-1, zeros(1));
}

void managedOnHost()
{
    int* values = nullptr;
    cudaMallocManaged(&values, 10); // managedOnHost also
    for (int i = 0; i < 10; ++i)
        values[i] = i; // managedOnHost finds host-out-of-bounds offset 8 of the 10 bytes
}

__global__ void readWide(const float* values, double* result)
{
    *result = *reinterpret_cast<const double*>(values + 1); // misaligned finds misaligned multiple of 8
}

void misaligned()
{
    readWide<<<1, 1>>>(zeros<float>(8), zeros<double>(1));
}

void lastElement() // lastElement passes
{
    fill<<<2, 64>>>(zeros(100), 99);
    fillDynamic<<<1, 64, 256>>>();
}

__global__ void clearPrevious()
{
    __shared__ int tile[32];
    tile[threadIdx.x - 1] = 0; // unsignedIndex finds index-out-of-bounds 4294967295 (-1 wrapped round)
}

void unsignedIndex()
{
    clearPrevious<<<1, 32>>>();
}

__device__ float lengthOf(float4 point)
{
    return point.x + point.y;
}

__global__ void measure(const float4* points, float* lengths)
{
    lengths[threadIdx.x] = lengthOf(points[threadIdx.x]); // structByValue finds global-out-of-bounds offset 16
}

void structByValue()
{
    measure<<<1, 2>>>(zeros<float4>(1), zeros<float>(2));
}

int main(int, char** argv)
{
    return runCase(argv[1],
        {CASE(oneTooFar), CASE(beforeTheStart), CASE(farPastTheEnd), CASE(atomic), CASE(libraryCall), CASE(sharedArray),
            CASE(sharedPointer), CASE(innerIndex), CASE(dynamicInElements), CASE(dynamicForgotten),
            CASE(deviceVariable), CASE(deviceHeap), CASE(localArray), CASE(managedOnHost), CASE(misaligned),
            CASE(lastElement), CASE(unsignedIndex), CASE(structByValue)});
}
