// SPDX-License-Identifier: MIT
#pragma once

#include "shared_tiles.cuh"

// How a block brings slices of a and b into shared memory, 16 bytes at a time.
namespace matmul {

constexpr int threads = 128, blockTile = 128, depth = 8;

// Where the side is a multiple of the tile, no access needs a check and all are aligned.
enum class Edges { None, Ragged };

__device__ float4& quadAt(float& first)
{
    return reinterpret_cast<float4&>(first);
}

// The slice of a is stored on its side, so that a thread's rows are neighbours too.
struct alignas(16) Slices {
    float a[depth][blockTile + 4]; // the 4 keep those sideways stores in different banks
    float b[depth][blockTile];
};

template <Edges edges>
class Fetcher {
public:
    __device__ explicit Fetcher(Task task)
        : m_task(task)
        , m_a(task.a + (blockIdx.y * blockTile + aRow()) * task.side + aColumn())
        , m_b(task.b + bRow() * task.side + blockIdx.x * blockTile + bColumn())
    {
    }

    // From global memory into registers: the slices that start at `first`, which must come in order.
    __device__ void fetch(unsigned first)
    {
        for (int i = 0; i < quads; ++i)
            m_fromA[i] = load(m_task.a, m_a + std::size_t{m_task.side} * i * aRows,
                blockIdx.y * blockTile + aRow() + i * aRows, first + aColumn());
        for (int i = 0; i < quads; ++i)
            m_fromB[i] = load(m_task.b, m_b + std::size_t{m_task.side} * i * bRows, first + bRow() + i * bRows,
                blockIdx.x * blockTile + bColumn());
        m_a += depth;
        m_b += std::size_t{m_task.side} * depth;
    }

    __device__ void store(Slices& slices) const
    {
        for (int i = 0; i < quads; ++i) {
            const float values[] = {m_fromA[i].x, m_fromA[i].y, m_fromA[i].z, m_fromA[i].w};
            for (int k = 0; k < 4; ++k)
                slices.a[aColumn() + k][aRow() + i * aRows] = values[k];
        }
        for (int i = 0; i < quads; ++i)
            quadAt(slices.b[bRow() + i * bRows][bColumn()]) = m_fromB[i];
    }

private:
    static constexpr int quads = blockTile * depth / 4 / threads;
    static constexpr int aRows = blockTile / quads, bRows = depth / quads; // that the block takes at once
    __device__ static int aRow() { return threadIdx.x * 4 / depth; }
    __device__ static int aColumn() { return threadIdx.x * 4 % depth; }
    __device__ static int bRow() { return threadIdx.x * 4 / blockTile; }
    __device__ static int bColumn() { return threadIdx.x * 4 % blockTile; }

    __device__ float4 load(const float* matrix, const float* place, unsigned row, unsigned column) const
    {
        if (edges == Edges::None)
            return __ldg(reinterpret_cast<const float4*>(place));
        const auto next = [&](unsigned by) { return elementOf(matrix, m_task.side, row, column + by); };
        return {next(0), next(1), next(2), next(3)};
    }

    Task m_task;
    const float* m_a;
    const float* m_b;
    float4 m_fromA[quads], m_fromB[quads];
};

} // namespace matmul
