#include "claims.h"

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

namespace cg = cooperative_groups;

__global__ void combine()
{
    const int lane = threadIdx.x % 32;
    const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
    CLAIM(cg::reduce(warp, lane, cg::plus<int>()) == 496);
    CLAIM(cg::reduce(warp, lane - 0.5f, cg::less<float>()) == -0.5f);
    CLAIM(cg::reduce(warp, lane, cg::greater<int>()) == 31);
    CLAIM(cg::reduce(warp, lane | 64, cg::bit_and<int>()) == 64 && cg::reduce(warp, lane, cg::bit_or<int>()) == 31);
    CLAIM(cg::reduce(warp, lane + 1, cg::bit_xor<int>()) == 32);
    CLAIM(cg::inclusive_scan(warp, lane) == lane * (lane + 1) / 2);
    CLAIM(cg::exclusive_scan(warp, 2.0) == 2 * lane);

    const auto quad = cg::tiled_partition<4>(warp);
    CLAIM(cg::reduce(quad, lane % 4 + 1, [](int a, int b) { return a * b; }) == 24);
    CLAIM(cg::inclusive_scan(quad, -lane, cg::greater<int>()) == -(lane / 4 * 4));

    const auto thirds = cg::labeled_partition(warp, lane % 3);
    CLAIM(cg::reduce(thirds, 1.0f, cg::plus<float>()) == thirds.size());
    CLAIM(cg::exclusive_scan(thirds, 1) == lane / 3);
}

int main()
{
    combine<<<2, 64>>>();
    expectClaimsHeld("reductions and scans");
}
