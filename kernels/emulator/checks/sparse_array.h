// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/findings.h"

#include <cstdlib>
#include <memory>

namespace warpdesk_emu::checks {

// For std::free.
[[nodiscard]] inline void* zeroedMemory(std::size_t count, std::size_t bytesEach)
{
    void* memory = std::calloc(count, bytesEach);
    if (memory == nullptr)
        stop({"no-room-for-checks"});
    return memory;
}

// Starts as zeros, and takes memory only where it is written.
template <typename Element>
class SparseArray {
public:
    SparseArray() = default;
    explicit SparseArray(std::size_t count)
        : m_elements(static_cast<Element*>(zeroedMemory(count, sizeof(Element))))
    {
    }

    explicit operator bool() const { return m_elements != nullptr; }
    [[nodiscard]] Element& operator[](std::size_t index) const { return m_elements.get()[index]; }

private:
    struct Free {
        void operator()(Element* elements) const { std::free(elements); }
    };
    std::unique_ptr<Element, Free> m_elements;
};

} // namespace warpdesk_emu::checks
