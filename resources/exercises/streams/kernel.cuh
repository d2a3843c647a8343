#pragma once

constexpr int blockSize = 256;

// out[i] = in[i] * in[i], for each i below count, with one thread for each element.
__global__ void square(const int* in, int* out, int count)
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count)
        out[i] = in[i] * in[i];
}

// Each of these points to the start of a whole array. The first two are pinned host memory.
struct Arrays {
    const int* in;
    int* out;
    int* gpuIn;
    int* gpuOut;
};

// Squares one chunk: the `count` elements from index `first` on. It only queues the work, and the caller waits.
void queueChunk(Arrays arrays, int first, int count, cudaStream_t stream)
{
    const size_t bytes = count * sizeof(int);
    cudaMemcpyAsync(arrays.gpuIn + first, arrays.in + first, bytes, cudaMemcpyHostToDevice, stream);
    // Launch with <<<blocks, blockSize, 0, stream>>>, and then bring this chunk's squares back.
    // Your code goes here.
}
