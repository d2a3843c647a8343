// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// For algorithms that take several passes, in which each thread has a chunk of the elements.

#include "thrust_launch.h"

#include <thrust/detail/temporary_buffer.h>
#include <thrust/pair.h>

THRUST_NAMESPACE_BEGIN
namespace cuda_cub::emu {

// Small, since the checks take whole blocks, and must be able to afford the last one.
inline constexpr Index chunkSize = 128;
inline constexpr unsigned chunksPerBlock = 32;

struct Chunks {
    [[nodiscard]] WARPDESK_EMU_INLINE Index count() const { return (elements + chunkSize - 1) / chunkSize; }
    [[nodiscard]] WARPDESK_EMU_INLINE Index begin(Index chunk) const { return chunk * chunkSize; }
    [[nodiscard]] WARPDESK_EMU_INLINE Index end(Index chunk) const
    {
        return elements - begin(chunk) < chunkSize ? elements : begin(chunk) + chunkSize;
    }

    Index elements;
};

template <typename Work>
struct Pass {
    WARPDESK_EMU_INLINE void operator()(Index index) { work(number, index); }

    Work work;
    int number;
};

// Queues work(pass, 0) to work(pass, count - 1). All the passes are one kernel, which is less to compile.
template <typename Derived, typename Work>
void runPass(execution_policy<Derived>& policy, int pass, Index count, const Work& work)
{
    emu::launch(cuda_cub::stream(policy), count, chunksPerBlock, Pass<Work>{work, pass});
}

// Device memory from the policy's allocator, with no values in it yet.
template <typename Derived>
class Scratch {
public:
    Scratch(execution_policy<Derived>& policy, size_t bytes)
        : m_policy(policy)
        , m_buffer(thrust::get_temporary_buffer<char>(policy, static_cast<std::ptrdiff_t>(bytes)))
    {
    }
    Scratch(const Scratch&) = delete;
    ~Scratch()
    {
        try {
            thrust::return_temporary_buffer(m_policy, m_buffer.first, m_buffer.second);
        } catch (const thrust::system_error&) { // a kernel has failed, and the next wait says so
        }
    }

    template <typename Value>
    [[nodiscard]] Value* as() const
    {
        return reinterpret_cast<Value*>(thrust::raw_pointer_cast(m_buffer.first));
    }

private:
    execution_policy<Derived>& m_policy;
    decltype(thrust::get_temporary_buffer<char>(std::declval<execution_policy<Derived>&>(), 0)) m_buffer;
};

// As in CUB, values are combined in the type that the operation gives.
template <typename Operation, typename Initial, typename Value>
using Accumulator = std::decay_t<std::invoke_result_t<Operation&, Initial&, Value&>>;

// How many of the first `taken` elements of a merge come from its first range. isBefore(j, i) says whether element j of
// the second range goes before element i of the first.
template <typename IsBefore>
Index splitMerge(Index taken, Index firstCount, Index secondCount, IsBefore& isBefore)
{
    Index low = taken > secondCount ? taken - secondCount : 0;
    Index high = taken < firstCount ? taken : firstCount;
    while (low < high) {
        const Index middle = low + (high - low) / 2;
        if (isBefore(taken - 1 - middle, middle))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

} // namespace cuda_cub::emu
THRUST_NAMESPACE_END
