// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "device_call.h"

#define CubDebug(call) ::cub::Debug(static_cast<cudaError_t>(call), __FILE__, __LINE__)
#define CubDebugExit(call) \
    if (CubDebug(call)) {  \
        exit(1);           \
    }
#define _CubLog(format, ...) printf(format, __VA_ARGS__)

namespace cub {

// It also reads and clears the last error, and prints only if CUB_STDERR is defined.
inline detail::Status Debug(cudaError_t error, [[maybe_unused]] const char* file, [[maybe_unused]] int line)
{
    const cudaError_t last = cudaGetLastError();
    if (error == cudaSuccess)
        error = last;
#ifdef CUB_STDERR
    if (error != cudaSuccess)
        fprintf(stderr, "CUDA error %d [%s, %d]: %s\n", error, file, line, cudaGetErrorString(error));
#endif
    return error;
}

inline int CurrentDevice()
{
    int device = -1;
    return cudaGetDevice(&device) == cudaSuccess ? device : -1;
}

inline int DeviceCount()
{
    int count = -1;
    return cudaGetDeviceCount(&count) == cudaSuccess ? count : -1;
}

inline detail::Status SmVersion(int& version, int device = CurrentDevice())
{
    cudaDeviceProp properties{};
    const cudaError_t status = cudaGetDeviceProperties(&properties, device);
    version = 100 * properties.major + 10 * properties.minor;
    return status;
}

// The emulator is always the card that its code was built for.
inline detail::Status PtxVersion(int& version, int device = CurrentDevice())
{
    return SmVersion(version, device);
}

inline detail::Status SyncStream(cudaStream_t stream)
{
    return cudaStreamSynchronize(stream);
}

// It keeps nothing, and rounds no size up, so that the checks see each overrun and each use after a free.
struct CachingDeviceAllocator {
    static constexpr unsigned INVALID_BIN = ~0U;
    static constexpr std::size_t INVALID_SIZE = ~std::size_t{0};
    static constexpr int INVALID_DEVICE_ORDINAL = -1;

    CachingDeviceAllocator(bool /*skipsCleanup*/ = false, bool /*logs*/ = false) { }
    CachingDeviceAllocator(unsigned /*binGrowth*/, unsigned /*leastBin*/, unsigned /*mostBin*/ = INVALID_BIN,
        std::size_t /*mostCachedBytes*/ = INVALID_SIZE, bool /*skipsCleanup*/ = false, bool /*logs*/ = false)
    {
    }

    detail::Status DeviceAllocate(void** pointer, std::size_t bytes, cudaStream_t = nullptr)
    {
        return cudaMalloc(pointer, detail::greater<std::size_t>(bytes, 1));
    }
    detail::Status DeviceAllocate(int device, void** pointer, std::size_t bytes, cudaStream_t stream = nullptr)
    {
        return exists(device) ? DeviceAllocate(pointer, bytes, stream) : cudaErrorInvalidDevice;
    }
    detail::Status DeviceFree(void* pointer) { return cudaFree(pointer); }
    detail::Status DeviceFree(int device, void* pointer)
    {
        return exists(device) ? DeviceFree(pointer) : cudaErrorInvalidDevice;
    }
    detail::Status FreeAllCached() { return cudaSuccess; }
    detail::Status SetMaxCachedBytes(std::size_t) { return cudaSuccess; }

private:
    static bool exists(int device) { return device >= INVALID_DEVICE_ORDINAL && device < DeviceCount(); }
};

} // namespace cub
