// Three ways to work out c = a × b, where a is m × k and b is k × n. All are stored row by row.
#include "cpu.h"

#include "harness/gpu/comparison.cuh"
#include "harness/gpu/cublas.cuh"

// The tuner can try other values of these.
constexpr int SIDE = 32; // of the piece of c that one block makes, in the second kernel
constexpr int TILE = 32; // the same, in the third
constexpr int ROWS = 4; // how many of that piece's rows one thread makes, in the third
static_assert(TILE % ROWS == 0, "the threads must share a tile's rows evenly");

// One thread makes one element, and reads a whole row and a whole column from global memory.
__global__ void multiplyNaive(const float* a, const float* b, float* c, int m, int n, int k)
{
    const int row = blockIdx.y * blockDim.y + threadIdx.y;
    const int column = blockIdx.x * blockDim.x + threadIdx.x;
    if (row >= m || column >= n)
        return;
    float sum = 0;
    for (int i = 0; i < k; ++i)
        sum += a[row * k + i] * b[i * n + column];
    c[row * n + column] = sum;
}

// A block loads a tile of a and of b into shared memory, and uses each value SIDE times.
__global__ void multiplyTiled(const float* a, const float* b, float* c, int m, int n, int k)
{
    __shared__ float tileOfA[SIDE][SIDE], tileOfB[SIDE][SIDE];
    const int x = threadIdx.x, y = threadIdx.y;
    const int row = blockIdx.y * SIDE + y, column = blockIdx.x * SIDE + x;
    float sum = 0;
    for (int first = 0; first < k; first += SIDE) {
        tileOfA[y][x] = row < m && first + x < k ? a[row * k + first + x] : 0;
        tileOfB[y][x] = first + y < k && column < n ? b[(first + y) * n + column] : 0;
        __syncthreads();
        for (int i = 0; i < SIDE; ++i)
            sum += tileOfA[y][i] * tileOfB[i][x];
        __syncthreads();
    }
    if (row < m && column < n)
        c[row * n + column] = sum;
}

// Each thread makes ROWS elements, so one value from b's tile serves ROWS sums that stay in registers.
__global__ void multiplyInRegisters(const float* a, const float* b, float* c, int m, int n, int k)
{
    __shared__ float tileOfA[TILE][TILE], tileOfB[TILE][TILE];
    const int x = threadIdx.x, y = threadIdx.y * ROWS;
    const int row = blockIdx.y * TILE + y, column = blockIdx.x * TILE + x;
    float sums[ROWS] = {};
    for (int first = 0; first < k; first += TILE) {
        for (int r = 0; r < ROWS; ++r) {
            tileOfA[y + r][x] = row + r < m && first + x < k ? a[(row + r) * k + first + x] : 0;
            tileOfB[y + r][x] = first + y + r < k && column < n ? b[(first + y + r) * n + column] : 0;
        }
        __syncthreads();
        for (int i = 0; i < TILE; ++i)
            for (int r = 0; r < ROWS; ++r)
                sums[r] += tileOfA[y + r][i] * tileOfB[i][x];
        __syncthreads();
    }
    for (int r = 0; r < ROWS; ++r)
        if (row + r < m && column < n)
            c[(row + r) * n + column] = sums[r];
}

static void compare(bench::Comparison& comparison)
{
    const int m = comparison.size("M"), n = comparison.size("N"), k = comparison.size("K");
    auto& a = comparison.input<float>(m * k);
    auto& b = comparison.input<float>(k * n);
    auto& c = comparison.output<float>(m * n);
    comparison.operations(2.0 * m * n * k);

    const dim3 block = comparison.block(16, 16), square(SIDE, SIDE), tiles = bench::gridFor(dim3(TILE, TILE), n, m);
    const double naiveBytes = 2.0 * m * n * k * sizeof(float); // two loads for each multiply-add
    comparison.kernel("naive", multiplyNaive, {bench::gridFor(block, n, m), block}, a, b, c, m, n, k)
        .requests(naiveBytes);
    comparison.kernel("tiled", multiplyTiled, {bench::gridFor(square, n, m), square}, a, b, c, m, n, k)
        .requests(naiveBytes / SIDE);
    comparison.kernel("registers", multiplyInRegisters, {tiles, dim3(TILE, TILE / ROWS)}, a, b, c, m, n, k)
        .requests(naiveBytes / TILE);

    // cuBLAS also gives the right answers, far sooner than the CPU. Where it is missing, the CPU gives them.
    const auto withCublas = [&] { bench::cublas::multiply(a.device(), b.device(), c.device(), m, n, k); };
    comparison.peer("cuBLAS", withCublas);
    comparison.gpuReference(withCublas);
    comparison.run(
        m, [&](std::size_t begin, std::size_t end) { multiplyOnCpu(a.host(), b.host(), c.host(), n, k, begin, end); });
}

// The first two shapes do not fill their tiles, so they test the edges. The CPU emulator leaves out the large ones.
static const bench::Registration registration([] {
    return bench::comparisonLesson("@program@", compare, {"M", "N", "K"},
        {{33, 47, 20}, {70, 40, 50}, {256, 256, 256}, {512, 512, 512}, {1024, 1024, 1024}, {2048, 2048, 2048}});
});
