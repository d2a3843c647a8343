// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "../../emu/temporary_storage.h"
#include "operators.h"

// A device-wide algorithm is a few ordinary kernels, so checks, streams and graphs treat it as they do any others.
namespace cub::detail {

// Under its own name, the driver would take each algorithm's bare name, such as Sum, for a runtime call.
using Status = cudaError_t;

// Items split among blocks of one thread, which is what a CPU runs fastest.
struct Tiles {
    explicit Tiles(Index itemCount, Index leastItems = 4096, Index mostTiles = 1024)
        : items(itemCount)
        , size(greater(leastItems, (items + mostTiles - 1) / mostTiles))
        , count((items + size - 1) / size)
        , room(lesser(mostTiles, (items + leastItems - 1) / leastItems))
    {
        if (items < 0)
            warpdesk_emu::refuse("a negative number of items in a call to CUB");
    }
    WARPDESK_EMU_INLINE Index begin(Index tile) const { return tile * size; }
    WARPDESK_EMU_INLINE Index end(Index tile) const { return lesser(begin(tile + 1), items); }

    Index items;
    Index size;
    Index count;
    Index room; // for the tiles of this many items, or of any fewer
};

template <typename Work>
__global__ void runWork(Work work, Index first, Index end)
{
    if (const Index index = first + static_cast<Index>(blockIdx.x) * blockDim.x + threadIdx.x; index < end)
        work(index);
}

// One call of the two: with no storage it only says how much it needs.
class Call {
public:
    Call(void* storage, std::size_t& bytes, cudaStream_t stream)
        : m_storage(storage)
        , m_bytes(&bytes)
        , m_stream(stream)
    {
    }
    // For the algorithms that have no storage among their parameters.
    explicit Call(cudaStream_t stream)
        : m_stream(stream)
    {
    }

    template <typename T>
    T* take(Index count)
    {
        const std::uintptr_t place = aligned(reinterpret_cast<std::uintptr_t>(m_storage)) + m_taken;
        m_taken += isNull<T> ? 0 : aligned(count * sizeof(T));
        return reinterpret_cast<T*>(place);
    }

    // After the last take(). If it is false, the call is over.
    bool begin()
    {
        if (m_bytes == nullptr)
            return true;
        const std::size_t needed = m_taken > 0 ? m_taken + alignment - 1 : 1;
        if (m_storage == nullptr) {
            *m_bytes = needed;
            return false;
        }
        if (m_taken > 0 && *m_bytes < needed) {
            m_status = cudaErrorInvalidValue;
            return false;
        }
        warpdesk_emu::checkTemporaryStorage(m_storage, *m_bytes);
        return true;
    }

    // Calls work(index) for each index from `first` up to `end`, in a thread of its own.
    template <typename Work>
    void run(Index first, Index end, const Work& work, unsigned threadsPerBlock = 1)
    {
        if (warpdesk_emu::isOnDevice)
            warpdesk_emu::refuse("CUB's device-wide algorithms within a kernel");
        if (first >= end || m_status != cudaSuccess)
            return;
        const warpdesk_emu::Launch launch((end - first - 1) / threadsPerBlock + 1, threadsPerBlock, 0, m_stream);
        runWork(work, first, end);
        m_status = launch.result();
    }

    Status status() const { return m_status; }

private:
    static constexpr std::size_t alignment = 256;
    static std::size_t aligned(std::size_t bytes) { return (bytes + alignment - 1) & -alignment; }

    void* m_storage = nullptr;
    std::size_t* m_bytes = nullptr;
    cudaStream_t m_stream;
    std::size_t m_taken = 0;
    Status m_status = cudaSuccess;
};

// A tile's result. Small ones all take the same room, since programs size storage for one algorithm and use it for
// another.
template <typename T>
struct alignas(greater<std::size_t>(alignof(T), 16)) Slot {
    T value;
};

// As a tree, in order, so that rounding errors stay as small as a GPU's. The range is not empty.
template <typename Total, typename Read, typename Op>
Total reduceRange(Read& read, Index begin, Index end, Op& op)
{
    if (end - begin > (std::is_integral_v<Total> ? 4096 : 32)) {
        const Index middle = begin + (end - begin) / 2;
        Total left = reduceRange<Total>(read, begin, middle, op);
        Total right = reduceRange<Total>(read, middle, end, op);
        return op(left, right);
    }
    Total total = read(begin);
    for (Index i = begin + 1; i < end; ++i) {
        Total item = read(i);
        total = op(total, item);
    }
    return total;
}

template <typename Iterator>
auto readerOf(Iterator items)
{
    return [items](Index index) mutable { return itemAt(items, index); };
}

} // namespace cub::detail
