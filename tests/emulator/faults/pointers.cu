#include "cases.h"

#include <algorithm>
#include <vector>

__global__ void increment(int* values)
{
    // afterFree finds use-after-free thread (0,0,0) of block (0,0,0)
    // hostHeap finds host-pointer-in-kernel thread (0,0,0) of block (0,0,0)
    // hostStack finds host-pointer-in-kernel
    // hostGlobal finds host-pointer-in-kernel
    // symbolAsPointer finds host-pointer-in-kernel
    // neverAllocated finds null-pointer
    ++values[threadIdx.x];
}

void afterFree()
{
    int* values = zeros(8);
    cudaFree(values); // afterFree also
    zeros(8);
    increment<<<1, 8>>>(values);
}

void hostHeap()
{
    std::vector<int> values(8);
    increment<<<1, 8>>>(values.data());
}

void hostStack()
{
    int values[8] = {};
    increment<<<1, 8>>>(values);
}

int onHost[8];
__device__ int onDevice[8];

void hostGlobal()
{
    increment<<<1, 8>>>(onHost);
}

void symbolAsPointer()
{
    increment<<<1, 8>>>(onDevice);
}

void symbolByAddress() // symbolByAddress passes
{
    void* address = nullptr;
    cudaGetSymbolAddress(&address, onDevice);
    increment<<<1, 8>>>(static_cast<int*>(address));
}

void neverAllocated()
{
    increment<<<1, 8>>>(nullptr);
}

struct Matrix {
    int* cells;
};

__global__ void copyFirst(const Matrix* matrix, int* result)
{
    *result = matrix->cells[0]; // shallowCopy finds host-pointer-in-kernel
}

void shallowCopy()
{
    const Matrix matrix{onHost};
    Matrix* copy = zeros<Matrix>(1);
    cudaMemcpy(copy, &matrix, sizeof matrix, cudaMemcpyHostToDevice);
    copyFirst<<<1, 1>>>(copy, zeros(1));
}

__global__ void copy(const int* from, int* to)
{
    to[threadIdx.x] = from[threadIdx.x]; // hostConstants finds host-pointer-in-kernel
}

void hostConstants()
{
    static const int primes[] = {2, 3, 5};
    copy<<<1, 3>>>(primes, zeros(3));
}

__global__ void useHeapAfterFree(int* result)
{
    int* block = static_cast<int*>(malloc(sizeof(int)));
    *block = 1;
    free(block); // deviceHeapAfterFree also
    *result = *block; // deviceHeapAfterFree finds use-after-free
}

void deviceHeapAfterFree()
{
    useHeapAfterFree<<<1, 1>>>(zeros(1));
}

void hostReads()
{
    int* values = nullptr;
    cudaMalloc(&values, 32); // hostReads also
    printf("%d\n", values[0]); // hostReads finds device-pointer-on-host
}

void hostFills()
{
    std::fill_n(zeros(8), 8, 1); // hostFills finds device-pointer-on-host
}

void hostCopies()
{
    memcpy(zeros(8), onHost, sizeof onHost); // hostCopies finds device-pointer-on-host
}

void libraryReads()
{
    printf("%s\n", zeros<char>(8)); // libraryReads finds device-pointer-on-host
}

void hostSetsSymbol()
{
    onDevice[0] = 1; // hostSetsSymbol finds device-pointer-on-host onDevice
}

void managedAfterFree()
{
    int* values = nullptr;
    cudaMallocManaged(&values, 32);
    cudaFree(values); // managedAfterFree also
    values[0] = 1; // managedAfterFree finds host-use-after-free
}

void freedTwice()
{
    int* values = zeros(8);
    cudaFree(values); // freedTwice also
    cudaFree(values); // freedTwice finds double-free
}

void freedByHost()
{
    free(zeros(8)); // freedByHost finds wrong-free
}

void pointerForItsAddress()
{
    int* values = reinterpret_cast<int*>(8); // whatever an uninitialised pointer holds
    cudaMalloc(reinterpret_cast<void**>(values), 32); // pointerForItsAddress finds host-crashed
}

// sizesThatWrapRound passes
void sizesThatWrapRound()
{
    void* rows = nullptr;
    size_t pitch = 0;
    assert(cudaMallocPitch(&rows, &pitch, -4, 8) != cudaSuccess);
    cudaPitchedPtr box;
    assert(cudaMalloc3D(&box, make_cudaExtent(4, size_t{1} << 32, size_t{1} << 32)) != cudaSuccess);
}

int main(int, char** argv)
{
    return runCase(argv[1],
        {CASE(afterFree), CASE(hostHeap), CASE(hostStack), CASE(hostGlobal), CASE(symbolAsPointer),
            CASE(symbolByAddress), CASE(neverAllocated), CASE(shallowCopy), CASE(hostConstants),
            CASE(deviceHeapAfterFree), CASE(hostReads), CASE(hostFills), CASE(hostCopies), CASE(libraryReads),
            CASE(hostSetsSymbol), CASE(managedAfterFree), CASE(freedTwice), CASE(freedByHost),
            CASE(pointerForItsAddress), CASE(sizesThatWrapRound)});
}
