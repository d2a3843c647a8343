// SPDX-License-Identifier: MIT
#include "sustained_load.h"

#include "harness/gpu/arithmetic_load.cuh"

namespace sustained_load {

using namespace bench;

void loadForASecond(const Trial& trial)
{
    // Short kernels, so that a desktop on the same GPU still answers. Two checks and three samples make a second.
    KernelTimer events;
    ArithmeticLoad<RealArithmetic<float>> load(events, std::chrono::milliseconds(10));
    trial.measure(std::vector<Step>{load.step("fp32", 20)});
}

} // namespace sustained_load
