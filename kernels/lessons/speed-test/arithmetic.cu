// SPDX-License-Identifier: MIT
#include "speed_test.h"

#include "harness/gpu/arithmetic_load.cuh"

namespace speed_test {

using namespace bench;

template <typename Integer>
struct IntegerArithmetic {
    using Value = Integer;
    static constexpr Value factor = 0x9E3779B1, term = 12345;
    __host__ __device__ static Value multiplyAdd(Value x, Value a, Value b) { return x * a + b; }
};

struct Arithmetic24 : IntegerArithmetic<std::uint32_t> {
    __host__ __device__ static Value multiplyAdd(Value x, Value a, Value b)
    {
#ifdef __CUDA_ARCH__
        return __umul24(x, a) + b;
#else
        return (x & 0xFFFFFF) * (a & 0xFFFFFF) + b;
#endif
    }
};

template <typename Arithmetic>
void measureRate(const Trial& trial, const char* series)
{
    KernelTimer events;
    ArithmeticLoad<Arithmetic> load(events, std::chrono::milliseconds(10));
    trial.measure(std::vector<Step>{load.step(series)});
}

void measureArithmetic(const Trial& trial)
{
    measureRate<RealArithmetic<float>>(trial, "fp32");
    measureRate<RealArithmetic<double>>(trial, "fp64");
    measureRate<IntegerArithmetic<std::uint64_t>>(trial, "int64");
    measureRate<IntegerArithmetic<std::uint32_t>>(trial, "int32");
    measureRate<Arithmetic24>(trial, "int24");
}

} // namespace speed_test
