// SPDX-License-Identifier: MIT
#pragma once

namespace scan {

// Tiles are multiples of 4 long, so a thread can take four sums at once.
__global__ void addEarlierTiles(unsigned* sums, std::size_t count, const unsigned* totals, unsigned tileSize)
{
    const unsigned first = tileSize + (blockIdx.x * blockDim.x + threadIdx.x) * 4;
    if (first >= count)
        return;
    const unsigned before = totals[first / tileSize - 1];
    if (first + 4 <= count) {
        uint4& quad = *reinterpret_cast<uint4*>(&sums[first]);
        quad = {quad.x + before, quad.y + before, quad.z + before, quad.w + before};
    } else {
        for (unsigned i = first; i < count; ++i)
            sums[i] += before;
    }
}

// A block can scan only its own tile. So scan the tiles' totals too, in the same way, and then add to
// each tile the total of those before it. That reads and writes all the data a second time.
template <typename ScanTiles>
void scanInPasses(Task task, unsigned* totals, unsigned tileSize, ScanTiles scanTiles)
{
    const unsigned tiles = bench::blocksFor(task.count, tileSize);
    scanTiles(task, totals, tiles);
    if (tiles == 1)
        return;
    scanInPasses({totals, totals, tiles}, totals + (tiles + 3) / 4 * 4, tileSize, scanTiles);
    addEarlierTiles<<<bench::blocksFor(task.count - tileSize, 4 * 256), 256>>>(task.sums, task.count, totals, tileSize);
}

} // namespace scan
