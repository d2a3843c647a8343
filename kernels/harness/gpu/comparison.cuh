// SPDX-License-Identifier: MIT
#pragma once

#include "harness/comparison_check.h"
#include "harness/cpu_timer.h"
#include "harness/gpu/buffer.cuh"
#include "harness/gpu/gpu_timers.cuh"
#include "harness/memory.h"
#include "harness/random.h"

// The short way to put one kernel on a plot: say what the arrays are, and how to call the CPU and the GPU.
namespace bench {

class Comparison {
public:
    // Does the items of work, such as elements or rows, from `begin` up to `end`.
    using CpuSide = std::function<void(std::size_t begin, std::size_t end)>;

    static constexpr const char* kernelSeries = "GPU kernel";
    static constexpr const char* withCopiesSeries = "GPU kernel with copies";

    // Measures one size, then checks the kernel on other data where that can show more.
    static void measure(Trial& trial, void (*compare)(Comparison&), bool isFirstSize);

    [[nodiscard]] std::size_t size() const { return m_trial.size(); }
    [[nodiscard]] unsigned blockSize() const { return m_trial.blockSize(); }

    // An input array, filled with numbers in [-1, 1), or with whole numbers from 0 to 99.
    template <typename T>
    [[nodiscard]] Buffer<T>& input(std::size_t count)
    {
        reserve(static_cast<double>(count) * sizeof(T), 1);
        auto buffer = std::make_shared<Buffer<T>>(count);
        m_check.addInput(buffer);
        if constexpr (std::is_arithmetic_v<T>)
            fill(buffer->m_host, m_check.inputCount());
        return *buffer;
    }

    // An output array of float, double or integers. It starts as rubbish, so clear it first to add into it. Integers
    // must match exactly, and floats may differ as much as adding in another order would explain.
    template <typename T>
    [[nodiscard]] Output<T>& output(std::size_t count)
    {
        return addOutput<T>(count, std::nullopt);
    }

    // An output array with your own absolute and relative error. {0, 0} asks for an exact match.
    template <typename T>
    [[nodiscard]] Output<T>& output(std::size_t count, Tolerance tolerance)
    {
        return addOutput<T>(count, tolerance);
    }

    // Takes the answer of `onCpu` for all `items` as right, checks every output against it, and times both sides. The
    // cores share the items; work that cannot be shared is one item. Each side is called many times, so neither may
    // change an input.
    void run(std::size_t items, const CpuSide& onCpu, const Action& onGpu);

private:
    using Side = ComparisonCheck::Side;

    enum class Data {
        Random,
        Narrow, // shows an answer that is left over from the call before, such as an old maximum
        Halves, // shows one lost term in a long sum, which rounding would hide
    };

    Comparison(Trial& trial, Data data);

    template <typename T>
    void fill(HostArray<T>& values, std::uint64_t seed) const
    {
        if constexpr (std::is_floating_point_v<T>)
            if (m_data == Data::Halves)
                return fillHalves(values, seed);
        if (m_data == Data::Narrow)
            fillNarrow(values, ~seed);
        else
            fillRandom(values, seed);
    }

    template <typename T>
    [[nodiscard]] Output<T>& addOutput(std::size_t count, std::optional<Tolerance> tolerance)
    {
        static_assert(
            isCheckable<T>, "an output holds float, double or integers: for n of float4, ask for 4 * n floats");
        reserve(static_cast<double>(count) * sizeof(T), 2);
        auto buffer = std::make_shared<Output<T>>(count, tolerance);
        m_check.addOutput(buffer, *buffer);
        return *buffer;
    }

    void measureSeries(const char* series, Side side, Timer& timer, const Work& work, bool variesRubbish = false);
    void runOnGpu(const Action& onGpu);
    void reserve(double bytes, int hostCopies);

    Trial& m_trial;
    const Data m_data;
    const double m_spareHostBytes = spareHostBytes();
    Demand m_demand;
    ComparisonCheck m_check;
    bool m_usedGpu = false;
};

// A lesson with four series: the CPU on one thread and on all, the kernel alone, and the kernel with its copies.
[[nodiscard]] Lesson comparisonLesson(
    std::string id, void (*compare)(Comparison&), std::vector<std::uint64_t> defaultSizes);

// A comparisonLesson that fails where the kernel cannot run, since an exercise must not pass unchecked.
[[nodiscard]] Lesson exercise(void (*compare)(Comparison&), std::vector<std::uint64_t> sizes);

} // namespace bench
