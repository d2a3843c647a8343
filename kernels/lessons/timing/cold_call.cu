// SPDX-License-Identifier: MIT
#include "spin.cuh"

namespace timing {

using namespace bench;

// A program's first CUDA call creates a context and loads the kernel. That is why benchmarks warm up.
class ColdClock final : public GpuTimer {
public:
    Sample time(const Work& work) override
    {
        CUDA_CHECK(cudaDeviceReset()); // throws the context away, so the next call is a first call again
        return WaitingClock().time(work);
    }
};

void measureColdCall(Trial& trial)
{
    const std::chrono::microseconds duration(trial.size());
    SpinCheck check(duration);
    ColdClock cold;
    trial.measure({{"cold-call", cold, check, {[=] { launchSpin(duration); }}}});
}

} // namespace timing
