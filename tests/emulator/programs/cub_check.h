#pragma once

#include "check.h"

#include <vector>

__host__ __device__ inline unsigned scrambled(unsigned i)
{
    i = (i + 1) * 2654435761u;
    return (i ^ i >> 15) * 2246822519u >> 4;
}

// Prints the first and last numbers, and a digest of all of them in their order.
template <typename Number>
void show(const char* name, const Number* numbers, int count)
{
    finishKernels();
    std::vector<Number> values(count);
    CHECK(cudaMemcpy(values.data(), numbers, count * sizeof(Number), cudaMemcpyDeviceToHost));
    unsigned long long digest = 0;
    printf("%s:", name);
    for (int i = 0; i < count; ++i) {
        const double value = values[i];
        unsigned long long bits = 0;
        memcpy(&bits, &value, sizeof bits);
        digest = (digest ^ bits ^ bits >> 32) * 1099511628211ull + 1;
        if (i < 6 || i >= count - 2)
            printf(" %.10g", value);
    }
    printf(" (%d, %08llx)\n", count, digest >> 32);
}

// Both calls, with the storage that the first asks for.
#define RUN(algorithm, ...)                            \
    do {                                               \
        size_t bytes = 0;                              \
        void* storage = nullptr;                       \
        CHECK(algorithm(storage, bytes, __VA_ARGS__)); \
        CHECK(cudaMalloc(&storage, bytes));            \
        CHECK(algorithm(storage, bytes, __VA_ARGS__)); \
        CHECK(cudaFree(storage));                      \
    } while (false)

struct Larger {
    template <typename T>
    __host__ __device__ T operator()(T a, T b) const
    {
        return a < b ? b : a;
    }
};

// Multiplies and adds, so the order of its operands matters.
struct Affine {
    unsigned times;
    unsigned plus;
    unsigned steps;
};

struct Compose {
    __host__ __device__ Affine operator()(const Affine& a, const Affine& b) const
    {
        return {a.times * b.times, a.plus * b.times + b.plus, a.steps + b.steps};
    }
};

// Many keys are equal under it, which shows whether a sort is stable.
struct ByLastDigit {
    __host__ __device__ bool operator()(int a, int b) const { return a % 10 < b % 10; }
};
