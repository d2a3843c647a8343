// What nvcc takes with no other #include, and what it only warns of.
#include <stdio.h>

__device__ int mark(int* slot)
{
    *slot = 7;
}

struct Counter {
    int count;
    __host__ __device__ Counter& add(int more) { count += more; }
};

template <typename Number>
__device__ Number doubleOrNothing(Number* number)
{
    if (*number < 0)
        return 0;
    *number *= 2;
}

__global__ void fill(int* marks, double4_32a* wide)
{
    int* const own = marks + threadIdx.x;
    mark(own);
    Counter counter{*own};
    counter.add(threadIdx.x);
    [&]() -> bool { *own = counter.count; }();
    doubleOrNothing(own);
    if (threadIdx.x == 0)
        *wide = make_double4_32a(1, 2, 3, 4);
}

int main()
{
    int* marks = nullptr;
    double4_32a* wide = nullptr;
    cudaMallocManaged(&marks, 4 * sizeof *marks);
    cudaMallocManaged(&wide, sizeof *wide);
    fill<<<1, 4>>>(marks, wide);
    const cudaError_t status = cudaDeviceSynchronize();
    printf("with no return: %d %d, status %d\n", marks[0], marks[3], status);
    printf("wide: %g, aligned to %zu, %zu and %zu\n", wide->w, alignof(long4_16a), alignof(ulonglong4_32a),
        alignof(double4_16a));

    const std::function<int(std::pair<int, int>)> sum = [](auto pair) { return pair.first + pair.second; };
    printf("headers: %c %d %d %d %d\n", toupper('q'), isdigit('3') != 0, INT_MAX, std::numeric_limits<short>::max(),
        sum({2, 3}));
#if defined(__CUDACC_EXTENDED_LAMBDA__) && defined(__CUDACC_RDC__) && !defined(__CUDACC_DEBUG__) \
    && !defined(__CUDACC_RELAXED_CONSTEXPR__)
    printf("macros: %d %d\n", __CUDA_ARCH_LIST__, __CUDA_API_VER_MAJOR__);
#endif
}
