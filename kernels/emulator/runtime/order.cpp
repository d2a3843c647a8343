// SPDX-License-Identifier: MIT
#include "runtime/order.h"

#include <numeric>
#include <utility>

namespace warpdesk_emu {
namespace {

__extension__ using Wide = __int128;

std::uint64_t inverseOf(std::uint64_t number, std::uint64_t modulus)
{
    Wide factor = 1;
    Wide nextFactor = 0;
    for (std::uint64_t rest = modulus; rest != 0; number = std::exchange(rest, number % rest))
        factor = std::exchange(nextFactor, factor - number / rest * nextFactor);
    return static_cast<std::uint64_t>((factor % modulus + modulus) % modulus);
}

} // namespace

// Strides of the golden ratio keep neighbours far apart in time.
Permutation::Permutation(Order order, std::uint64_t count)
    : m_count(count)
{
    if (order == Order::Reverse) {
        m_first = m_step = m_inverseStep = count - 1;
    } else if (order == Order::Shuffled) {
        m_step = static_cast<std::uint64_t>(static_cast<double>(count) * 0.618) + 1;
        while (std::gcd(m_step, count) != 1)
            ++m_step;
        m_inverseStep = inverseOf(m_step, count);
        m_first = count / 2;
    }
}

std::uint64_t Permutation::at(std::uint64_t turn) const
{
    return static_cast<std::uint64_t>((Wide{turn} * m_step + m_first) % m_count);
}

std::uint64_t Permutation::turnOf(std::uint64_t number) const
{
    return static_cast<std::uint64_t>((Wide{number} + m_count - m_first) * m_inverseStep % m_count);
}

} // namespace warpdesk_emu
