// SPDX-License-Identifier: MIT
#pragma once

namespace scan {

constexpr unsigned largeBlock = 256, quadsPerThread = 16;
constexpr unsigned largeTile = largeBlock * quadsPerThread * 4;
constexpr unsigned allLanes = 0xFFFFFFFF;

__device__ unsigned scanOfWarp(unsigned value)
{
    for (unsigned gap = 1; gap < 32; gap *= 2) {
        const unsigned earlier = __shfl_up_sync(allLanes, value, gap);
        if (threadIdx.x % 32 >= gap)
            value += earlier;
    }
    return value;
}

__device__ unsigned sumOfWarp(unsigned value)
{
    for (unsigned gap = 16; gap > 0; gap /= 2)
        value += __shfl_xor_sync(allLanes, value, gap);
    return value;
}

// One warp's part of a tile, in registers: rows of 128 values, of which each lane holds four neighbours.
class WarpPart {
public:
    __device__ WarpPart(Task task, unsigned tile)
        : m_task(task)
        , m_first(tile * largeTile + threadIdx.x / 32 * quadsPerThread * 128 + threadIdx.x % 32 * 4)
    {
        if ((tile + 1) * largeTile <= task.count) {
#pragma unroll
            for (unsigned row = 0; row < quadsPerThread; ++row)
                m_quads[row] = reinterpret_cast<const uint4*>(task.values + m_first)[row * 32];
        } else {
            const auto value = [task](unsigned i) { return i < task.count ? task.values[i] : 0; };
#pragma unroll
            for (unsigned row = 0, i = m_first; row < quadsPerThread; ++row, i += 128)
                m_quads[row] = {value(i), value(i + 1), value(i + 2), value(i + 3)};
        }
    }

    __device__ unsigned total() const
    {
        unsigned sum = 0;
#pragma unroll
        for (const uint4& quad : m_quads)
            sum += quad.x + quad.y + quad.z + quad.w;
        return sumOfWarp(sum);
    }

    __device__ void writeSums(unsigned before) const
    {
#pragma unroll
        for (unsigned row = 0, i = m_first; row < quadsPerThread; ++row, i += 128) {
            const uint4 quad = m_quads[row];
            const unsigned last = before + scanOfWarp(quad.x + quad.y + quad.z + quad.w);
            store(i, {last - quad.w - quad.z - quad.y, last - quad.w - quad.z, last - quad.w, last});
            before = __shfl_sync(allLanes, last, 31);
        }
    }

private:
    __device__ void store(unsigned i, uint4 sums) const
    {
        if (i + 3 < m_task.count) {
            *reinterpret_cast<uint4*>(m_task.sums + i) = sums;
            return;
        }
        const unsigned few[] = {sums.x, sums.y, sums.z};
        for (unsigned j = 0; j < 3; ++j)
            if (i + j < m_task.count)
                m_task.sums[i + j] = few[j];
    }

    Task m_task;
    unsigned m_first;
    uint4 m_quads[quadsPerThread];
};

} // namespace scan
