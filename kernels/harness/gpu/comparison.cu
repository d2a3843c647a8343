// SPDX-License-Identifier: MIT
// What needs no template is kept out of the headers, which are compiled again after each edit of a kernel.
#include "harness/gpu/comparison.cuh"

namespace bench {

std::optional<std::size_t> firstDifference(const void* a, const void* b, std::size_t bytes)
{
    if (bytes == 0 || std::memcmp(a, b, bytes) == 0)
        return std::nullopt;
    const auto* first = static_cast<const unsigned char*>(a);
    return std::mismatch(first, first + bytes, static_cast<const unsigned char*>(b)).first - first;
}

std::optional<std::size_t> firstDifferenceFrom(const unsigned char* onGpu, const void* onHost, std::size_t bytes)
{
    std::vector<unsigned char> piece(std::min<std::size_t>(bytes, 4U << 20U));
    for (std::size_t done = 0; done < bytes; done += piece.size()) {
        const std::size_t length = std::min(piece.size(), bytes - done);
        CUDA_CHECK(cudaMemcpy(piece.data(), onGpu + done, length, cudaMemcpyDeviceToHost));
        if (const auto offset = firstDifference(piece.data(), static_cast<const char*>(onHost) + done, length))
            return done + *offset;
    }
    return std::nullopt;
}

Comparison::Comparison(Trial& trial, Data data)
    : m_trial(trial)
    , m_data(data)
    , m_check(trial.size())
{
}

void Comparison::measure(Trial& trial, void (*compare)(Comparison&), bool isFirstSize)
{
    constexpr double cheapBytes = 4 << 20;
    bool triesNarrow = false;
    bool triesHalves = false;
    {
        Comparison timed(trial, Data::Random);
        compare(timed);
        triesNarrow = timed.m_usedGpu && (isFirstSize || timed.m_demand.gpuBytes <= cheapBytes);
        triesHalves = timed.m_usedGpu && timed.m_check.mayHideTerm();
    }
    Trial checking = trial.checkingOnly();
    const auto checkOn = [&](Data data) {
        Comparison untimed(checking, data);
        compare(untimed);
    };
    if (triesNarrow)
        verifyRepeat([&] { checkOn(Data::Narrow); });
    if (triesHalves)
        checkOn(Data::Halves);
}

void Comparison::run(std::size_t items, const CpuSide& onCpu, const Action& onGpu)
{
    const Action onOneThread = [&] { onCpu(0, items); };
    reportWorking("cpu-one-thread", {size(), blockSize()});
    m_check.findExpected(onOneThread);
    if (m_data == Data::Random) {
        reportWorking("cpu-one-thread", {size(), blockSize()});
        m_check.requireComplete(onOneThread);
        CpuTimer clock;
        measureSeries("cpu-one-thread", Side::Host, clock, {onOneThread});
        if (items > 1)
            measureSeries("cpu-all-threads", Side::Host, clock, {[&] { parallelFor(items, onCpu); }});
    } else if (m_check.expectsNan() || (m_data == Data::Halves && !m_check.keepExactOutputs())) {
        return; // this data does not suit the work
    }
    if (m_trial.usesGpu() && fitsDevice(size(), {0, m_demand.gpuBytes}))
        runOnGpu(onGpu);
}

void Comparison::measureSeries(const char* series, Side side, Timer& timer, const Work& work, bool variesRubbish)
{
    m_check.watch(series, side);
    Step step{series, timer, m_check, work, m_demand.gpuBytes};
    if (variesRubbish)
        step.furtherChecks = [&] { m_check.verifyOverOtherRubbish(step); };
    m_trial.measure({step});
}

void Comparison::runOnGpu(const Action& onGpu)
{
    m_usedGpu = true;
    m_check.allocateOnGpu();
    m_check.uploadInputs();
    KernelTimer events;
    if (m_data != Data::Random)
        return measureSeries(kernelSeries, Side::Device, events, {onGpu});

    bool isFirstCall = true;
    const Action launch = [&] {
        if (!std::exchange(isFirstCall, false))
            onGpu();
        else if (!startsGpuWork(onGpu))
            throw WrongResult({"nothing-launched", {std::to_string(size())}});
    };
    measureSeries(kernelSeries, Side::Device, events, {launch}, true);
    RoundTripTimer hostClock;
    measureSeries(withCopiesSeries, Side::Device, hostClock,
        {onGpu, [this] { m_check.uploadInputs(); }, [this] { m_check.downloadOutputs(); }});
}

void Comparison::reserve(double bytes, int hostCopies)
{
    m_demand.hostBytes += hostCopies * bytes;
    m_demand.gpuBytes += bytes;
    if (m_demand.hostBytes > m_spareHostBytes)
        throw Unavailable(memoryShortage("host-memory-short", size(), m_demand.hostBytes, m_spareHostBytes));
}

Lesson comparisonLesson(std::string id, void (*compare)(Comparison&), std::vector<std::uint64_t> defaultSizes)
{
    Lesson lesson;
    lesson.id = std::move(id);
    lesson.series = {{"cpu-one-thread", Role::CpuOneThread}, {"cpu-all-threads", Role::CpuAllThreads},
        {Comparison::kernelSeries, Role::Kernel}, {Comparison::withCopiesSeries, Role::WithCopies}};
    lesson.defaultSizes = std::move(defaultSizes);
    lesson.measure = [compare, isFirstSize = true](Trial& trial) mutable {
        Comparison::measure(trial, compare, std::exchange(isFirstSize, false));
    };
    return lesson;
}

Lesson exercise(void (*compare)(Comparison&), std::vector<std::uint64_t> sizes)
{
    Lesson lesson = comparisonLesson("exercise", compare, std::move(sizes));
    lesson.purpose = Purpose::Exercise;
    return lesson;
}

} // namespace bench
