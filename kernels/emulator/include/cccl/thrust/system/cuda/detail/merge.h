// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include <emu/thrust_chunks.h>

THRUST_NAMESPACE_BEGIN
namespace cuda_cub {

template <typename Derived, typename Left, typename Right, typename Output, typename Compare>
Output merge(execution_policy<Derived>& policy, Left firstLeft, Left lastLeft, Right firstRight, Right lastRight,
    Output result, Compare compare)
{
    emu::refuseFunctionPointers(compare);
    using emu::Index;
    const Index leftCount = lastLeft - firstLeft;
    const Index rightCount = lastRight - firstRight;
    const emu::Chunks chunks{leftCount + rightCount};
    emu::runPass(policy, 0, chunks.count(),
        [=, left = emu::plain(firstLeft), right = emu::plain(firstRight), out = emu::plain(result)](
            int, Index chunk) mutable {
            auto isBefore = [&](Index j, Index i) {
                emu::ValueOf<Right> fromRight = thrust::raw_reference_cast(right[j]);
                emu::ValueOf<Left> fromLeft = thrust::raw_reference_cast(left[i]);
                return compare(fromRight, fromLeft);
            };
            Index i = emu::splitMerge(chunks.begin(chunk), leftCount, rightCount, isBefore);
            for (Index next = chunks.begin(chunk), end = chunks.end(chunk); next < end; ++next) {
                if (const Index j = next - i; i == leftCount || (j < rightCount && isBefore(j, i)))
                    out[next] = thrust::raw_reference_cast(right[j]);
                else
                    out[next] = thrust::raw_reference_cast(left[i++]);
            }
        });
    emu::finish(policy);
    return result + chunks.elements;
}

} // namespace cuda_cub
THRUST_NAMESPACE_END
