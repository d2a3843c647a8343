// Times three kernels against the plain serial loop, in turn, and prints the medians: NAME KERNEL_SECONDS LOOP_SECONDS.

#include <algorithm>
#include <chrono>
#include <vector>

namespace {

constexpr int blockSize = 256;
constexpr int tileSize = 16;

__global__ void add(const float* a, const float* b, float* sum, int n)
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        sum[i] = a[i] + b[i];
}

__global__ void reduce(const float* values, float* blockSums, int n)
{
    __shared__ float partial[blockSize];
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    partial[threadIdx.x] = i < n ? values[i] : 0;
    __syncthreads();
    for (unsigned stride = blockDim.x / 2; stride > 0; stride /= 2) {
        if (threadIdx.x < stride)
            partial[threadIdx.x] += partial[threadIdx.x + stride];
        __syncthreads();
    }
    if (threadIdx.x == 0)
        blockSums[blockIdx.x] = partial[0];
}

__global__ void multiply(const float* a, const float* b, float* product, int n)
{
    __shared__ float tileOfA[tileSize][tileSize];
    __shared__ float tileOfB[tileSize][tileSize];
    const int row = blockIdx.y * tileSize + threadIdx.y;
    const int column = blockIdx.x * tileSize + threadIdx.x;
    float sum = 0;
    for (int start = 0; start < n; start += tileSize) {
        tileOfA[threadIdx.y][threadIdx.x] = a[row * n + start + threadIdx.x];
        tileOfB[threadIdx.y][threadIdx.x] = b[(start + threadIdx.y) * n + column];
        __syncthreads();
        for (int k = 0; k < tileSize; ++k)
            sum += tileOfA[threadIdx.y][k] * tileOfB[k][threadIdx.x];
        __syncthreads();
    }
    product[row * n + column] = sum;
}

// Small whole numbers, whose sums are exact in any order.
struct Array {
    explicit Array(int count)
        : onHost(count)
    {
        for (int i = 0; i < count; ++i)
            onHost[i] = static_cast<float>(i % 7 % 3);
        cudaMalloc(&onDevice, count * sizeof(float));
        cudaMemcpy(onDevice, onHost.data(), count * sizeof(float), cudaMemcpyHostToDevice);
    }
    Array(const Array&) = delete;
    ~Array() { cudaFree(onDevice); }

    std::vector<float> download() const
    {
        std::vector<float> values(onHost.size());
        cudaMemcpy(values.data(), onDevice, values.size() * sizeof(float), cudaMemcpyDeviceToHost);
        return values;
    }

    std::vector<float> onHost;
    float* onDevice = nullptr;
};

template <typename Work>
double secondsFor(Work work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    cudaDeviceSynchronize();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

template <typename Kernel, typename Loop, typename Check>
void compare(const char* name, int rounds, Kernel kernel, Loop loop, Check isRight)
{
    std::vector<double> ofKernel;
    std::vector<double> ofLoop;
    for (int round = 0; round < rounds; ++round) {
        ofKernel.push_back(secondsFor(kernel));
        ofLoop.push_back(secondsFor(loop));
    }
    if (!isRight()) {
        fprintf(stderr, "%s is wrong\n", name);
        exit(1);
    }
    std::sort(ofKernel.begin(), ofKernel.end());
    std::sort(ofLoop.begin(), ofLoop.end());
    printf("%s %g %g\n", name, ofKernel[rounds / 2], ofLoop[rounds / 2]);
}

void compareAddition(int rounds, int n)
{
    Array a(n), b(n), sum(n);
    compare(
        "vector-add", rounds, [&] { add<<<n / blockSize, blockSize>>>(a.onDevice, b.onDevice, sum.onDevice, n); },
        [&] {
            for (int i = 0; i < n; ++i)
                sum.onHost[i] = a.onHost[i] + b.onHost[i];
        },
        [&] { return sum.download() == sum.onHost; });
}

void compareReduction(int rounds, int n)
{
    Array values(n), blockSums(n / blockSize);
    float total = 0;
    compare(
        "tree-reduction", rounds, [&] { reduce<<<n / blockSize, blockSize>>>(values.onDevice, blockSums.onDevice, n); },
        [&] {
            float sum = 0;
            for (const float value : values.onHost)
                sum += value;
            total = sum;
        },
        [&] {
            float rest = total;
            for (const float blockSum : blockSums.download())
                rest -= blockSum;
            return rest == 0;
        });
}

void compareProduct(int rounds, int n)
{
    Array a(n * n), b(n * n), product(n * n);
    const dim3 grid(n / tileSize, n / tileSize), block(tileSize, tileSize);
    compare(
        "tiled-product", rounds, [&] { multiply<<<grid, block>>>(a.onDevice, b.onDevice, product.onDevice, n); },
        [&] {
            for (int row = 0; row < n; ++row) {
                for (int column = 0; column < n; ++column) {
                    float sum = 0;
                    for (int k = 0; k < n; ++k)
                        sum += a.onHost[row * n + k] * b.onHost[k * n + column];
                    product.onHost[row * n + column] = sum;
                }
            }
        },
        [&] { return product.download() == product.onHost; });
}

} // namespace

int main(int argc, char** argv)
{
    const int rounds = argc > 1 ? std::max(atoi(argv[1]), 1) : 9;
    compareAddition(rounds, 1 << 24);
    compareReduction(rounds, 1 << 22);
    compareProduct(rounds, 512);
}
