// SPDX-License-Identifier: MIT
#include "sea.h"

#include "harness/gpu/ceilings.cuh"
#include "harness/gpu/device_painter.cuh"

#include "lines.cuh"

#include "cufft_peer.cuh"
#include "radix_8.cuh"
#include "shared_lines.cuh"
#include "textbook.cuh"

#include "gpu_painter.cuh"

namespace ocean {

using namespace bench;

void measureOnGpu(const Trial& trial, HostData& host)
{
    DeviceArray<float> in(host.in.size()), out(host.in.size()), scratch(host.in.size());
    const Task task{
        asComplex(in.data()), asComplex(out.data()), asComplex(scratch.data()), static_cast<unsigned>(trial.size())};
    const Action upload = [&] { in.upload(host.in); };
    const Action tuned = [&] { launchRadix8(task); };
    const double bytesOfPass = 2.0 * static_cast<double>(in.bytes());

    upload();
    KernelTimer events;
    DeviceCheck<float> check(out, host.out, host.expected, host.tolerance);
    trial.measure({
        {"textbook", events, check, {[&] { launchTextbook(task, trial.blockSize()); }}, {},
            2 * std::log2(task.side) * bytesOfPass},
        {"shared-lines", events, check, {[&] { launchSharedLines(task, trial.blockSize()); }}, {}, 2 * bytesOfPass},
        {"radix-8", events, check, {tuned}, {}, 2 * bytesOfPass},
        {"cufft", events, check, {[&] { launchCufft(task); }}},
    });

    RoundTripTimer hostClock;
    RoundTripCheck<float> onHost({&in, &out}, host.out, host.expected, host.tolerance);
    trial.measure({{"with-copies", hostClock, onHost, {tuned, upload, [&] { out.download(host.out); }}}});
}

void surveyGpu()
{
    surveyCeilings();
    surveyOccupancy("textbook", joinHalves);
    surveyOccupancy("shared-lines", transformLine);
    surveyOccupancy("radix-8", transformByEights<false>, {radix8BlockSize, 33});
}

} // namespace ocean
