// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "collective.h"

namespace cub {

enum BlockHistogramAlgorithm { BLOCK_HISTO_SORT, BLOCK_HISTO_ATOMIC };

template <typename T, int width, int count, int bins, BlockHistogramAlgorithm algorithm = BLOCK_HISTO_SORT,
    int height = 1, int depth = 1>
class BlockHistogram : public detail::Collective<BlockHistogram<T, width, count, bins, algorithm, height, depth>,
                           detail::Block<width, height, depth>,
                           std::conditional_t<algorithm == BLOCK_HISTO_SORT, unsigned[bins], char>> {
    static constexpr int threads = width * height * depth;

public:
    using BlockHistogram::Collective::Collective;

    template <typename Counter>
    WARPDESK_EMU_INLINE void InitHistogram(Counter* histogram)
    {
        for (int bin = this->m_group.rank; bin < bins; bin += threads)
            histogram[bin] = 0;
    }

    template <typename Counter>
    WARPDESK_EMU_INLINE void Histogram(T (&items)[count], Counter* histogram)
    {
        InitHistogram(histogram);
        __syncthreads();
        Composite(items, histogram);
    }

    // As on a GPU, BLOCK_HISTO_SORT has barriers, and its additions to the histogram are not atomic.
    template <typename Counter>
    WARPDESK_EMU_INLINE void Composite(T (&items)[count], Counter* histogram)
    {
        if constexpr (algorithm == BLOCK_HISTO_ATOMIC) {
            for (const T item : items)
                atomicAdd(histogram + item, Counter(1));
        } else {
            for (int bin = 0; this->m_group.rank == 0 && bin < bins; ++bin)
                this->m_shared[bin] = 0;
            __syncthreads();
            for (const T item : items)
                atomicAdd(&this->m_shared[item], 1U);
            __syncthreads();
            for (int bin = this->m_group.rank; bin < bins; bin += threads)
                histogram[bin] += this->m_shared[bin];
        }
    }
};

} // namespace cub
