// SPDX-License-Identifier: MIT
#include "speed_test.h"

#include "harness/gpu/device_check.cuh"
#include "harness/gpu/gpu_timers.cuh"

namespace speed_test {

using namespace bench;

__global__ void sign(int* slot)
{
    *slot = 1;
}

// From the launch until the host knows that the kernel has ended, with nothing flushed.
class LatencyClock final : public GpuTimer {
public:
    Sample time(const Work& work) override
    {
        constexpr int launches = 50;
        return {
            Clock::Host, hostTimeOf([&] {
                for (int i = 0; i < launches; ++i) {
                    work.compute();
                    finish();
                }
            }) / launches};
    }
};

void measureLaunch(const Trial& trial)
{
    DeviceArray<int> slot(1);
    HostArray<int> signature(1), expected(1);
    expected[0] = 1;
    DeviceCheck<int> check(slot, signature, expected);
    LatencyClock clock;
    trial.measure({{"launch", clock, check, {[&] { sign<<<1, 1>>>(slot.data()); }}, 0.0}});
}

} // namespace speed_test
