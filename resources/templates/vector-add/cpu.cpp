#include "vector_add.h"

// The reference: simple enough to be plainly right. When you change the kernel's sums, change these too.
void addOnCpu(const float* a, const float* b, float* sum, std::size_t count)
{
    for (std::size_t i = 0; i < count; ++i)
        sum[i] = a[i] + b[i];
}
