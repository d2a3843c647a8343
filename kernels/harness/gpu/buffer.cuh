// SPDX-License-Identifier: MIT
#pragma once

#include "harness/check.h"
#include "harness/gpu/handles.cuh"
#include "harness/gpu/launch_mode.h"

// The arrays of a Comparison.
namespace bench {

// A GPU lets a kernel run past the end of an array. So an input is followed by poison, and an output by bytes that
// must stay as they are. Not under a checker, which names the very line if the array ends where it should.
[[nodiscard]] inline std::size_t guardBytes()
{
#if defined(__WARPDESK_EMU_DEBUG__)
    return 0;
#elif defined(__WARPDESK_EMULATOR__)
    return 8192;
#else
    return launchesMayBlock() ? 0 : 8192;
#endif
}

// What a Comparison does with an array, whatever its type.
class AnyBuffer {
public:
    virtual ~AnyBuffer() = default;
    virtual void allocateOnGpu() = 0;
    virtual void upload() = 0;
    virtual void download() = 0;
    virtual void fillHost(unsigned char byte) = 0;
    virtual void fillDevice(unsigned char byte) = 0;
};

class AnyOutput {
public:
    virtual ~AnyOutput() = default;
    virtual void keepAsExpected() = 0;
    // The first element whose bytes are not those that were kept.
    [[nodiscard]] virtual std::optional<std::size_t> firstChanged() const = 0;
    [[nodiscard]] virtual std::optional<Mismatch> compare() const = 0;
    [[nodiscard]] virtual std::optional<Mismatch> findOverrun() const = 0;
};

// An array in host memory, and its twin on the GPU.
template <typename T>
class Buffer : public AnyBuffer {
public:
    explicit Buffer(std::size_t size, unsigned char guardByte = poisonByte)
        : m_host(size)
        , m_guardByte(guardByte)
    {
    }

    [[nodiscard]] T* host() { return m_host.data(); }
    // Null until Comparison::run calls the GPU's side.
    [[nodiscard]] T* device() const { return m_device ? m_device->data() : nullptr; }
    [[nodiscard]] std::size_t size() const { return m_host.size(); }

protected:
    HostArray<T> m_host;
    unsigned char m_guardByte;

private:
    friend class Comparison;

    void allocateOnGpu() override
    {
        m_device.emplace(size() + guardBytes() / sizeof(T));
        if (m_device->size() > size())
            CUDA_CHECK(cudaMemset(device() + size(), m_guardByte, m_device->bytes() - m_host.bytes()));
    }
    void upload() override { CUDA_CHECK(cudaMemcpy(device(), host(), m_host.bytes(), cudaMemcpyHostToDevice)); }
    void download() override { CUDA_CHECK(cudaMemcpy(host(), device(), m_host.bytes(), cudaMemcpyDeviceToHost)); }
    void fillHost(unsigned char byte) override { std::memset(static_cast<void*>(host()), byte, m_host.bytes()); }
    void fillDevice(unsigned char byte) override { CUDA_CHECK(cudaMemsetAsync(device(), byte, m_host.bytes())); }

    std::optional<DeviceArray<T>> m_device;
};

template <typename T>
class Output final : public Buffer<T>, public AnyOutput {
public:
    Output(std::size_t size, Tolerance tolerance)
        : Buffer<T>(size, 0xA5)
        , m_expected(size)
        , m_tolerance(tolerance)
    {
    }

private:
    void keepAsExpected() override { std::copy_n(this->host(), this->size(), m_expected.data()); }

    [[nodiscard]] std::optional<std::size_t> firstChanged() const override
    {
        const auto* kept = reinterpret_cast<const unsigned char*>(m_expected.data());
        const auto* now = reinterpret_cast<const unsigned char*>(this->m_host.data());
        if (std::memcmp(kept, now, m_expected.bytes()) == 0)
            return std::nullopt;
        return static_cast<std::size_t>(std::mismatch(kept, kept + m_expected.bytes(), now).first - kept) / sizeof(T);
    }

    [[nodiscard]] std::optional<Mismatch> compare() const override
    {
        return findMismatch(this->m_host.data(), m_expected.data(), m_expected.size(), m_tolerance);
    }

    [[nodiscard]] std::optional<Mismatch> findOverrun() const override
    {
        std::vector<unsigned char> guard(guardBytes());
        if (!guard.empty())
            CUDA_CHECK(cudaMemcpy(guard.data(), this->device() + this->size(), guard.size(), cudaMemcpyDeviceToHost));
        for (std::size_t byte = 0; byte < guard.size(); ++byte)
            if (guard[byte] != this->m_guardByte)
                return Mismatch{this->size() + byte / sizeof(T), 0, 0, false, true};
        return std::nullopt;
    }

    HostArray<T> m_expected;
    Tolerance m_tolerance;
};

} // namespace bench
