// SPDX-License-Identifier: MIT
#pragma once

namespace transpose {

constexpr unsigned tileSide = 64, tunedBlockSize = 512;

// Larger tiles and 16-byte accesses put more bytes on their way at once.
template <typename Run> // float4, or float
__global__ void __launch_bounds__(tunedBlockSize) transposeTuned(const float* in, float* out, std::size_t side)
{
    __shared__ float tile[tileSide][tileSide + 1];
    // Blocks that run together go down the input, so that they write along the same rows.
    const std::size_t top = blockIdx.x * tileSide, left = blockIdx.y * tileSide;
    constexpr unsigned width = sizeof(Run) / sizeof(float);
    constexpr unsigned rowsAtOnce = tunedBlockSize * width / tileSide, turns = tileSide / rowsAtOnce;
    const unsigned x = threadIdx.x * width % tileSide, firstY = threadIdx.x * width / tileSide;

    Run runs[turns] = {};
    for (unsigned turn = 0, y = firstY; turn < turns; ++turn, y += rowsAtOnce)
        if (top + y < side && left + x < side)
            runs[turn] = reinterpret_cast<const Run*>(in)[((top + y) * side + left + x) / width];
    for (unsigned turn = 0, y = firstY; turn < turns; ++turn, y += rowsAtOnce)
        for (unsigned i = 0; i < width; ++i)
            tile[y][x + i] = reinterpret_cast<float*>(&runs[turn])[i];
    __syncthreads();
    for (unsigned turn = 0, y = firstY; turn < turns; ++turn, y += rowsAtOnce) {
        for (unsigned i = 0; i < width; ++i)
            reinterpret_cast<float*>(&runs[turn])[i] = tile[x + i][y];
        if (left + y < side && top + x < side)
            reinterpret_cast<Run*>(out)[((left + y) * side + top + x) / width] = runs[turn];
    }
}

void launchTuned(Task task)
{
    const dim3 grid(bench::blocksFor(task.side, tileSide), bench::blocksFor(task.side, tileSide));
    if (task.side % 4 == 0) // only then does every row start on a multiple of 16 bytes
        transposeTuned<float4><<<grid, tunedBlockSize>>>(task.in, task.out, task.side);
    else
        transposeTuned<float><<<grid, tunedBlockSize>>>(task.in, task.out, task.side);
}

} // namespace transpose
