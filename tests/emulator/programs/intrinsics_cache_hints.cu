#include "check.h"

__global__ void copyWithHints(const float* __restrict__ source, float* __restrict__ target)
{
    const int i = 4 * threadIdx.x;
    const float4 all = __ldg(reinterpret_cast<const float4*>(source + i));
    __stcg(target + i, all.x + __ldcg(source + i));
    __stcs(target + i + 1, __ldcs(source + i + 1) + __ldca(source + i + 1));
    __stwb(target + i + 2, all.z + __ldcv(source + i + 2));
    __stwt(target + i + 3, all.w + __ldlu(source + i + 3));
}

int main()
{
    DeviceArray<float> source(128, [](int i) { return i; }), target(128);
    copyWithHints<<<1, 32>>>(source, target);
    target.expect("doubled", [](int i) { return 2 * i; });
}
