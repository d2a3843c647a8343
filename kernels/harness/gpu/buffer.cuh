// SPDX-License-Identifier: MIT
#pragma once

#include "harness/check.h"
#include "harness/gpu/handles.cuh"

// The arrays of a Comparison.
namespace bench {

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

private:
    friend class Comparison;

    void allocateOnGpu() override { m_device.emplace(size()); }
    void upload() override { m_device->upload(m_host); }
    void download() override { m_device->download(m_host); }
    void fillHost(unsigned char byte) override { std::memset(static_cast<void*>(host()), byte, m_host.bytes()); }
    void fillDevice(unsigned char byte) override { m_device->fillBytes(byte); }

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

    HostArray<T> m_expected;
    Tolerance m_tolerance;
};

} // namespace bench
