// SPDX-License-Identifier: MIT
#pragma once

#include "slices.cuh"

// One thread's 8 × 16 sums. They lie in squares of 4 × 4, between those of the warp's other lanes,
// so that a warp reads shared memory 16 bytes to a lane with no bank conflicts.
namespace matmul {

constexpr int tileRows = 8, tileColumns = 16;
constexpr int lanesDown = 8, lanesAcross = 32 / lanesDown;

// A column of a and a row of b.
struct alignas(16) Factors {
    float a[tileRows];
    float b[tileColumns];
};

class ThreadTile {
public:
    __device__ void read(Factors& factors, Slices& slices, int k) const
    {
        for (int y = 0; y < tileRows; y += 4)
            quadAt(factors.a[y]) = quadAt(slices.a[k][m_row + y * lanesDown]);
        for (int x = 0; x < tileColumns; x += 4)
            quadAt(factors.b[x]) = quadAt(slices.b[k][m_column + x * lanesAcross]);
    }

    // Down one column and up the next, so that each multiply-add shares a register with the one before.
    __device__ void add(const Factors& factors)
    {
#pragma unroll
        for (int x = 0; x < tileColumns; ++x) {
#pragma unroll
            for (int i = 0; i < tileRows; ++i) {
                const int y = x % 2 == 0 ? i : tileRows - 1 - i;
                m_sums[y][x] += factors.a[y] * factors.b[x];
            }
        }
    }

    template <Edges edges>
    __device__ void write(Task task) const
    {
#pragma unroll
        for (int y = 0; y < tileRows; ++y) {
            const unsigned row = blockIdx.y * blockTile + m_row + y / 4 * 4 * lanesDown + y % 4;
#pragma unroll
            for (int x = 0; x < tileColumns; x += 4) {
                const unsigned column = blockIdx.x * blockTile + m_column + x * lanesAcross;
                const float* sums = &m_sums[y][x];
                if (edges == Edges::None)
                    quadAt(task.c[row * task.side + column]) = {sums[0], sums[1], sums[2], sums[3]};
                for (int i = 0; edges == Edges::Ragged && i < 4; ++i)
                    if (row < task.side && column + i < task.side)
                        task.c[row * task.side + column + i] = sums[i];
            }
        }
    }

private:
    static constexpr int warpsAcross = blockTile / (lanesAcross * tileColumns);
    int m_row = threadIdx.x / 32 / warpsAcross * lanesDown * tileRows + threadIdx.x % 32 / lanesAcross * 4;
    int m_column = threadIdx.x / 32 % warpsAcross * lanesAcross * tileColumns + threadIdx.x % lanesAcross * 4;
    float m_sums[tileRows][tileColumns] = {};
};

} // namespace matmul
