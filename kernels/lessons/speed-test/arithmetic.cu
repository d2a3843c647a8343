// SPDX-License-Identifier: MIT
#include "speed_test.h"

#include "harness/gpu/arithmetic_load.cuh"

namespace speed_test {

using namespace bench;

template <int bits>
struct IntegerArithmetic {
    using Value = std::conditional_t<bits == 64, std::uint64_t, std::uint32_t>;
    static constexpr Value factor = 0x9E3779B1, term = 12345;

    __host__ __device__ static Value multiplyAdd(Value x, Value a, Value b)
    {
#if defined(__CUDA_ARCH__) && !defined(__WARPDESK_EMULATOR__)
        // As PTX, since nvcc can spend many minutes on simplifying a long chain of integer arithmetic.
        if constexpr (bits == 64)
            asm("mad.lo.u64 %0, %0, %1, %2;" : "+l"(x) : "l"(a), "l"(b));
        else if constexpr (bits == 32)
            asm("mad.lo.u32 %0, %0, %1, %2;" : "+r"(x) : "r"(a), "r"(b));
        else
            asm("mad24.lo.u32 %0, %0, %1, %2;" : "+r"(x) : "r"(a), "r"(b));
        return x;
#else
        constexpr Value used = ~Value{0} >> (8 * sizeof(Value) - bits);
        return (x & used) * (a & used) + b;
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
    measureRate<IntegerArithmetic<64>>(trial, "int64");
    measureRate<IntegerArithmetic<32>>(trial, "int32");
    measureRate<IntegerArithmetic<24>>(trial, "int24");
}

} // namespace speed_test
