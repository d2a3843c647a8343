// SPDX-License-Identifier: MIT
#pragma once

namespace ocean {

// A block keeps one whole line in shared memory through all of its passes, with a barrier in place of a launch.
// The grid now goes through memory twice. But a column is read one point from each row, which is not coalesced.
__global__ void transformLine(const Complex* in, Complex* out, Lines lines)
{
    extern __shared__ Complex points[];
    for (unsigned i = threadIdx.x; i < lines.side; i += blockDim.x)
        points[__brev(i) >> (__clz(lines.side) + 1)] = in[lines.at(blockIdx.x, i)];
    __syncthreads();
    for (unsigned half = 1; half < lines.side; half *= 2) {
        for (unsigned pair = threadIdx.x; pair < lines.side / 2; pair += blockDim.x) {
            const unsigned k = pair & (half - 1);
            const Complex a = points[2 * pair - k];
            const Complex b = points[2 * pair - k + half] * turn(static_cast<float>(k) / half);
            points[2 * pair - k] = a + b;
            points[2 * pair - k + half] = a - b;
        }
        __syncthreads();
    }
    for (unsigned i = threadIdx.x; i < lines.side; i += blockDim.x)
        out[lines.at(blockIdx.x, i)] = points[i];
}

void launchSharedLines(Task task, unsigned blockSize)
{
    const std::size_t sharedBytes = task.side * sizeof(Complex);
    transformLine<<<task.side, blockSize, sharedBytes>>>(task.in, task.scratch, rowsOf(task));
    transformLine<<<task.side, blockSize, sharedBytes>>>(task.scratch, task.out, columnsOf(task));
}

} // namespace ocean
