// SPDX-License-Identifier: MIT
#pragma once

#include "harness/cpu_timer.h"
#include "harness/gpu/device_check.cuh"
#include "harness/gpu/gpu_timers.cuh"
#include "harness/memory.h"
#include "harness/random.h"
#include "harness/trial.h"

// The short way to put one kernel on a plot: say what the arrays are, and how to call the CPU and the GPU.
namespace bench {

class BufferBase {
public:
    virtual ~BufferBase() = default;
    virtual void allocateOnGpu() = 0;
    virtual void upload() = 0;
};

// An array in host memory, and its twin on the GPU.
template <typename T>
class Buffer : public BufferBase {
public:
    explicit Buffer(std::size_t size)
        : m_host(size)
    {
    }

    [[nodiscard]] T* host() { return m_host.data(); }
    // Null until Comparison::run calls the GPU's side.
    [[nodiscard]] T* device() const { return m_device ? m_device->data() : nullptr; }
    [[nodiscard]] std::size_t size() const { return m_host.size(); }

private:
    friend class Comparison;

    void allocateOnGpu() override { m_device.emplace(size()); }
    void upload() override { m_device->upload(m_host); }

    HostArray<T> m_host;
    std::optional<DeviceArray<T>> m_device;
};

template <typename T>
class Output final : public Buffer<T> {
public:
    Output(std::size_t size, Tolerance tolerance)
        : Buffer<T>(size)
        , m_expected(size)
        , m_tolerance(tolerance)
    {
    }

private:
    friend class Comparison;

    HostArray<T> m_expected;
    Tolerance m_tolerance;
};

class Comparison {
public:
    // Works out the output's elements from `begin` up to `end`.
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

    // Of float, double, or 8-, 32- or 64-bit integers. It starts as rubbish, so clear it first to add into it.
    template <typename T>
    [[nodiscard]] Output<T>& output(std::size_t count, Tolerance tolerance = {})
    {
        reserve(static_cast<double>(count) * sizeof(T), 2);
        auto buffer = std::make_shared<Output<T>>(count, tolerance);
        m_outputs.push_back(buffer);
        return *buffer;
    }

    // Takes the answer of `onCpu` as right, checks `result` against it, and times both sides. Each is called many
    // times, so neither may change an input.
    template <typename T>
    void run(Output<T>& result, const CpuSide& onCpu, const Action& onGpu)
    {
        HostCheck<T> onHost(result.m_host, result.m_expected, result.m_tolerance);
        onHost.poison();
        onCpu(0, result.size());
        std::copy_n(result.host(), result.size(), result.m_expected.data());

        const double bytes = m_demand.gpuBytes;
        CpuTimer cpuClock;
        m_trial.measure({{"cpu-one-thread", cpuClock, onHost, {[&] { onCpu(0, result.size()); }}, bytes}});
        m_trial.measure({{"cpu-all-threads", cpuClock, onHost, {[&] { parallelFor(result.size(), onCpu); }}, bytes}});
        if (!m_trial.usesGpu() || !fitsDevice(size(), {0, bytes}))
            return;

        for (const auto* buffers : {&m_inputs, &m_outputs})
            for (const auto& buffer : *buffers)
                buffer->allocateOnGpu();
        const Action upload = [this] {
            for (const auto& buffer : m_inputs)
                buffer->upload();
        };
        const Action download = [&] { result.m_device->download(result.m_host); };
        upload();
        KernelTimer events;
        DeviceCheck<T> onDevice(*result.m_device, result.m_host, result.m_expected, result.m_tolerance);
        m_trial.measure({{kernelSeries, events, onDevice, {onGpu}, bytes}});
        RoundTripTimer hostClock;
        RoundTripCheck<T> backOnHost({&*result.m_device}, result.m_host, result.m_expected, result.m_tolerance);
        m_trial.measure({{withCopiesSeries, hostClock, backOnHost, {onGpu, upload, download}, bytes}});
    }

private:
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
    std::vector<std::shared_ptr<BufferBase>> m_inputs;
    std::vector<std::shared_ptr<BufferBase>> m_outputs;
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

} // namespace bench
