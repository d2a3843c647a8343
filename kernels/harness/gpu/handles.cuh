// SPDX-License-Identifier: MIT
#pragma once

#include "harness/gpu/checked_call.cuh"
#include "harness/host_array.h"
#include "harness/timer.h"

#include <memory>

// One owner for each CUDA resource. Releasing ignores errors: after a fault every call fails, and the first
// failure has been reported.
namespace bench {

template <auto release>
struct Release {
    template <typename Handle>
    void operator()(Handle* handle) const
    {
        release(handle);
    }
};

template <typename Handle, auto release>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Release<release>>;

template <typename T>
class DeviceArray {
public:
    explicit DeviceArray(std::size_t size)
        : m_size(size)
    {
        T* memory = nullptr;
        CUDA_CHECK(cudaMalloc(&memory, bytes()));
        m_memory.reset(memory);
    }

    [[nodiscard]] T* data() const { return m_memory.get(); }
    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] std::size_t bytes() const { return m_size * sizeof(T); }

    void upload(const HostArray<T>& from)
    {
        CUDA_CHECK(cudaMemcpy(data(), from.data(), bytes(), cudaMemcpyHostToDevice));
    }
    void download(HostArray<T>& to) const
    {
        CUDA_CHECK(cudaMemcpy(to.data(), data(), bytes(), cudaMemcpyDeviceToHost));
    }
    void fillBytes(unsigned char byte) { CUDA_CHECK(cudaMemsetAsync(data(), byte, bytes())); }

private:
    std::size_t m_size;
    Owned<T*, cudaFree> m_memory;
};

// Systems limit pinned memory, WSL most of all: that is a reason to skip a series, not to stop.
inline void checkPinning(cudaError_t status, std::size_t bytes)
{
    if (status != cudaSuccess) {
        cudaGetLastError();
        throw Unavailable({"cannot-pin", {std::to_string(bytes)}, cudaGetErrorName(status)});
    }
}

class Stream {
public:
    Stream()
    {
        cudaStream_t stream = nullptr;
        CUDA_CHECK(cudaStreamCreate(&stream));
        m_stream.reset(stream);
    }
    operator cudaStream_t() const { return m_stream.get(); }

private:
    Owned<cudaStream_t, cudaStreamDestroy> m_stream;
};

class Event {
public:
    explicit Event(unsigned flags = cudaEventDefault)
    {
        cudaEvent_t event = nullptr;
        CUDA_CHECK(cudaEventCreateWithFlags(&event, flags));
        m_event.reset(event);
    }
    operator cudaEvent_t() const { return m_event.get(); }

    void record(cudaStream_t stream = nullptr) { CUDA_CHECK(cudaEventRecord(*this, stream)); }

    [[nodiscard]] Seconds since(const Event& start) const
    {
        float milliseconds = 0;
        CUDA_CHECK(cudaEventElapsedTime(&milliseconds, start, *this));
        return std::chrono::duration<double, std::milli>(milliseconds);
    }

private:
    Owned<cudaEvent_t, cudaEventDestroy> m_event;
};

} // namespace bench
