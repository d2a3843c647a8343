#include "claims.h"

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>

namespace cg = cooperative_groups;

template <unsigned size>
__global__ void inWideTiles()
{
    __shared__ cg::block_tile_memory<256> scratch;
    __shared__ unsigned ranks[256];
    const auto tile = cg::tiled_partition<size>(cg::this_thread_block(scratch));
    const unsigned first = threadIdx.x / size * size;
    CLAIM(tile.size() == size && tile.thread_rank() == threadIdx.x % size);
    CLAIM(tile.meta_group_rank() == threadIdx.x / size && tile.meta_group_size() == 256 / size);

    ranks[threadIdx.x] = tile.thread_rank();
    tile.sync();
    CLAIM(ranks[threadIdx.x ^ (size - 1)] == size - 1 - tile.thread_rank());

    CLAIM(tile.shfl(threadIdx.x, 40) == first + 40);
    CLAIM(tile.any(threadIdx.x == 33) == (first == 0));
    CLAIM(tile.all(threadIdx.x != 33) == (first != 0));
    CLAIM(cg::reduce(tile, threadIdx.x, cg::plus<unsigned>()) == first * size + size * (size - 1) / 2);
    CLAIM(cg::tiled_partition<16>(tile).meta_group_rank() == tile.thread_rank() / 16);
}

int main()
{
    inWideTiles<64><<<3, 256>>>();
    inWideTiles<128><<<3, 256>>>();
    expectClaimsHeld("wide tiles");
}
