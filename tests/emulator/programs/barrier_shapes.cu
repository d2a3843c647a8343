// What a thread must still have after a barrier, in each shape of code that the driver splits there.
#include <cooperative_groups.h>

namespace cg = cooperative_groups;

constexpr int threads = 96;
constexpr int blocks = 200;

__device__ int counter = 5;

__device__ int neighbours(int value)
{
    __shared__ int values[threads];
    values[threadIdx.x] = value;
    __syncthreads();
    const int result = values[(threadIdx.x + 1) % threads];
    __syncthreads();
    return result;
}

struct Cursor {
    __device__ explicit Cursor(int first)
        : storage{first, first + 1}
        , at(storage)
    {
    }
    int storage[2];
    int* at;
};

__global__ void variables(int* out, int step)
{
    const int size = threads, own = threadIdx.x;
    __shared__ int ring[size];
    const int addressed = own * 3 + step;
    const int* pointer = &addressed;
    constexpr int weights[]{3, 5, 7};
    const int* weight = weights + own % 3;
    float cells[2][4] = {{1, 2}, {3}}, *cell = cells[own % 2], (*rows)[4] = cells;
    Cursor cursor(own);
    auto wide = 1LL << 40;
    const int before = step;
    const auto twice = [&](int value) { return 2 * value + before; };
    step += own;
    out += blockIdx.x * threads;
    ring[own] = step;
    __syncthreads();
    cell[1] += ring[(own + 7) % size];
    ++cursor.at;
    {
        int own = 1000 + threadIdx.x;
        __syncthreads();
        wide += own;
    }
    {
        double other = own / 4.0;
        __syncthreads();
        wide += static_cast<int>(other * 8);
    }
    out[own] = *pointer + *weight + static_cast<int>(rows[own % 2][1]) + *cursor.at + static_cast<int>(wide % 9973)
        + twice(step) + before;
}

__global__ void control(int* out, int rounds)
{
    __shared__ int ring[threads];
    int sum = 0, round;
    for (round = 0; round < rounds; ++round) {
        if (round == 1)
            continue;
        ring[threadIdx.x] = sum + round + threadIdx.x;
        if (round % 2 == 0)
            __syncthreads();
        else if (round == 3) {
            sum += 100;
            __syncthreads();
        } else
            break;
        sum += ring[threads - 1 - threadIdx.x];
#pragma unroll
        for (int i = 0; i < 2; ++i)
            __syncthreads();
    }
    int left = 3;
    while (left-- > 0)
        __syncthreads();
    do {
        ring[threadIdx.x] = sum;
        __syncthreads();
        sum += ring[threadIdx.x ^ 1] % 11;
        __syncthreads();
    } while (++left < 2);
    out[blockIdx.x * threads + threadIdx.x] = sum + round;
    if (threadIdx.x >= 64)
        return;
    ring[threadIdx.x] = sum;
    __syncthreads();
    out[blockIdx.x * threads + threadIdx.x] += ring[63 - threadIdx.x];
}

template <typename Number, bool doubles>
__global__ void otherWaits(int* out, int first)
{
    auto block = cg::this_thread_block();
    __shared__ Number sums[threads / 32];
    Number value = first + threadIdx.x;
    for (int distance = 16; distance > 0; distance /= 2)
        value += __shfl_xor_sync(~0U, value, distance);
    if (threadIdx.x % 32 == 0)
        sums[threadIdx.x / 32] = value;
    block.sync();
    const int next = neighbours(sums[threadIdx.x % 3] + threadIdx.x);
    const int odd = __syncthreads_count(next % 2);
    if constexpr (doubles) {
        cg::sync(block);
        value *= 2;
    }
    out[blockIdx.x * threads + threadIdx.x] = value + next + odd + __shfl_down_sync(~0U, next, 1);
}

// One block changes what the constant was read from.
__global__ void readOnce(int* out, int)
{
    const int was = blockIdx.x == blocks - 1 ? counter : 0;
    __syncthreads();
    if (blockIdx.x == blocks - 1 && threadIdx.x == 0)
        counter = 6;
    __syncthreads();
    out[blockIdx.x * threads + threadIdx.x] = was;
}

__global__ void inThreeDimensions(int* out, int factor)
{
    __shared__ int cube[2][6][8];
    const int own = threadIdx.x + 8 * (threadIdx.y + 6 * threadIdx.z);
    cube[threadIdx.z][threadIdx.y][threadIdx.x] = own * factor;
    __syncthreads();
    out[blockIdx.x * threads + own] = cube[1 - threadIdx.z][5 - threadIdx.y][7 - threadIdx.x];
}

void show(const char* name, void (*kernel)(int*, int), dim3 block = threads)
{
    int* out = nullptr;
    cudaMallocManaged(&out, blocks * threads * sizeof(int));
    kernel<<<blocks, block>>>(out, 9);
    cudaDeviceSynchronize();
    unsigned hash = 0;
    for (int i = 0; i < blocks * threads; ++i)
        hash = hash * 31 + out[i];
    printf("%s: %d %d, %u in all\n", name, out[0], out[blocks * threads - 1], hash);
    cudaFree(out);
}

int main()
{
    show("variables", variables);
    show("control", control);
    show("other waits", otherWaits<int, true>);
    show("other waits, in floats", otherWaits<float, false>);
    show("read once", readOnce);
    show("three dimensions", inThreeDimensions, {8, 6, 2});
}
