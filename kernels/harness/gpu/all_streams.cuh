// SPDX-License-Identifier: MIT
#pragma once

#include "harness/gpu/handles.cuh"
#include "harness/platform.h"

namespace bench {

// Ties every stream to the default one, also a non-blocking stream, which otherwise ignores it. The calls for this came
// with the driver for CUDA 12.5 and the runtime lacks them, so they are looked up in the driver.
class AllStreams {
public:
    // Nothing with an older driver, and under the emulator, whose work ends inside each call.
    [[nodiscard]] static const std::optional<AllStreams>& ofThisDriver()
    {
        static const std::optional<AllStreams> found = find();
        return found;
    }

    // Later work on any stream waits for this event.
    void waitFor(const Event& event) const { call(m_wait, event, "cuCtxWaitEvent"); }

    // Later work on the default stream waits for all that has been queued. `marker` is for this call's own use.
    void join(const Event& marker) const
    {
        call(m_record, marker, "cuCtxRecordEvent");
        CUDA_CHECK(cudaStreamWaitEvent(nullptr, marker));
    }

private:
    using GetContext = int(void** context);
    using WithEvent = int(void* context, cudaEvent_t event);

    [[nodiscard]] static std::optional<AllStreams> find()
    {
#ifndef __WARPDESK_EMULATOR__
        if (void* driver = openLibrary({"libcuda.so.1", "nvcuda.dll"})) {
            AllStreams streams;
            streams.m_getContext = reinterpret_cast<GetContext*>(findSymbol(driver, "cuCtxGetCurrent"));
            streams.m_wait = reinterpret_cast<WithEvent*>(findSymbol(driver, "cuCtxWaitEvent"));
            streams.m_record = reinterpret_cast<WithEvent*>(findSymbol(driver, "cuCtxRecordEvent"));
            if (streams.m_getContext != nullptr && streams.m_wait != nullptr && streams.m_record != nullptr)
                return streams;
        }
#endif
        return std::nullopt;
    }

    void call(WithEvent* function, cudaEvent_t event, const char* name) const
    {
        void* context = nullptr;
        int status = m_getContext(&context);
        if (status == 0)
            status = function(context, event);
        checkCall(static_cast<cudaError_t>(status), name, __FILE__, __LINE__); // the two number their errors alike
    }

    GetContext* m_getContext = nullptr;
    WithEvent* m_wait = nullptr;
    WithEvent* m_record = nullptr;
};

} // namespace bench
