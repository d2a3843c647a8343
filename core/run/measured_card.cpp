#include "core/run/measured_card.h"

#include "core/base/tr.h"
#include "core/run/lesson_text.h"
#include "core/run/speed_test.h"

#include <QRegularExpression>

#include <cmath>

namespace warpdesk {
namespace {

// Further digits would only be noise, in a file that people read.
double toFourDigits(double number)
{
    return QString::number(number, 'g', 4).toDouble();
}

// A speed test's points as rates. A point's `operations` count whatever it measures, such as loads or launches.
class SpeedRates {
public:
    explicit SpeedRates(const Run& run)
        : m_run(run)
    {
    }

    [[nodiscard]] bool has(const QString& series) const
    {
        const auto point = std::ranges::find(m_run.points, series, &Point::series);
        return point != m_run.points.end() && point->isPlottable();
    }

    [[nodiscard]] double perSecond(const QString& series) const
    {
        if (!has(series))
            throw InputError(Tr::tr("No card can be made, since the speed test has no result for “%1”.")
                                 .arg(seriesText(speedTestId, {series, Role::Kernel, {}}).label));
        const Point& point = *std::ranges::find(m_run.points, series, &Point::series);
        return static_cast<double>(point.bytesMoved > 0 ? point.bytesMoved : point.operations)
            / point.timing->median.count();
    }

    [[nodiscard]] double rate(const QString& series) const { return toFourDigits(perSecond(series)); }
    [[nodiscard]] double secondsEach(const QString& series) const { return toFourDigits(1 / perSecond(series)); }
    [[nodiscard]] double cyclesEach(const QString& series) const
    {
        return toFourDigits(perSecond("clock") / perSecond(series));
    }

    // The rate of a copy to the GPU and back.
    [[nodiscard]] double rateBothWays(const QString& memory) const
    {
        return toFourDigits(2 / (1 / perSecond(memory + "-up") + 1 / perSecond(memory + "-down")));
    }

    // For a chip whose lanes are not published: the power of two that is nearest to its rate of multiply-adds.
    [[nodiscard]] int lanes(std::optional<int> published, const QString& series, int multiprocessors) const
    {
        if (published)
            return *published;
        const double measured = perSecond(series) / 2 / perSecond("clock") / multiprocessors;
        return 1 << std::lround(std::log2(std::clamp(measured, 1.0, 4096.0)));
    }

private:
    const Run& m_run;
};

// CUDA gives only the part that can be shared memory. Since Volta, the whole has been 28 to 32 KiB more.
qint64 unifiedL1Bytes(qint64 sharedBytes)
{
    constexpr qint64 step = 32 << 10;
    constexpr qint64 leastCache = 28 << 10;
    return (sharedBytes + leastCache + step - 1) / step * step;
}

void describeChip(Card& card, const Gpu& gpu, const SpeedRates& rates)
{
    using enum GpuAttributes::Id;
    card.architecture = gpu.capability.number();
    card.multiprocessors = std::max(gpu.attributes[Multiprocessors].value_or(0), 1);
    card.memoryBytes = gpu.memoryBytes;
    card.l2Bytes = gpu.attributes[L2CacheBytes].value_or(0);
    card.l1Bytes = unifiedL1Bytes(gpu.attributes[SharedBytesPerMultiprocessor].value_or(0));
    card.l1BytesPerCycle = card.architecture == 75 ? 64 : 128;
    const Chip chip = findChip(gpu.capability).value_or(Chip{});
    card.floatLanes = rates.lanes(chip.fp32Lanes, "fp32", card.multiprocessors);
    card.integerLanes = rates.lanes(chip.int32Lanes, "int32", card.multiprocessors);
    card.doubleLanes = rates.lanes(chip.fp64Lanes, "fp64", card.multiprocessors);
    card.specialLanes = card.architecture < 70 ? card.floatLanes / 4 : 16;
}

void describeSpeeds(Card& card, const SpeedRates& rates)
{
    card.clockHertz = rates.rate("clock");
    card.memoryBytesPerSecond = rates.rate("device-copy");
    card.l2BytesPerSecond = rates.rate("l2-read");
    card.memoryLatencyCycles = rates.cyclesEach("memory-latency");
    card.l2LatencyCycles = rates.cyclesEach("l2-latency");
    card.l1LatencyCycles = rates.cyclesEach("l1-latency");
    card.sharedLatencyCycles = rates.cyclesEach("shared-latency");
    card.doubleLatencyCycles = rates.cyclesEach("fp64-latency");
    card.tensorOperationsPerSecond = card.architecture < 70 ? 0 : rates.rate("tensor");
    card.contendedAtomicSeconds = rates.secondsEach("contended-atomics");
    card.atomicSectorsPerSecond = rates.rate("scattered-atomics");
    card.emptyKernelSeconds = rates.secondsEach("empty-kernel");
    card.launchCallSeconds = rates.secondsEach("launch-call");
    card.blockStartSeconds = rates.secondsEach("block-start");
    card.pinnedBytesPerSecond = rates.rateBothWays("pinned");
    card.pageableBytesPerSecond = rates.rateBothWays("pageable");
    card.copySeconds = rates.secondsEach("tiny-copy");
    // Where a kernel cannot fetch pages by faults, as on Windows, the driver copies them for it.
    card.managedBytesPerSecond = rates.rate(rates.has("managed-up") ? "managed-up" : "pageable-up");
}

} // namespace

Card measuredCard(const Run& speedTest)
{
    const Gpu* gpu = speedTest.gpu();
    const bool isReal = speedTest.origin == Origin::Measured || speedTest.origin == Origin::Recorded;
    if (gpu == nullptr || !isReal || speedTest.outcome != Outcome::Completed)
        throw InputError(Tr::tr("A card can be made only from a speed test that has finished on a real GPU."));
    Card card;
    card.id = cardIdOf(*gpu);
    card.name = gpu->name;
    card.basis = CardBasis::Measured;
    const SpeedRates rates(speedTest);
    describeChip(card, *gpu, rates);
    describeSpeeds(card, rates);
    return Card::fromJson(json::write(card)); // so that no file is written that could not be read
}

QString cardIdOf(const Gpu& gpu)
{
    static const QRegularExpression separators("[^a-z0-9]+");
    return gpu.name.toLower().split(separators, Qt::SkipEmptyParts).join('-');
}

} // namespace warpdesk
