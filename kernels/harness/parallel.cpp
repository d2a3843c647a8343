// SPDX-License-Identifier: MIT
#include "harness/parallel.h"

#include "harness/platform.h"

#include <algorithm>

namespace bench {

void parallelFor(std::size_t count, const std::function<void(std::size_t, std::size_t)>& slice)
{
    const int cores = static_cast<int>(usableCores());
    const std::size_t length = (count + usableCores() - 1) / usableCores();
#pragma omp parallel for schedule(static) num_threads(cores)
    for (int core = 0; core < cores; ++core) {
        const std::size_t begin = length * static_cast<std::size_t>(core);
        if (begin < count)
            slice(begin, std::min(count, begin + length));
    }
}

} // namespace bench
