#pragma once

// What the programs of this folder share: seeded data, and the launches that are measured.

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cuda_runtime.h>
#include <vector>

inline void check(cudaError_t error)
{
    if (error != cudaSuccess) {
        fprintf(stderr, "%s\n", cudaGetErrorString(error));
        exit(1);
    }
}

inline unsigned randomBits()
{
    static uint64_t state = 1;
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return state >> 32;
}

inline float randomFloat(float low = 0, float high = 1)
{
    return low + (high - low) * (randomBits() >> 8) / 16777216.0f;
}

template <typename T>
T* allocate(size_t count)
{
    T* device;
    check(cudaMalloc(&device, count * sizeof(T)));
    check(cudaMemset(device, 0, count * sizeof(T)));
    return device;
}

template <typename T, typename Element>
T* upload(size_t count, Element element)
{
    std::vector<T> host(count);
    for (size_t i = 0; i < count; ++i)
        host[i] = element(i);
    T* device;
    check(cudaMalloc(&device, count * sizeof(T)));
    check(cudaMemcpy(device, host.data(), count * sizeof(T), cudaMemcpyHostToDevice));
    return device;
}

template <typename T = float>
T* uploadRandom(size_t count, float low = 0, float high = 1)
{
    return upload<T>(count, [=](size_t) { return (T)randomFloat(low, high); });
}

// Launches one kernel twice, and the second launch is the one that counts. Variants of one job are compared in pairs.
template <typename Launch>
void measure(const char* job, const char* variant, Launch launch)
{
    printf("%s/%s\n", job, variant);
    launch();
    check(cudaGetLastError());
    check(cudaDeviceSynchronize());
    launch();
    check(cudaDeviceSynchronize());
}
