// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/platform.h"

#include <memory>

namespace warpdesk_emu {

// The fibers' stacks, kept from one launch to the next. Only the pages that a thread touches take memory.
class Stacks {
public:
    // The GPU's limit, and room for the runtime to write a report.
    static constexpr std::size_t usableBytes = (512 + 128) << 10;

    [[nodiscard]] Span take()
    {
        if (!m_returned.empty()) {
            const Span stack = m_returned.back();
            m_returned.pop_back();
            return stack;
        }
        if (m_taken == m_all->size())
            m_all->push_back(make(m_taken));
        return (*m_all)[m_taken++];
    }
    // From now on it hands out the same memory as the other does.
    void share(const Stacks& other) { m_all = other.m_all; }
    void giveBack(const Span& stack) { m_returned.push_back(stack); }
    void giveAllBack()
    {
        m_returned.clear();
        m_taken = 0;
    }

    [[nodiscard]] static Span guardOf(Span stack) { return {stack.begin - platform::pageBytes, platform::pageBytes}; }

private:
    [[nodiscard]] static Span make(std::size_t index);

    std::shared_ptr<std::vector<Span>> m_all = std::make_shared<std::vector<Span>>();
    std::vector<Span> m_returned;
    std::size_t m_taken = 0;
};

} // namespace warpdesk_emu
