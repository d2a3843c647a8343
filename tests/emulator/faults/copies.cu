#include "cases.h"

#include <vector>

int onHost[64];
__device__ int onDevice[8];

void wrongKind()
{
    // wrongKind finds copy-direction says cudaMemcpyDeviceToHost, but its pointers make it cudaMemcpyHostToDevice
    cudaMemcpy(zeros(8), onHost, 32, cudaMemcpyDeviceToHost);
}

void swappedPointers()
{
    cudaMemcpy(onHost, zeros(8), 32, cudaMemcpyHostToDevice); // swappedPointers finds copy-direction
}

void addressOfPointer()
{
    int* values = zeros(1);
    // addressOfPointer finds copy-direction cudaMemcpyHostToHost
    cudaMemcpy(&values, onHost, 4, cudaMemcpyHostToDevice);
}

void swappedPinned()
{
    int* pinned = nullptr;
    cudaMallocHost(&pinned, 32);
    cudaMemcpyAsync(pinned, zeros(8), 32, cudaMemcpyHostToDevice); // swappedPinned finds copy-direction
}

void longerThanDevice()
{
    int* values = nullptr;
    cudaMalloc(&values, 8); // longerThanDevice also
    // longerThanDevice finds copy-too-long 32 bytes from offset 0 of the 8 bytes
    cudaMemcpy(values, onHost, 8 * sizeof(int), cudaMemcpyHostToDevice);
}

void longerThanMalloc()
{
    void* values = malloc(8); // longerThanMalloc also
    cudaMemcpy(values, zeros(8), 32, cudaMemcpyDeviceToHost); // longerThanMalloc finds copy-too-long of the 8 bytes
}

void longerThanVector()
{
    std::vector<int> values(4); // longerThanVector also
    cudaMemcpy(zeros(8), values.data(), 32, cudaMemcpyHostToDevice); // longerThanVector finds copy-too-long
}

void longerThanLocal()
{
    int local[4];
    // longerThanLocal finds copy-too-long of the 16 bytes that there are (see local)
    cudaMemcpy(local, zeros(8), 32, cudaMemcpyDeviceToHost);
}

void longerThanScalar()
{
    int total = 0;
    cudaMemcpyFromSymbol(&total, onDevice, 32); // longerThanScalar finds copy-too-long (see total)
}

void longerThanGlobal()
{
    // longerThanGlobal finds copy-too-long (see onHost)
    cudaMemcpyAsync(zeros(128), (void*)onHost, 512, cudaMemcpyHostToDevice);
}

void fillFrom(int& first, int* pointer, int count)
{
    cudaMemcpy(&first, zeros(count), count * sizeof(int), cudaMemcpyDeviceToHost);
    cudaMemcpy(pointer, zeros(count), count * sizeof(int), cudaMemcpyDeviceToHost);
}

void sizeNotInTheType() // sizeNotInTheType passes
{
    fillFrom(onHost[0], onHost, 64);
}

void longerThanSymbol()
{
    cudaMemcpyToSymbol(onDevice, onHost, sizeof onHost); // longerThanSymbol finds copy-too-long onDevice
}

void longMemset()
{
    cudaMemset(zeros(8) + 4, 0, 32); // longMemset finds copy-too-long from offset 16
}

void symbolAsPointer()
{
    cudaMemcpy(onDevice, onHost, 32, cudaMemcpyHostToDevice); // symbolAsPointer finds device-pointer-on-host onDevice
}

void afterFree()
{
    int* values = zeros(8);
    cudaFree(values); // afterFree also
    cudaMemcpy(onHost, values, 32, cudaMemcpyDeviceToHost); // afterFree finds host-use-after-free
}

void eitherSide() // eitherSide passes
{
    int* managed = nullptr;
    cudaMallocManaged(&managed, 32);
    cudaMemcpy(managed, onHost, 32, cudaMemcpyHostToDevice);
    cudaMemcpy(zeros(8), managed, 32, cudaMemcpyHostToDevice);
    cudaMemcpy(onHost, zeros(8), 32, cudaMemcpyDefault);
}

int main(int, char** argv)
{
    return runCase(argv[1],
        {CASE(wrongKind), CASE(swappedPointers), CASE(addressOfPointer), CASE(swappedPinned), CASE(longerThanDevice),
            CASE(longerThanMalloc), CASE(longerThanVector), CASE(longerThanLocal), CASE(longerThanScalar),
            CASE(longerThanGlobal), CASE(sizeNotInTheType), CASE(longerThanSymbol), CASE(longMemset),
            CASE(symbolAsPointer), CASE(afterFree), CASE(eitherSide)});
}
