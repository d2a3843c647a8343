// SPDX-License-Identifier: MIT
#pragma once

#include "harness/any_buffer.h"
#include "harness/gpu/handles.cuh"
#include "harness/gpu/launch_mode.h"

#include <limits>

// The arrays of a Comparison.
namespace bench {

// A GPU lets a kernel stray outside an array. So each has guard bytes on both sides, which must stay as they are, and
// which spoil an answer if they are read. Not under a checker, which names the very line if there are none.
[[nodiscard]] inline std::size_t guardBytes()
{
    return accessesAreChecked() ? 0 : 8192;
}

// The offset of the first byte that differs.
[[nodiscard]] std::optional<std::size_t> firstDifference(const void* a, const void* b, std::size_t bytes);
// The offset of the first byte that differs between the GPU and the host, compared a piece at a time.
[[nodiscard]] std::optional<std::size_t> firstDifferenceFrom(
    const unsigned char* onGpu, const void* onHost, std::size_t bytes);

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
    [[nodiscard]] T* device() const { return m_device ? reinterpret_cast<T*>(start()) : nullptr; }
    [[nodiscard]] std::size_t size() const { return m_host.size(); }

protected:
    using Bytes = std::vector<unsigned char>;

    HostArray<T> m_host;

    // The guard bytes: NaN, or for integers 1, which is a valid index too.
    [[nodiscard]] virtual Bytes guard() const
    {
        Bytes bytes(guardBytes(), poisonByte);
        if constexpr (std::is_integral_v<T>)
            std::fill_n(reinterpret_cast<T*>(bytes.data()), bytes.size() / sizeof(T), T{1});
        else if constexpr (std::is_floating_point_v<T>) // not the poison's, which would read as an unwritten output
            std::fill_n(reinterpret_cast<T*>(bytes.data()), bytes.size() / sizeof(T), static_cast<T>(NAN));
        return bytes;
    }

private:
    friend class Comparison;

    [[nodiscard]] unsigned char* start() const { return m_device->data() + guardBytes(); }

    void allocateOnGpu() override
    {
        m_device.emplace(m_host.bytes() + 2 * guardBytes());
        if (const Bytes bytes = guard(); !bytes.empty())
            for (unsigned char* place : {m_device->data(), start() + m_host.bytes()})
                CUDA_CHECK(cudaMemcpy(place, bytes.data(), bytes.size(), cudaMemcpyHostToDevice));
    }
    void upload() override { CUDA_CHECK(cudaMemcpy(device(), host(), m_host.bytes(), cudaMemcpyHostToDevice)); }
    void download() override { CUDA_CHECK(cudaMemcpy(host(), device(), m_host.bytes(), cudaMemcpyDeviceToHost)); }

    [[nodiscard]] Terms asTerms() const override
    {
        Terms terms{static_cast<double>(size())};
        if constexpr (std::is_arithmetic_v<T>)
            terms.typicalSize = typicalSize(m_host.data(), size());
        return terms;
    }

    [[nodiscard]] std::uint64_t hostChecksum() const override { return checksum(m_host.data(), m_host.bytes()); }

    [[nodiscard]] std::optional<std::size_t> firstDifferenceOnGpu() const override
    {
        const auto offset = firstDifferenceFrom(start(), m_host.data(), m_host.bytes());
        return offset ? std::optional(*offset / sizeof(T)) : std::nullopt;
    }

    [[nodiscard]] std::optional<std::ptrdiff_t> findStrayWrite() const override
    {
        const Bytes bytes = guard();
        if (const auto offset = firstDifferenceFrom(start() + m_host.bytes(), bytes.data(), bytes.size()))
            return static_cast<std::ptrdiff_t>(size() + *offset / sizeof(T));
        if (const auto offset = firstDifferenceFrom(m_device->data(), bytes.data(), bytes.size()))
            return -static_cast<std::ptrdiff_t>((bytes.size() - *offset + sizeof(T) - 1) / sizeof(T));
        return std::nullopt;
    }

    std::optional<DeviceArray<unsigned char>> m_device;
};

template <typename T>
class Output final : public Buffer<T>, public AnyOutput {
public:
    // With no tolerance, integers must be exact, and floats may differ by rounding.
    Output(std::size_t size, std::optional<Tolerance> tolerance)
        : Buffer<T>(size)
        , m_expected(size)
        , m_rounding{tolerance.value_or(Tolerance{})}
        , m_hasOwnTolerance(tolerance.has_value())
    {
    }

private:
    using Bytes = typename Buffer<T>::Bytes;

    [[nodiscard]] static T valueOf(Rubbish rubbish)
    {
        if (rubbish == Rubbish::Largest)
            return std::numeric_limits<T>::max();
        if (rubbish == Rubbish::Lowest)
            return std::numeric_limits<T>::lowest();
        T value{};
        if (rubbish == Rubbish::Poison)
            std::memset(&value, poisonByte, sizeof value);
        return value;
    }

    [[nodiscard]] Bytes guard() const override { return Bytes(guardBytes(), 0xA5); }

    void fillHost(Rubbish rubbish) override
    {
        const T value = valueOf(rubbish);
        fillWithCopies(this->host(), this->size(), &value, sizeof value);
    }

    void keepAsExpected([[maybe_unused]] Terms terms) override
    {
        std::memcpy(m_expected.data(), this->host(), m_expected.bytes());
        if constexpr (std::is_floating_point_v<T>)
            if (!m_hasOwnTolerance)
                m_rounding = roundingOf(m_expected.data(), m_expected.size(), terms);
    }

    [[nodiscard]] std::optional<std::size_t> firstChanged() const override
    {
        const auto offset = firstDifference(m_expected.data(), this->m_host.data(), m_expected.bytes());
        return offset ? std::optional(*offset / sizeof(T)) : std::nullopt;
    }

    [[nodiscard]] bool expectsNan() const override
    {
        return findMismatch(m_expected.data(), m_expected.data(), m_expected.size(), {}).has_value();
    }

    [[nodiscard]] const Rounding& rounding() const override { return m_rounding; }

    [[nodiscard]] std::optional<Mismatch> compare() const override
    {
        return findMismatch(this->m_host.data(), m_expected.data(), m_expected.size(), m_rounding.tolerance);
    }

    [[nodiscard]] bool hidesUnwritten(std::size_t index, Rubbish rubbish) const override
    {
        return this->m_host[index] == valueOf(rubbish) && m_expected[index] == valueOf(Rubbish::Poison);
    }

    HostArray<T> m_expected;
    Rounding m_rounding;
    bool m_hasOwnTolerance;
};

} // namespace bench
