#include "claims.h"

#include <cooperative_groups.h>

namespace cg = cooperative_groups;

__global__ void partition()
{
    const unsigned lane = threadIdx.x % 32;
    const auto warp = cg::tiled_partition<32>(cg::this_thread_block());

    const cg::coalesced_group thirds = cg::labeled_partition(warp, lane % 3);
    CLAIM(thirds.size() == (lane % 3 == 2 ? 10 : 11) && thirds.thread_rank() == lane / 3);
    CLAIM(thirds.meta_group_size() == 3 && thirds.meta_group_rank() == lane % 3);
    CLAIM(thirds.shfl(lane, 2) == lane % 3 + 6);
    CLAIM(thirds.shfl_up(lane, 1) == (lane >= 3 ? lane - 3 : lane));
    CLAIM(thirds.ballot(lane < 6) == 3);

    const cg::coalesced_group halves = cg::binary_partition(warp, lane % 2 == 0);
    CLAIM(halves.size() == 16 && halves.meta_group_size() == 2 && halves.meta_group_rank() == 1 - lane % 2);
    CLAIM(halves.shfl_down(lane, 1) == (lane < 30 ? lane + 2 : lane));

    const cg::coalesced_group quads = cg::tiled_partition(halves, 4);
    CLAIM(quads.size() == 4 && quads.thread_rank() == lane / 2 % 4 && quads.shfl(lane, 0) == (lane & ~6));
}

__global__ void compact(int* count, int* uses)
{
    if (threadIdx.x % 5 != 0)
        return;
    const cg::coalesced_group active = cg::coalesced_threads();
    int first = 0;
    if (active.thread_rank() == 0)
        first = atomicAdd(count, active.size());
    ++uses[active.shfl(first, 0) + active.thread_rank()];
}

int main()
{
    partition<<<2, 64>>>();
    expectClaimsHeld("partitions");
    DeviceArray<int> count(1), uses(60);
    compact<<<3, 100>>>(count, uses);
    uses.expectAll("slots", 1);
}
