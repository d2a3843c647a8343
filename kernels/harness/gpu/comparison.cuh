// SPDX-License-Identifier: MIT
#pragma once

#include "harness/cpu_timer.h"
#include "harness/gpu/buffer.cuh"
#include "harness/gpu/gpu_timers.cuh"
#include "harness/memory.h"
#include "harness/random.h"
#include "harness/trial.h"

// The short way to put one kernel on a plot: say what the arrays are, and how to call the CPU and the GPU.
namespace bench {

class Comparison {
public:
    // Does the items of work, such as elements or rows, from `begin` up to `end`.
    using CpuSide = std::function<void(std::size_t begin, std::size_t end)>;

    static constexpr const char* kernelSeries = "GPU kernel";
    static constexpr const char* withCopiesSeries = "GPU kernel with copies";

    explicit Comparison(Trial& trial)
        : m_trial(trial)
    {
    }

    [[nodiscard]] std::size_t size() const { return m_trial.size(); }
    [[nodiscard]] unsigned blockSize() const { return m_trial.blockSize(); }

    // Filled with numbers in [-1, 1), or with whole numbers from 0 to 99.
    template <typename T>
    [[nodiscard]] Buffer<T>& input(std::size_t count)
    {
        reserve(static_cast<double>(count) * sizeof(T), 1);
        auto buffer = std::make_shared<Buffer<T>>(count);
        m_inputs.push_back(buffer);
        if constexpr (std::is_arithmetic_v<T>)
            fillRandom(buffer->m_host, m_inputs.size());
        return *buffer;
    }

    // Of float, double or integers. It starts as rubbish, so clear it first to add into it.
    template <typename T>
    [[nodiscard]] Output<T>& output(std::size_t count, Tolerance tolerance = {})
    {
        static_assert(
            isCheckable<T>, "an output holds float, double or integers: for n of float4, ask for 4 * n floats");
        reserve(static_cast<double>(count) * sizeof(T), 2);
        auto buffer = std::make_shared<Output<T>>(count, tolerance);
        m_outputs.push_back(buffer);
        m_answers.push_back(buffer.get());
        return *buffer;
    }

    // Takes the answer of `onCpu` for all `items` as right, checks every output against it, and times both sides. The
    // cores share the items; work that cannot be shared is one item. Each side is called many times, so neither may
    // change an input.
    void run(std::size_t items, const CpuSide& onCpu, const Action& onGpu)
    {
        const Action onOneThread = [&] { onCpu(0, items); };
        findExpected(onOneThread);
        const double bytes = m_demand.gpuBytes;
        CpuTimer cpuClock;
        OutputsCheck onHost(*this, Side::Host);
        m_trial.measure({{"cpu-one-thread", cpuClock, onHost, {onOneThread}, bytes}});
        if (items > 1)
            m_trial.measure({{"cpu-all-threads", cpuClock, onHost, {[&] { parallelFor(items, onCpu); }}, bytes}});
        if (!m_trial.usesGpu() || !fitsDevice(size(), {0, bytes}))
            return;

        forEach(m_inputs, &AnyBuffer::allocateOnGpu);
        forEach(m_outputs, &AnyBuffer::allocateOnGpu);
        const Action upload = [this] { forEach(m_inputs, &AnyBuffer::upload); };
        const Action download = [this] { forEach(m_outputs, &AnyBuffer::download); };
        upload();
        KernelTimer events;
        OutputsCheck onDevice(*this, Side::Device);
        m_trial.measure({{kernelSeries, events, onDevice, {onGpu}, bytes}});
        RoundTripTimer hostClock;
        m_trial.measure({{withCopiesSeries, hostClock, onDevice, {onGpu, upload, download}, bytes}});
    }

private:
    using Buffers = std::vector<std::shared_ptr<AnyBuffer>>;
    enum class Side { Host, Device };

    class OutputsCheck final : public Check {
    public:
        OutputsCheck(Comparison& owner, Side side)
            : m_owner(owner)
            , m_side(side)
        {
        }

        void poison() override
        {
            forEach(
                m_owner.m_outputs, m_side == Side::Host ? &AnyBuffer::fillHost : &AnyBuffer::fillDevice, poisonByte);
        }

        [[nodiscard]] std::optional<Mismatch> compare() override
        {
            if (m_side == Side::Device)
                forEach(m_owner.m_outputs, &AnyBuffer::download);
            for (const AnyOutput* answer : m_owner.m_answers) {
                std::optional<Mismatch> mismatch = answer->compare();
                if (!mismatch && m_side == Side::Device)
                    mismatch = answer->findOverrun();
                if (mismatch)
                    return mismatch;
            }
            return std::nullopt;
        }

    private:
        Comparison& m_owner;
        Side m_side;
    };

    template <typename Method, typename... Arguments>
    static void forEach(const Buffers& buffers, Method method, Arguments... arguments)
    {
        for (const auto& buffer : buffers)
            (*buffer.*method)(arguments...);
    }

    // Twice, over different rubbish: what the reference leaves unwritten would match a kernel that does nothing.
    void findExpected(const Action& reference)
    {
        if (m_answers.empty())
            throw Failure({"comparison-has-no-output"});
        reportWorking("cpu-one-thread", {size(), blockSize()});
        reference();
        for (AnyOutput* answer : m_answers)
            answer->keepAsExpected();
        OutputsCheck(*this, Side::Host).poison();
        reportWorking("cpu-one-thread", {size(), blockSize()});
        reference();
        for (const AnyOutput* answer : m_answers)
            if (const std::optional<std::size_t> index = answer->firstChanged())
                throw Failure({"reference-incomplete", {std::to_string(*index), std::to_string(size())}});
    }

    void reserve(double bytes, int hostCopies)
    {
        m_demand.hostBytes += hostCopies * bytes;
        m_demand.gpuBytes += bytes;
        if (m_demand.hostBytes > m_spareHostBytes)
            throw Unavailable(memoryShortage("host-memory-short", size(), m_demand.hostBytes, m_spareHostBytes));
    }

    Trial& m_trial;
    const double m_spareHostBytes = spareHostBytes();
    Demand m_demand;
    Buffers m_inputs;
    Buffers m_outputs;
    std::vector<AnyOutput*> m_answers; // the outputs again
};

// A lesson with four series: the CPU on one thread and on all, the kernel alone, and the kernel with its copies.
[[nodiscard]] inline Lesson comparisonLesson(
    std::string id, void (*compare)(Comparison&), std::vector<std::uint64_t> defaultSizes)
{
    Lesson lesson;
    lesson.id = std::move(id);
    lesson.series = {{"cpu-one-thread", Role::CpuOneThread}, {"cpu-all-threads", Role::CpuAllThreads},
        {Comparison::kernelSeries, Role::Kernel}, {Comparison::withCopiesSeries, Role::WithCopies}};
    lesson.defaultSizes = std::move(defaultSizes);
    lesson.measure = [compare](Trial& trial) {
        Comparison comparison(trial);
        compare(comparison);
    };
    return lesson;
}

// The same, but it fails where the kernel cannot run, since an exercise must not pass unchecked.
[[nodiscard]] inline Lesson exercise(void (*compare)(Comparison&), std::vector<std::uint64_t> sizes)
{
    Lesson lesson = comparisonLesson("exercise", compare, std::move(sizes));
    lesson.purpose = Purpose::Exercise;
    return lesson;
}

} // namespace bench
