#pragma once

#include <QByteArray>

namespace warpdesk::test {

// Its argument names a mistake to make. With none it runs the kernels that are right.
inline const QByteArray replaySource = R"(#include <string>
__device__ int twice(int value)
{
    return 2 * value; // twice
}
__global__ void fill(int* data, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    int value = i;
    if (i % 4 == 0)
        value = twice(value); // some
    if (i < n)
        data[i] = value; // store
}
__global__ void transpose(const int* in, int* out, int n, bool waits)
{
    __shared__ int tile[32][32];
    int x = blockIdx.x * 32, y = blockIdx.y * 32;
    tile[threadIdx.y][threadIdx.x] = in[(y + threadIdx.y) * n + x + threadIdx.x]; // rows
    if (waits)
        __syncthreads();
    out[(x + threadIdx.y) * n + y + threadIdx.x] = tile[threadIdx.x][threadIdx.y]; // columns
}
struct Task { float* sums; };
__global__ void spin(Task task, int turns)
{
    extern __shared__ float part[];
    part[threadIdx.x] = 0.5f;
    for (int turn = 0; turn < turns; ++turn)
        part[threadIdx.x] += 1; // turn
    task.sums[threadIdx.x] = part[threadIdx.x];
}
__global__ void shift(int* data)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    int next = data[i + 1]; // next
    __syncthreads();
    data[i] = next + 1;
}
__global__ void diverge(int* data)
{
    if (threadIdx.x < 16) {
        __syncthreads(); // low
    } else {
        data[threadIdx.x] = 1;
        __syncthreads(); // high
    }
}
__global__ void skip(int* data)
{
    if (threadIdx.x < 16)
        __syncthreads(); // skipped
    data[threadIdx.x] = 2; // past
}
__global__ void overrun(int* data)
{
    __shared__ int row[40];
    row[threadIdx.x] = data[threadIdx.x]; // index
    __syncthreads();
    data[threadIdx.x] = row[0];
}
__global__ void halfWait(int* data)
{
    __shared__ int row[64];
    row[threadIdx.x] = 1;
    if (threadIdx.x < 16)
        __syncthreads(); // half
    data[threadIdx.x] = row[63 - threadIdx.x]; // mirrored
}
int main(int count, char** words)
{
    const std::string mistake = count > 1 ? words[1] : "";
    const int n = 128;
    int *in, *out;
    cudaMalloc(&in, n * n * sizeof(int));
    cudaMalloc(&out, n * n * sizeof(int));
    fill<<<n * n / 64, 64>>>(in, n * n);
    fill<<<2, 48>>>(out, 70);
    transpose<<<dim3(n / 32, n / 32), dim3(32, 32)>>>(in, out, n, mistake != "race");
    for (int turns : {3, 20000})
        spin<<<1, 32, 32 * sizeof(float)>>>({(float*)out}, turns);
    if (mistake == "bounds") fill<<<n * n / 64 + 1, 64>>>(in, n * n + 1);
    if (mistake == "blocks") shift<<<4, 64>>>(in);
    if (mistake == "diverge") diverge<<<2, 64>>>(in);
    if (mistake == "skip") skip<<<1, 64>>>(in);
    if (mistake == "index") overrun<<<1, 64>>>(in);
    if (mistake == "half") halfWait<<<1, 64>>>(in);
    if (mistake == "alone") overrun<<<1, 1>>>(in);
    return cudaDeviceSynchronize();
}
)";

// The line of replaySource that ends in this comment.
inline int replayLine(const QByteArray& comment)
{
    return static_cast<int>(replaySource.left(replaySource.indexOf("// " + comment + '\n')).count('\n')) + 1;
}

} // namespace warpdesk::test
