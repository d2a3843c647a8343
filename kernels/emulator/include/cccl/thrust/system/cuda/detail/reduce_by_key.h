// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include <emu/thrust_chunks.h>

THRUST_NAMESPACE_BEGIN
namespace cuda_cub {

// The passes sum the end of each chunk, carry those sums across chunks, and write each run where it ends.
template <typename Derived, typename Keys, typename Values, typename KeysOut, typename ValuesOut, typename Equal,
    typename Operation>
thrust::pair<KeysOut, ValuesOut> reduce_by_key(execution_policy<Derived>& policy, Keys firstKey, Keys lastKey,
    Values firstValue, KeysOut keysResult, ValuesOut valuesResult, Equal areEqual, Operation operation)
{
    emu::refuseFunctionPointers(areEqual, operation);
    using emu::Index;
    using Key = emu::ValueOf<Keys>;
    using Value = emu::ValueOf<Values>;
    struct Carry {
        Index runs; // that have begun
        Value sum; // of the last of them
    };
    const emu::Chunks chunks{lastKey - firstKey};
    if (chunks.elements <= 0)
        return {keysResult, valuesResult};
    const emu::Scratch<Derived> scratch(policy, chunks.count() * sizeof(Carry));
    Carry* const carries = scratch.template as<Carry>();
    const auto work
        = [=, keys = emu::plain(firstKey), values = emu::plain(firstValue), keysOut = emu::plain(keysResult),
              valuesOut = emu::plain(valuesResult)](int pass, Index chunk) mutable {
              if (pass == 1) {
                  for (Index i = 1, end = chunks.count(); i < end; ++i) {
                      if (carries[i].runs == 0)
                          carries[i].sum = operation(carries[i - 1].sum, carries[i].sum);
                      carries[i].runs += carries[i - 1].runs;
                  }
                  return;
              }
              const Index begin = chunks.begin(chunk);
              const Index end = chunks.end(chunk);
              const bool isCarried = pass == 2 && chunk > 0;
              Key previous = thrust::raw_reference_cast(keys[chunk > 0 ? begin - 1 : 0]);
              Carry run = isCarried ? carries[chunk - 1] : Carry{0, thrust::raw_reference_cast(values[begin])};
              const auto endRun = [&] {
                  if (pass == 2) {
                      keysOut[run.runs - 1] = previous; // as on a GPU, though Thrust's manual promises the first key
                      valuesOut[run.runs - 1] = run.sum;
                  }
              };
              for (Index i = begin; i < end; ++i) {
                  Key key = thrust::raw_reference_cast(keys[i]);
                  Value value = i > begin || isCarried ? Value(thrust::raw_reference_cast(values[i])) : run.sum;
                  if (i == 0 || !areEqual(previous, key)) {
                      if (i > 0)
                          endRun();
                      run = {run.runs + 1, value};
                  } else if (i > begin || isCarried) {
                      run.sum = operation(run.sum, value);
                  }
                  previous = key;
              }
              if (pass == 0)
                  emu::construct(carries + chunk, run);
              else if (end == chunks.elements)
                  endRun();
          };
    for (int pass = 0; pass < 3; ++pass)
        emu::runPass(policy, pass, pass == 1 ? 1 : chunks.count(), work);
    const Index runs = emu::fetch(cuda_cub::stream(policy), &carries[chunks.count() - 1].runs);
    return {keysResult + runs, valuesResult + runs};
}

} // namespace cuda_cub
THRUST_NAMESPACE_END
