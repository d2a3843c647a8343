// SPDX-License-Identifier: MIT
#pragma once

#include "harness/parallel.h"
#include "harness/platform.h"

#include <algorithm>
#include <atomic>
#include <type_traits>

namespace bench {

// Ordinary (pageable) host memory, zeroed in parallel so that no timed pass pays for the first touch.
template <typename T>
class HostArray {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    explicit HostArray(std::size_t size)
        : m_size(size)
        , m_pages(allocatePages(bytes() + staggerRange))
        , m_data(static_cast<T*>(m_pages) + nextStagger() / sizeof(T))
    {
        parallelFor(size, [this](std::size_t begin, std::size_t end) { std::fill(m_data + begin, m_data + end, T{}); });
    }
    HostArray(const HostArray&) = delete;
    HostArray& operator=(const HostArray&) = delete;
    ~HostArray() { freePages(m_pages, bytes() + staggerRange); }

    [[nodiscard]] T* data() { return m_data; }
    [[nodiscard]] const T* data() const { return m_data; }
    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] std::size_t bytes() const { return m_size * sizeof(T); }
    T& operator[](std::size_t index) { return m_data[index]; }
    const T& operator[](std::size_t index) const { return m_data[index]; }

private:
    // Arrays that all start on a page boundary compete for the same cache sets, which slows the CPU by a tenth.
    static constexpr std::size_t staggerRange = 4096;
    static std::size_t nextStagger()
    {
        static std::atomic<std::size_t> arrays{0};
        return arrays++ * 1280 % staggerRange;
    }

    std::size_t m_size;
    void* m_pages;
    T* m_data;
};

} // namespace bench
