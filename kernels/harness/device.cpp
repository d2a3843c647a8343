// SPDX-License-Identifier: MIT
#include "harness/device.h"

#include "harness/lesson.h"
#include "harness/problem.h"

namespace bench {

Gpu& gpu()
{
    if constexpr (builtWithCuda)
        return cudaGpu();
    else
        throw Failure({"built-without-cuda"});
}

bool isEmulated()
{
    if constexpr (builtWithCuda)
        return cudaBuild().emulation != Emulation::None;
    else
        return false;
}

} // namespace bench
