// SPDX-License-Identifier: MIT
#include "vector_add.h"

#include "harness/vectorised.h"

namespace vector_add {

// The compiler turns this loop into vector instructions: 4 to 16 additions at a time.
// It is optimised in every build type, so that the GPU never races a hobbled CPU.
WARPDESK_VECTORISED void addOnOneThread(const float* a, const float* b, float* sum, std::size_t count)
{
    for (std::size_t i = 0; i < count; ++i)
        sum[i] = a[i] + b[i];
}

// Each core takes one slice. Waking the cores costs microseconds, so small sizes get slower.
void addOnAllThreads(const float* a, const float* b, float* sum, std::size_t count)
{
    bench::parallelFor(count,
        [=](std::size_t begin, std::size_t end) { addOnOneThread(a + begin, b + begin, sum + begin, end - begin); });
}

} // namespace vector_add
