// SPDX-License-Identifier: MIT
#pragma once

#include "harness/gpu/device_check.cuh"
#include "harness/gpu/gpu_timers.cuh"
#include "harness/trial.h"

// Nothing but multiply-adds, on every lane of the GPU: the most arithmetic that it can do.
namespace bench {

template <typename Real>
struct RealArithmetic {
    using Value = Real;
    static constexpr Value factor = Real(0.9999999), term = Real(0.37);
    __host__ __device__ static Value multiplyAdd(Value x, Value a, Value b) { return std::fma(x, a, b); }
};

inline constexpr int chainCount = 8; // independent of each other, so that none waits for its own last result
inline constexpr int chainLength = 128; // in one round: long, so that the loop itself costs next to nothing

template <typename Arithmetic, typename Value = typename Arithmetic::Value>
__host__ __device__ Value runChains(unsigned start, Value factor, Value term, int rounds)
{
    Value chains[chainCount];
    for (unsigned chain = 0; chain < chainCount; ++chain)
        chains[chain] = static_cast<Value>(start + 2 * chain);
    for (int round = 0; round < rounds; ++round) {
#ifdef __CUDA_ARCH__
#pragma unroll
#endif
        for (int link = 0; link < chainLength; ++link)
            for (Value& value : chains)
                value = Arithmetic::multiplyAdd(value, factor, term);
    }
    Value sum = 0;
    for (const Value value : chains)
        sum += value;
    return sum;
}

// The numbers are parameters, and neighbours start apart, so that the compiler can work none of it out beforehand.
template <typename Arithmetic, typename Value = typename Arithmetic::Value>
static __global__ void multiplyAddAll(Value* results, Value factor, Value term, int rounds)
{
    results[blockIdx.x * blockDim.x + threadIdx.x] = runChains<Arithmetic>(threadIdx.x % 2, factor, term, rounds);
}

// Sized so that a launch takes about `duration` on any card. The CPU works out the same chains, to the last bit.
template <typename Arithmetic>
class ArithmeticLoad {
public:
    using Value = typename Arithmetic::Value;

    ArithmeticLoad(Timer& timer, Seconds duration)
        : m_timer(timer)
    {
        launch();
        timer.finish();
        const auto timeOfOne = [&] { return timer.time(Work{[this] { launch(); }}).total; };
        Seconds taken = timeOfOne();
        for (; taken < duration / 8 && m_rounds < mostRounds; taken = timeOfOne())
            m_rounds *= 4;
        m_rounds = static_cast<int>(std::clamp<double>(m_rounds * (duration / taken), 1, mostRounds));
        const Value results[] = {runChains<Arithmetic>(0, Arithmetic::factor, Arithmetic::term, m_rounds),
            runChains<Arithmetic>(1, Arithmetic::factor, Arithmetic::term, m_rounds)};
        for (std::size_t thread = 0; thread < m_expected.size(); ++thread)
            m_expected[thread] = results[thread % 2];
    }

    [[nodiscard]] Step step(std::string series, int launches = 1)
    {
        const Action all = [this, launches] {
            for (int i = 0; i < launches; ++i)
                launch();
        };
        const double operations = 2.0 * chainCount * chainLength * m_rounds * m_blocks * blockSize * launches;
        return {std::move(series), m_timer, m_check, {all}, 0.0, 0.0, operations};
    }

private:
    static constexpr unsigned blockSize = 256;
    static constexpr int mostRounds = 1 << 16;

    void launch()
    {
        multiplyAddAll<Arithmetic>
            <<<m_blocks, blockSize>>>(m_results.data(), Arithmetic::factor, Arithmetic::term, m_rounds);
    }

    Timer& m_timer;
    int m_rounds = 1;
    unsigned m_blocks = residentBlocks(multiplyAddAll<Arithmetic, Value>, blockSize);
    DeviceArray<Value> m_results{std::size_t{m_blocks} * blockSize};
    HostArray<Value> m_staging{m_results.size()};
    HostArray<Value> m_expected{m_results.size()};
    DeviceCheck<Value> m_check{m_results, m_staging, m_expected};
};

} // namespace bench
