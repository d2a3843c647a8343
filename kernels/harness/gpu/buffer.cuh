// SPDX-License-Identifier: MIT
#pragma once

#include "harness/check.h"
#include "harness/gpu/handles.cuh"
#include "harness/gpu/launch_mode.h"

// The arrays of a Comparison.
namespace bench {

// A GPU lets a kernel run past the end of an array. So an input is followed by values that spoil an answer, and an
// output by bytes that must stay as they are. Not under a checker, which names the very line if the array ends where it
// should.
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
    explicit Buffer(std::size_t size)
        : m_host(size)
    {
    }

    [[nodiscard]] T* host() { return m_host.data(); }
    // Null until Comparison::run calls the GPU's side.
    [[nodiscard]] T* device() const { return m_device ? m_device->data() : nullptr; }
    [[nodiscard]] std::size_t size() const { return m_host.size(); }

protected:
    HostArray<T> m_host;

    // NaN, or for integers 1, which is a valid index too.
    [[nodiscard]] virtual std::vector<unsigned char> guard() const
    {
        std::vector<unsigned char> bytes(guardBytes() / sizeof(T) * sizeof(T), poisonByte);
        if constexpr (std::is_integral_v<T>)
            std::fill_n(reinterpret_cast<T*>(bytes.data()), bytes.size() / sizeof(T), T{1});
        else if constexpr (std::is_floating_point_v<T>) // not the poison's, which would read as an unwritten output
            std::fill_n(reinterpret_cast<T*>(bytes.data()), bytes.size() / sizeof(T), static_cast<T>(NAN));
        return bytes;
    }

private:
    friend class Comparison;

    void allocateOnGpu() override
    {
        m_device.emplace(size() + guardBytes() / sizeof(T));
        if (const std::vector<unsigned char> bytes = guard(); !bytes.empty())
            CUDA_CHECK(cudaMemcpy(device() + size(), bytes.data(), bytes.size(), cudaMemcpyHostToDevice));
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
        : Buffer<T>(size)
        , m_expected(size)
        , m_tolerance(tolerance)
    {
    }

private:
    static constexpr unsigned char guardByte = 0xA5;

    [[nodiscard]] std::vector<unsigned char> guard() const override { return std::vector(guardBytes(), guardByte); }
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
        std::vector<unsigned char> found(guardBytes());
        if (!found.empty())
            CUDA_CHECK(cudaMemcpy(found.data(), this->device() + this->size(), found.size(), cudaMemcpyDeviceToHost));
        for (std::size_t byte = 0; byte < found.size(); ++byte)
            if (found[byte] != guardByte)
                return Mismatch{this->size() + byte / sizeof(T), 0, 0, false, true};
        return std::nullopt;
    }

    HostArray<T> m_expected;
    Tolerance m_tolerance;
};

} // namespace bench
