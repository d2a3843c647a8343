// Thrust's containers, pointers, policies and errors, and where its functors run.
#include "check.h"

#include <thrust/complex.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/host_vector.h>
#include <thrust/random.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/universal_vector.h>

#include <list>

__host__ __device__ const char* side()
{
    NV_IF_TARGET(NV_PROVIDES_SM_70, (return "device";), (return "host";));
}

struct CountingAllocator {
    using value_type = char;

    char* allocate(std::ptrdiff_t bytes)
    {
        char* memory = nullptr;
        CHECK(cudaMalloc(&memory, bytes));
        ++made;
        return memory;
    }
    void deallocate(char* memory, size_t)
    {
        CHECK(cudaFree(memory));
        ++freed;
    }

    int made = 0;
    int freed = 0;
};

__global__ void sortRows(thrust::device_ptr<int> rows, int* sums)
{
    int* row = rows.get() + 8 * threadIdx.x;
    thrust::sort(thrust::seq, row, row + 8, thrust::greater<int>());
    sums[threadIdx.x] = thrust::reduce(thrust::device, row, row + 3) + rows[8 * threadIdx.x];
}

void containers()
{
    const std::list<short> list{3, 1, 4, 1, 5};
    thrust::device_vector<int> numbers(list.begin(), list.end());
    numbers.push_back(9);
    numbers.insert(numbers.begin() + 1, 2, 7);
    numbers.erase(numbers.begin() + 3);
    numbers[0] += 10;
    numbers[1] = numbers[6];
    auto third = numbers[2];
    auto fourth = numbers[3];
    third.swap(fourth);
    numbers.resize(9);
    for (const double value : thrust::host_vector<double>(numbers))
        printf("%g ", value);
    puts("edited");

    thrust::device_vector<__half> halves(4, __float2half(1.5F));
    printf("halves sum to %g, and reach %g\n", __half2float(thrust::reduce(halves.begin(), halves.end(), __half(0.0F))),
        __half2float(cuda::std::numeric_limits<__half>::max()));
    thrust::device_vector<thrust::complex<float>> complexes(3, {1, 2});
    const thrust::complex<float> total = thrust::reduce(complexes.begin(), complexes.end());
    printf("complexes sum to %g + %gi\n", total.real(), total.imag());
}

void policies()
{
    cudaStream_t stream;
    CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    thrust::universal_vector<int> shared(32);
    thrust::sequence(thrust::cuda::par_nosync.on(stream), shared.begin(), shared.end(), 5, 3);
    thrust::universal_host_pinned_vector<int> pinned(32);
    thrust::copy(thrust::cuda::par.on(stream), shared.begin(), shared.end(), pinned.begin());
    printf("shared ends with %d, pinned with %d\n", int(shared.back()), int(thrust::host_vector<int>(pinned).back()));

    const DeviceArray<int> rows(32, [](int i) { return i * 11 % 17; });
    sortRows<<<1, 4>>>(thrust::device_pointer_cast(rows.data()), thrust::raw_pointer_cast(shared.data()));
    finishKernels();
    printf("rows give %d %d %d %d\n", int(shared[0]), int(shared[1]), int(shared[2]), int(shared[3]));
    CountingAllocator allocator;
    const int sum = thrust::reduce(thrust::cuda::par(allocator).on(stream), rows.data(), rows.data() + 32);
    printf("sum %d, with %d allocated and %d freed\n", sum, allocator.made, allocator.freed);
    CHECK(cudaStreamDestroy(stream));
}

void functors()
{
    const auto report = [] __host__ __device__(int i) {
#ifdef __CUDA_ARCH__
        printf("%d on the %s, of %d\n", i, side(), __CUDA_ARCH__);
#else
        printf("%d on the %s\n", i, side());
#endif
    };
    thrust::for_each_n(thrust::host, thrust::counting_iterator<int>(0), 1, report);
    thrust::for_each_n(thrust::device, thrust::counting_iterator<int>(1), 3, report);

    thrust::universal_vector<float> draws(3);
    thrust::transform(
        thrust::counting_iterator<int>(0), thrust::counting_iterator<int>(3), draws.begin(), [] __device__(int i) {
            thrust::default_random_engine engine(12345);
            engine.discard(i);
            return i == 0 ? thrust::uniform_real_distribution<float>()(engine)
                          : thrust::normal_distribution<float>()(engine);
        });
    printf("drew %.3f %.3f %.3f\n", float(draws[0]), float(draws[1]), float(draws[2]));
}

void errors()
{
    try {
        const thrust::device_vector<char> huge(size_t{1} << 50);
    } catch (const std::bad_alloc& error) {
        printf("%s, then %s\n", error.what(), cudaGetErrorName(cudaGetLastError()));
    }
    try {
        thrust::for_each_n(thrust::device, thrust::counting_iterator<int>(0), 1, [] __device__(int) { __trap(); });
    } catch (const thrust::system_error& error) {
        printf("%d: %s\n", error.code().value(), error.what());
    }
}

int main()
{
    containers();
    policies();
    functors();
    errors();
}
