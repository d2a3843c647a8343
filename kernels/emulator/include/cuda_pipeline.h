// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "cuda_pipeline_primitives.h"

// The interface that came before cuda::pipeline.
namespace nvcuda::experimental {

class pipeline {
public:
    pipeline() = default;
    pipeline(const pipeline&) = delete;
    pipeline& operator=(const pipeline&) = delete;

    // Gives the batch's number.
    WARPDESK_EMU_INLINE size_t commit()
    {
        __pipeline_commit();
        return m_batches++;
    }
    WARPDESK_EMU_INLINE void commit_and_wait()
    {
        commit();
        wait_prior<0>();
    }
    // For the batches before this one.
    WARPDESK_EMU_INLINE void wait(size_t batch) { __pipeline_wait_prior(batch < m_batches ? m_batches - batch : 0); }
    template <unsigned batchesLeft>
    WARPDESK_EMU_INLINE void wait_prior()
    {
        __pipeline_wait_prior(batchesLeft);
    }

private:
    size_t m_batches = 0;
};

template <typename Value>
WARPDESK_EMU_INLINE void memcpy_async(Value& to, const Value& from, pipeline&)
{
    warpdesk_emu::copyAsync(&to, &from, sizeof to, sizeof from);
}

} // namespace nvcuda::experimental
