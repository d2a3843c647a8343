// The bottlenecks in the grids and blocks of a program's own kernels.

#include "core/trace/evidence.h"
#include "core/trace/kernel_names.h"
#include "core/trace/launch_shape.h"

#include <map>

namespace warpdesk {
namespace {

using namespace std::chrono_literals;

constexpr Nanoseconds shortestKernel = 3us; // no shape would make a launch much shorter than this
constexpr Nanoseconds leastKernelTime = 50us;
constexpr double leastShareOfKernels = 0.05;
constexpr double fullEnough = 0.5;
constexpr int warpsToFillMultiprocessor = 4; // one for each scheduler
constexpr double lowOccupancy = 0.25;
constexpr double enoughOccupancy = 0.5;
constexpr qsizetype mostKernelsNamed = 3;

// The launches of one kernel that share one fault.
struct Fault {
    Nanoseconds time{};
    Seconds saving{};
    int example = 0; // the one that could save the most
    Seconds largestSaving{-1};
};

class Faults {
public:
    explicit Faults(const Trace& trace)
        : m_trace(trace)
    {
    }

    // `used` is the share of the launch's time that it would need without the fault.
    void add(int index, double used)
    {
        const Activity& launch = m_trace.activities[index];
        const Seconds saving = (launch.span.length() - shortestKernel) * (1 - used);
        Fault& fault = m_faults[m_trace.operationOf(launch).name];
        fault.time += launch.span.length();
        fault.saving += saving;
        if (saving > fault.largestSaving) {
            fault.largestSaving = saving;
            fault.example = index;
        }
    }

    [[nodiscard]] QList<Fault> worst(Nanoseconds allKernels) const
    {
        QList<Fault> faults;
        for (const auto& [name, fault] : m_faults)
            if (fault.time >= leastKernelTime && fault.time >= leastShareOfKernels * allKernels)
                faults << fault;
        std::ranges::sort(faults, std::greater(), &Fault::saving);
        return faults.mid(0, mostKernelsNamed);
    }

private:
    const Trace& m_trace;
    std::map<QString, Fault> m_faults;
};

// Kernels that keep their data in registers do well at a quarter, whereas tiny blocks gain nothing in return.
bool isLow(const Residence& residence)
{
    if (residence.limit == ResidencyLimit::Blocks)
        return residence.occupancy <= enoughOccupancy;
    return residence.limit == ResidencyLimit::Registers ? residence.occupancy < lowOccupancy
                                                        : residence.occupancy <= lowOccupancy;
}

FindingId occupancyFinding(ResidencyLimit limit)
{
    if (limit == ResidencyLimit::Registers)
        return FindingId::LowOccupancyRegisters;
    return limit == ResidencyLimit::SharedMemory ? FindingId::LowOccupancySharedMemory : FindingId::LowOccupancyBlocks;
}

} // namespace

QList<Bottleneck> bottlenecksInKernels(const Evidence& evidence)
{
    const Trace& trace = evidence.trace;
    QList<bool> isOwnKernel;
    for (const Operation& operation : trace.operations)
        isOwnKernel << (operation.kind == ActivityKind::Kernel && !isLibraryKernel(operation.symbol));

    Faults smallGrids(trace);
    Faults partialWarps(trace);
    Faults lowOccupancies(trace);
    for (int index = 0; index < trace.activities.size(); ++index) {
        const Activity& launch = trace.activities[index];
        if (!isOwnKernel[launch.operation] || launch.span.length() <= 2 * shortestKernel)
            continue;
        const Operation& kernel = trace.operationOf(launch);
        const int warps = warpsIn(kernel.block);
        if (kernel.block.count() % threadsInWarp != 0)
            partialWarps.add(index, static_cast<double>(kernel.block.count()) / (warps * threadsInWarp));
        const TracedGpu& gpu = trace.gpuOf(launch);
        const std::optional<Residence> residence = residenceOf(kernel, gpu);
        if (!residence)
            continue;
        const double blocksEach = static_cast<double>(launch.grid().count()) / std::max(gpu.multiprocessors, 1);
        const double filled = blocksEach * std::min(1.0, static_cast<double>(warps) / warpsToFillMultiprocessor);
        if (filled <= fullEnough && evidence.isAlone[index])
            smallGrids.add(index, filled);
        if (isLow(*residence) && blocksEach > residence->blocks)
            lowOccupancies.add(
                index, residence->occupancy / (residence->limit == ResidencyLimit::Blocks ? 1 : enoughOccupancy));
    }

    QList<Bottleneck> found;
    const auto report = [&](const Faults& faults, const auto& idFor) {
        for (const Fault& fault : faults.worst(evidence.spent[TimeUse::Kernels])) {
            const Activity& launch = trace.activities[fault.example];
            const Operation& kernel = trace.operationOf(launch);
            const Residence residence = residenceOf(kernel, trace.gpuOf(launch)).value_or(Residence());
            const auto number = [](qint64 value) { return QString::number(value); };
            found << makeBottleneck(idFor(residence), std::chrono::round<Nanoseconds>(fault.saving),
                {kernel.name, number(launch.grid().count()), number(kernel.block.count()),
                    number(trace.gpuOf(launch).multiprocessors), number(warpsIn(kernel.block) * qint64{threadsInWarp}),
                    argumentOf(residence.occupancy), number(kernel.registers), number(kernel.sharedBytes)},
                fault.example);
        }
    };
    report(smallGrids, [](const Residence&) { return FindingId::GridTooSmall; });
    report(partialWarps, [](const Residence&) { return FindingId::PartialWarps; });
    report(lowOccupancies, [](const Residence& residence) { return occupancyFinding(residence.limit); });
    return found;
}

} // namespace warpdesk
