// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include <emu/thrust_chunks.h>

THRUST_NAMESPACE_BEGIN
namespace cuda_cub {
namespace emu {

// Which elements an operation keeps: those of the left range alone, of both ranges, and of the right range alone.
template <bool keepsLeft, bool keepsShared, bool keepsRight, typename Derived, typename Left, typename Right,
    typename Output, typename Compare>
Output combineSets(execution_policy<Derived>& policy, Left firstLeft, Left lastLeft, Right firstRight, Right lastRight,
    Output result, Compare compare)
{
    const Index leftCount = lastLeft - firstLeft;
    const Index rightCount = lastRight - firstRight;
    const Scratch<Derived> scratch(policy, sizeof(Index));
    Index* const kept = scratch.template as<Index>();
    emu::runPass(policy, 0, 1,
        [=, left = emu::plain(firstLeft), right = emu::plain(firstRight), out = emu::plain(result)](
            int, Index) mutable {
            Index next = 0;
            for (Index i = 0, j = 0; i < leftCount || j < rightCount;) {
                bool isLeftAlone = j == rightCount;
                bool isRightAlone = i == leftCount;
                if (!isLeftAlone && !isRightAlone) {
                    ValueOf<Left> fromLeft = thrust::raw_reference_cast(left[i]);
                    ValueOf<Right> fromRight = thrust::raw_reference_cast(right[j]);
                    isLeftAlone = compare(fromLeft, fromRight);
                    isRightAlone = !isLeftAlone && compare(fromRight, fromLeft);
                }
                if constexpr (keepsRight)
                    if (isRightAlone)
                        out[next++] = thrust::raw_reference_cast(right[j]);
                if (!isRightAlone && (isLeftAlone ? keepsLeft : keepsShared))
                    out[next++] = thrust::raw_reference_cast(left[i]);
                i += !isRightAlone;
                j += !isLeftAlone;
            }
            *kept = next;
        });
    return result + emu::fetch(cuda_cub::stream(policy), kept);
}

} // namespace emu

#define WARPDESK_EMU_SET_OPERATION(name, ...)                                                                        \
    template <typename Derived, typename Left, typename Right, typename Output, typename Compare>                    \
    Output name(execution_policy<Derived>& policy, Left firstLeft, Left lastLeft, Right firstRight, Right lastRight, \
        Output result, Compare compare)                                                                              \
    {                                                                                                                \
        return emu::combineSets<__VA_ARGS__>(policy, firstLeft, lastLeft, firstRight, lastRight, result, compare);   \
    }
WARPDESK_EMU_SET_OPERATION(set_union, true, true, true)
WARPDESK_EMU_SET_OPERATION(set_intersection, false, true, false)
WARPDESK_EMU_SET_OPERATION(set_difference, true, false, false)
WARPDESK_EMU_SET_OPERATION(set_symmetric_difference, true, false, true)
#undef WARPDESK_EMU_SET_OPERATION

} // namespace cuda_cub
THRUST_NAMESPACE_END
