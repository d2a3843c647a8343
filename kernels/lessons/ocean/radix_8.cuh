// SPDX-License-Identifier: MIT
#pragma once

#include "butterflies.cuh"

namespace ocean {

constexpr unsigned radix8BlockSize = 1024; // at most

// Which line of its block a thread works on, and which of that line's threads it is.
struct Seat {
    unsigned line, lines, rank, ranks;
};

// Moves each of a thread's points to its place in the line, and takes the eight that its next pass needs. The real and
// the imaginary parts take turns, so that twice as many lines fit. A spare float after every 32 spreads the banks.
template <typename Place>
__device__ void exchange(Complex (&p)[8], Seat seat, bool isRow, Place placeOf)
{
    extern __shared__ float parts[];
    const auto slot = [&](unsigned point) -> float& {
        const unsigned i = isRow ? seat.line * 8 * seat.ranks + point : point * seat.lines + seat.line;
        return parts[i + i / 32];
    };
#pragma unroll
    for (int part = 0; part < 2; ++part) {
#pragma unroll
        for (unsigned j = 0; j < 8; ++j)
            slot(placeOf(j)) = part == 0 ? p[j].re : p[j].im;
        __syncthreads();
#pragma unroll
        for (unsigned j = 0; j < 8; ++j)
            (part == 0 ? p[j].re : p[j].im) = slot(seat.rank + j * seat.ranks);
        __syncthreads();
    }
}

// A thread holds eight points in registers, and does three passes on them before it must exchange any. A block takes
// several neighbouring columns, so that each read uses a whole sector.
template <bool isRow>
__global__ void __launch_bounds__(radix8BlockSize) transformByEights(const Complex* in, Complex* out, Lines lines)
{
    const Seat seat = isRow ? Seat{threadIdx.y, blockDim.y, threadIdx.x, blockDim.x}
                            : Seat{threadIdx.x, blockDim.x, threadIdx.y, blockDim.y};
    const unsigned line = blockIdx.x * seat.lines + seat.line;
    Complex p[8];
#pragma unroll
    for (unsigned j = 0; j < 8; ++j)
        p[j] = in[lines.at(line, seat.rank + j * seat.ranks)];

    // A side that is no power of 8 starts with a smaller pass.
    unsigned done = 1U << (__ffs(lines.side) - 1) % 3;
    if (done == 2) {
#pragma unroll
        for (int m = 0; m < 4; ++m)
            transform2(p[m], p[m + 4]);
        exchange(p, seat, isRow, [&](unsigned j) { return 2 * (seat.rank + j % 4 * seat.ranks) + j / 4; });
    } else if (done == 4) {
        transform4(p[0], p[2], p[4], p[6]);
        transform4(p[1], p[3], p[5], p[7]);
        exchange(p, seat, isRow, [&](unsigned j) { return 4 * (seat.rank + j % 2 * seat.ranks) + j / 2; });
    }
    for (;; done *= 8) {
        const unsigned k = seat.rank & (done - 1);
        Complex turns[8] = {{1, 0}, turn(__fdividef(k, 4 * done))};
#pragma unroll
        for (int j = 1; j < 8; ++j) {
            turns[j] = turns[j / 2] * turns[j - j / 2];
            p[j] = p[j] * turns[j];
        }
        transform8(p);
        if (done == seat.ranks)
            break;
        exchange(p, seat, isRow, [&](unsigned j) { return 8 * (seat.rank - k) + k + j * done; });
    }
#pragma unroll
    for (unsigned j = 0; j < 8; ++j)
        out[lines.at(line, seat.rank + j * seat.ranks)] = p[j];
}

void launchRadix8(Task task)
{
    const unsigned ranks = task.side / 8;
    const unsigned rows = std::clamp(128 / ranks, 1U, task.side);
    const unsigned columns = std::min(4U, radix8BlockSize / ranks);
    const auto sharedBytes = [&](unsigned lines) { return lines * task.side * 33 / 32 * sizeof(float); };
    transformByEights<true>
        <<<task.side / rows, dim3(ranks, rows), sharedBytes(rows)>>>(task.in, task.out, rowsOf(task));
    transformByEights<false>
        <<<task.side / columns, dim3(columns, ranks), sharedBytes(columns)>>>(task.out, task.out, columnsOf(task));
}

} // namespace ocean
