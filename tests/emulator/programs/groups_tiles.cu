#include "claims.h"

#include <cooperative_groups.h>

namespace cg = cooperative_groups;

template <unsigned size>
__device__ void useTile(cg::thread_block_tile<size> tile)
{
    const unsigned i = threadIdx.x;
    const unsigned rank = i % size;
    const unsigned everyone = wholeWarp >> (32 - size);
    CLAIM(tile.size() == size && tile.thread_rank() == rank);
    CLAIM(tile.meta_group_rank() == i / size && tile.meta_group_size() == 64 / size);
    CLAIM(tile.shfl(i, 1) == i - rank + 1 && tile.shfl(i, size + 1) == i - rank + 1);
    CLAIM(tile.shfl_up(i, 1) == (rank > 0 ? i - 1 : i));
    CLAIM(tile.shfl_down(i, 1) == (rank < size - 1 ? i + 1 : i));
    CLAIM(tile.shfl_xor(make_float3(0, 0, i), 1).z == (i ^ 1));
    CLAIM(tile.any(i == 0) == (i < size) && tile.all(i != 0) == (i >= size));
    CLAIM(tile.ballot(rank % 2) == (0xaaaaaaaa & everyone));
    CLAIM(tile.match_any(rank / 2) == 3u << rank / 2 * 2);
    int same = 0;
    CLAIM(tile.match_all(5, same) == everyone && same);
    tile.sync();
}

__global__ void useTiles()
{
    const auto block = cg::this_thread_block();
    const auto warp = cg::tiled_partition<32>(block);
    useTile<32>(warp);
    useTile<8>(cg::tiled_partition<8>(block));
    useTile<2>(cg::tiled_partition<2>(block));

    const auto quad = cg::tiled_partition<4>(warp);
    CLAIM(quad.meta_group_size() == 8 && quad.meta_group_rank() == threadIdx.x % 32 / 4);
    if (quad.meta_group_rank() % 2)
        CLAIM(cg::invoke_one_broadcast(quad, [] { return threadIdx.x; }) == threadIdx.x / 4 * 4);
}

int main()
{
    useTiles<<<2, 64>>>();
    expectClaimsHeld("tiles");
}
