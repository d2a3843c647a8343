// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// Selection, from which Thrust builds remove, unique and partition.

#include <emu/thrust_chunks.h>

THRUST_NAMESPACE_BEGIN
namespace cuda_cub {

// The passes test each element, count those chosen before each chunk, and copy.
template <typename Derived, typename Input, typename Stencil, typename Output, typename Predicate>
Output copy_if(
    execution_policy<Derived>& policy, Input first, Input last, Stencil stencil, Output result, Predicate predicate)
{
    emu::refuseFunctionPointers(predicate);
    using emu::Index;
    const emu::Chunks chunks{last - first};
    if (chunks.elements <= 0)
        return result;
    const emu::Scratch<Derived> scratch(policy, (chunks.count() + 1) * sizeof(Index) + chunks.elements);
    Index* const starts = scratch.template as<Index>();
    bool* const isChosen = reinterpret_cast<bool*>(starts + chunks.count() + 1);
    const auto work = [=, in = emu::plain(first), tested = emu::plain(stencil), out = emu::plain(result)](
                          int pass, Index chunk) mutable {
        if (pass == 0) {
            Index chosen = 0;
            for (Index i = chunks.begin(chunk), end = chunks.end(chunk); i < end; ++i) {
                emu::ValueOf<Stencil> value = thrust::raw_reference_cast(tested[i]);
                chosen += isChosen[i] = static_cast<bool>(predicate(value));
            }
            starts[chunk + 1] = chosen;
        } else if (pass == 1) {
            starts[0] = 0;
            for (Index i = 0, end = chunks.count(); i < end; ++i)
                starts[i + 1] += starts[i];
        } else {
            for (Index i = chunks.begin(chunk), end = chunks.end(chunk), next = starts[chunk]; i < end; ++i)
                if (isChosen[i])
                    out[next++] = thrust::raw_reference_cast(in[i]);
        }
    };
    for (int pass = 0; pass < 3; ++pass)
        emu::runPass(policy, pass, pass == 1 ? 1 : chunks.count(), work);
    return result + emu::fetch(cuda_cub::stream(policy), starts + chunks.count());
}

} // namespace cuda_cub
THRUST_NAMESPACE_END
