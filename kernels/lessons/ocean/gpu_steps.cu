// SPDX-License-Identifier: MIT
#include "sea.h"

#include "harness/gpu/comparison.cuh"
#include "harness/gpu/device_painter.cuh"

#include "lines.cuh"

#include "cufft_peer.cuh"
#include "radix_8.cuh"
#include "shared_lines.cuh"
#include "textbook.cuh"

#include "gpu_painter.cuh"

namespace ocean {

using namespace bench;

void addGpuSteps(Comparison& comparison, Task task)
{
    const unsigned blockSize = comparison.blockSize();
    const double bytesOfPass = 2.0 * task.side * task.side * sizeof(Complex);
    comparison.kernel("textbook", [=] { launchTextbook(task, blockSize); })
        .occupancyOf(joinHalves)
        .requests(2 * std::log2(task.side) * bytesOfPass);
    comparison.kernel("shared-lines", [=] { launchSharedLines(task, blockSize); })
        .occupancyOf(transformLine)
        .requests(2 * bytesOfPass);
    comparison.kernel("radix-8", [=] { launchRadix8(task); })
        .occupancyOf(transformByEights<false>, {radix8BlockSize, 33})
        .requests(2 * bytesOfPass)
        .withCopies("with-copies");
    comparison.peer("cufft", [=] { launchCufft(task); });
}

} // namespace ocean
