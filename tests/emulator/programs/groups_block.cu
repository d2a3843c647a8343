#include "claims.h"

#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>

namespace cg = cooperative_groups;

__device__ int sumOver(cg::thread_group group, int* workspace, int value)
{
    const int rank = group.thread_rank();
    for (int half = group.size() / 2; half > 0; half /= 2) {
        workspace[rank] = value;
        group.sync();
        if (rank < half)
            value += workspace[rank + half];
        group.sync();
    }
    return value;
}

__global__ void useGroups(const int* squares)
{
    __shared__ int workspace[64];
    const cg::thread_block block = cg::this_thread_block();
    const cg::grid_group grid = cg::this_grid();
    const int rank = threadIdx.y * 16 + threadIdx.x;
    CLAIM(block.thread_rank() == rank && block.size() == 64 && block.dim_threads().y == 4);
    CLAIM(block.group_index().y == blockIdx.y && block.thread_index().x == threadIdx.x);
    CLAIM(grid.size() == 6 * 64 && grid.num_blocks() == 6 && grid.block_rank() == blockIdx.y * 3 + blockIdx.x);
    CLAIM(grid.thread_rank() == grid.block_rank() * 64 + rank);
    CLAIM(cg::this_thread().size() == 1 && cg::this_thread().thread_rank() == 0);

    CLAIM(sumOver(block, workspace, rank) == 2016 || rank != 0);
    const cg::thread_group tile = cg::tiled_partition(block, 8);
    CLAIM(tile.size() == 8 && tile.thread_rank() == rank % 8);
    CLAIM(sumOver(tile, workspace + rank / 8 * 8, rank) == 8 * rank + 28 || rank % 8 != 0);

    cg::sync(block);
    cg::memcpy_async(block, workspace, squares, sizeof workspace);
    cg::wait(block);
    CLAIM(workspace[63 - rank] == (63 - rank) * (63 - rank));
}

int main()
{
    DeviceArray<int> squares(64, [](int i) { return i * i; });
    useGroups<<<dim3(3, 2), dim3(16, 4)>>>(squares);
    expectClaimsHeld("blocks");
}
