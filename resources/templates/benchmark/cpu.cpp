#include "cpu.h"

#include "harness/vectorised.h"

// The reference that the kernel must match, and the CPU's side of the plot. It takes a range so that the cores can
// share the work. This file is optimised in every build type, and the macro adds the CPU's widest vector instructions.
WARPDESK_VECTORISED void addOnCpu(const float* a, const float* b, float* sum, std::size_t begin, std::size_t end)
{
    for (std::size_t i = begin; i < end; ++i)
        sum[i] = a[i] + b[i];
}
