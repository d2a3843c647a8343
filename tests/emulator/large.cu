// Programs too large for EmuChecked to check in full, and programs whose result depends on the order of their threads.
#include "faults/cases.h"

constexpr int many = 1 << 23;

int* fresh(int count)
{
    int* values = nullptr;
    cudaMalloc(&values, count * sizeof(int));
    return values;
}

__global__ void fill(int* values, int last, int value)
{
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i <= last; i += gridDim.x * blockDim.x)
        values[i] = value;
}

__global__ void reverse(const int* from, int* to)
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    to[i] = from[many - 1 - i];
}

long long sumOf(const int* values, int count)
{
    int* onHost = new int[count];
    cudaMemcpy(onHost, values, count * sizeof(int), cudaMemcpyDeviceToHost);
    long long sum = 0;
    for (int i = 0; i < count; ++i)
        sum += onHost[i];
    return sum;
}

// The value is one of the two words that unwritten memory holds.
void writtenUnchecked()
{
    constexpr int value = static_cast<int>(0xDBD9DDDA);
    int* values = fresh(many);
    int* reversed = fresh(many);
    fill<<<many / 256, 256>>>(values, many - 1, value);
    reverse<<<many / 256, 256>>>(values, reversed);
    assert(sumOf(reversed, many) == 1LL * value * many);
}

void lastBlock()
{
    fill<<<many / 256 + 1, 256>>>(fresh(many + 3), many + 3, 1);
}

void pastTheEndInOneLongBlock()
{
    fill<<<1, 255>>>(fresh(many), many, 1);
}

void gridTooSmall()
{
    int* reversed = fresh(many + 1);
    reverse<<<many / 256, 256>>>(zeros(many), reversed);
    printf("%lld\n", sumOf(reversed, many + 1));
}

__global__ void shadeLeftEdge(int* pixels)
{
    __shared__ int row[16];
    const int x = blockIdx.x * blockDim.x + threadIdx.x;
    const int y = blockIdx.y * blockDim.y + threadIdx.y;
    const bool isInside = blockIdx.y > 8 && blockIdx.y + 8 < gridDim.y;
    if (threadIdx.y == 0)
        row[isInside && x == 0 ? threadIdx.x - 1 : threadIdx.x] = 0;
    pixels[y * gridDim.x * blockDim.x + x] = 1;
}

void edgeOfGrid()
{
    shadeLeftEdge<<<dim3(128, 256), dim3(16, 16)>>>(fresh(many));
}

__global__ void count(int* total)
{
    ++*total;
}

void lateKernel()
{
    int* values = fresh(256);
    for (int i = 0; i < 30'000; ++i)
        fill<<<1, 256>>>(values, 255, i);
    count<<<1, 2>>>(values);
}

__device__ int timesRun;
__constant__ int weight;

// Both versions of a kernel must see the same variables.
__global__ void countInShared()
{
    __shared__ int own;
    static int launches;
    if (threadIdx.x == 0)
        own = 0;
    __syncthreads();
    for (int i = 0; i < 64; ++i)
        atomicAdd(&own, weight);
    __syncthreads();
    if (threadIdx.x == 0 && atomicAdd(&launches, 1) < gridDim.x - 1)
        atomicAdd(&timesRun, own);
}

void sameVariables()
{
    int value = 2;
    cudaMemcpyToSymbol(weight, &value, sizeof value);
    countInShared<<<2048, 64>>>();
    cudaMemcpyFromSymbol(&value, timesRun, sizeof value);
    assert(value == 2047 * 64 * 64 * 2);
}

__global__ void queueUp(int* next, int* queue)
{
    queue[atomicAdd(next, 1)] = blockIdx.x * blockDim.x + threadIdx.x;
}

void printsTheOrder()
{
    int* queue = zeros(3 * 70);
    queueUp<<<3, 70>>>(zeros(1), queue);
    assert(sumOf(queue, 210) == 209 * 210 / 2);
    printf("%d %d %d\n", fetch(queue), fetch(queue + 1), fetch(queue + 209));
}

__global__ void passOn(volatile int* turn)
{
    while (*turn != blockIdx.x) { }
    *turn = blockIdx.x + 1;
}

void waitsForEarlierBlocks()
{
    passOn<<<4, 1>>>(zeros(1));
}

void countsWork()
{
    int* values = zeros(2);
    fill<<<1, 1>>>(values, 0, 1);
    cudaMemcpy(values + 1, values, sizeof(int), cudaMemcpyDeviceToDevice);
    printf("%d %llu\n", fetch(values + 1), warpdesk_emu::deviceWorkCount());
}

int main(int, char** argv)
{
    return runCase(argv[1],
        {CASE(writtenUnchecked), CASE(lastBlock), CASE(pastTheEndInOneLongBlock), CASE(gridTooSmall), CASE(edgeOfGrid),
            CASE(lateKernel), CASE(sameVariables), CASE(printsTheOrder), CASE(waitsForEarlierBlocks),
            CASE(countsWork)});
}
