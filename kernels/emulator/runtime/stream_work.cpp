// SPDX-License-Identifier: MIT
#include "runtime/stream_work.h"

namespace warpdesk_emu {

cudaError_t submit(cudaStream_t stream, StreamWork work)
{
    return work(stream);
}

bool isCapturing(cudaStream_t /*stream*/)
{
    return false;
}

Trace traceOfWork()
{
    return Trace::here();
}

} // namespace warpdesk_emu
