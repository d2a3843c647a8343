#include "cpu.h"

#include "harness/vectorised.h"

#include <algorithm>

// This file is optimised in every build type, and the macro adds the CPU's widest vector instructions.
WARPDESK_VECTORISED void multiplyOnCpu(
    const float* a, const float* b, float* c, int n, int k, std::size_t begin, std::size_t end)
{
    for (std::size_t row = begin; row < end; ++row) {
        std::fill_n(c + row * n, n, 0.0F);
        for (int i = 0; i < k; ++i)
            for (int column = 0; column < n; ++column)
                c[row * n + column] += a[row * k + i] * b[i * n + column];
    }
}
