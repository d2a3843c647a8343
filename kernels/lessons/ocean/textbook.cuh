// SPDX-License-Identifier: MIT
#pragma once

namespace ocean {

// One pass joins transforms of `half` points into ones of twice as many, with a thread for each pair of points.
// A pass needs all of the one before, so each is a launch, and the whole grid goes through memory every time.
__global__ void joinHalves(const Complex* in, Complex* out, Lines lines, unsigned half)
{
    const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
    const unsigned pairs = lines.side / 2;
    if (thread >= pairs * lines.side)
        return;
    const bool isRow = lines.pointStride == 1; // either way, neighbouring threads take neighbouring addresses
    const unsigned line = isRow ? thread / pairs : thread % lines.side;
    const unsigned pair = isRow ? thread % pairs : thread / lines.side;
    const unsigned k = pair % half;
    const Complex a = in[lines.at(line, pair)];
    const Complex b = in[lines.at(line, pair + pairs)] * turn(static_cast<float>(k) / half);
    out[lines.at(line, 2 * pair - k)] = a + b;
    out[lines.at(line, 2 * pair - k + half)] = a - b;
}

void launchTextbook(Task task, unsigned blockSize)
{
    const unsigned blocks = bench::blocksFor(task.side * task.side / 2, blockSize);
    const Complex* from = task.in;
    for (const Lines lines : {rowsOf(task), columnsOf(task)}) {
        for (unsigned half = 1; half < task.side; half *= 2) {
            Complex* to = from == task.scratch ? task.out : task.scratch; // an even number of passes ends in `out`
            joinHalves<<<blocks, blockSize>>>(from, to, lines, half);
            from = to;
        }
    }
}

} // namespace ocean
