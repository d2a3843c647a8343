#include "core/trace/log_entries.h"

#include "core/findings/catalogue.h"
#include "core/trace/calls.h"
#include "core/trace/kernel_names.h"
#include "kernels/tracer/log_format.h"

#include <cmath>
#include <unordered_map>

namespace warpdesk {
namespace {

constexpr quint32 mostTracedGpus = 1024;

CopyDirection directionOf(tracer::Direction direction)
{
    switch (direction) {
    case tracer::Direction::ToDevice:
        return CopyDirection::ToDevice;
    case tracer::Direction::ToHost:
        return CopyDirection::ToHost;
    case tracer::Direction::WithinDevice:
        return CopyDirection::WithinDevice;
    case tracer::Direction::BetweenDevices:
        return CopyDirection::BetweenDevices;
    case tracer::Direction::WithinHost:
        return CopyDirection::WithinHost;
    case tracer::Direction::None:
        break;
    }
    return CopyDirection::None;
}

HostMemory hostMemoryOf(tracer::Memory memory)
{
    switch (memory) {
    case tracer::Memory::Pageable:
        return HostMemory::Pageable;
    case tracer::Memory::Pinned:
        return HostMemory::Pinned;
    case tracer::Memory::Managed:
        return HostMemory::Managed;
    case tracer::Memory::None:
        break;
    }
    return HostMemory::None;
}

TimeSpan spanOf(const auto& entry)
{
    return {Nanoseconds(entry.start), Nanoseconds(entry.end)};
}

// Gives `otherwise` for an id that a damaged log has.
template <typename Enum>
Enum namedOr(const QString& id, Enum otherwise)
{
    for (const Enum value : allValues<Enum>())
        if (nameOf(value) == id)
            return value;
    return otherwise;
}

class ProcessLog {
public:
    ProcessLog(Gathered& gathered, int process)
        : m_all(gathered)
        , m_process(process)
    {
    }

    void read(QIODevice& log)
    {
        using namespace tracer;
        for (Tag tag{}; readInto(tag, log);)
            if (!takeAny<Name, Device, Context, Kernel, Transfer, Call, Addresses, Marker, Migration, Loading, Step,
                    Estimate, tracer::CostlyLine>(tag, log))
                break;
        keepEstimate();
        joinCallsToWork();
        if (const std::optional<Finding> unfinished = explainUnfinishedWork())
            m_all.unfinished << *unfinished;
    }

private:
    template <typename... Entries>
    bool takeAny(tracer::Tag tag, QIODevice& log)
    {
        const auto takeOne = [&]<typename Entry>(Entry entry) {
            if (tag != Entry::tag || !readInto(entry, log))
                return false;
            if constexpr (std::is_same_v<Entry, tracer::Name>)
                m_names[entry.id] = log.read(std::min<qint64>(entry.length & 0xFFFF, tracer::longestName));
            else
                take(entry);
            return true;
        };
        return (takeOne(Entries{}) || ...);
    }

    [[nodiscard]] QString nameOf(tracer::NameId id) const { return QString::fromUtf8(m_names.value(id)); }

    template <typename Make>
    int operationFor(const std::array<quint64, 8>& key, const Make& make)
    {
        const auto known = m_all.operations.find(key);
        if (known != m_all.operations.end())
            return known->second;
        const int index = m_all.builder.addOperation(make());
        if (index < mostOperations)
            m_all.operations.emplace(key, index);
        return index;
    }

    int threadLane(quint32 thread) { return m_all.builder.laneFor({m_process, LaneKind::Thread, 0, thread}); }

    int gpuLane(LaneKind kind, quint32 device, quint32 stream)
    {
        const auto gpu = static_cast<int>(std::min(device, mostTracedGpus - 1));
        m_all.gpus.resize(std::max<qsizetype>(m_all.gpus.size(), gpu + 1));
        return m_all.builder.laneFor({m_process, kind, gpu, stream});
    }

    // Returns the activity's index, if it was kept.
    std::optional<int> addWork(const tracer::Execution& execution, Activity activity)
    {
        if (execution.start <= 0 || execution.end < execution.start) {
            if (activity.operation < mostOperations)
                m_unfinished.emplace_back(execution.correlation, activity.operation);
            return std::nullopt;
        }
        activity.span = spanOf(execution);
        activity.lane = gpuLane(LaneKind::Stream, execution.device, execution.stream);
        const std::optional<int> index = m_all.builder.add(activity);
        if (index)
            m_work.emplace_back(execution.correlation, *index);
        return index;
    }

    void addStartUp(const char* name, TimeSpan span, quint32 thread)
    {
        const int operation = operationFor({0, qHash(QLatin1String(name))}, [name] {
            return Operation{ActivityKind::Call, name};
        });
        m_all.builder.add({.span = span, .operation = operation, .lane = threadLane(thread)});
    }

    void take(const tracer::Device& device)
    {
        if (device.id >= mostTracedGpus)
            return;
        const auto count = [](quint32 value) { return static_cast<int>(value); };
        m_all.gpus.resize(std::max<qsizetype>(m_all.gpus.size(), device.id + 1));
        m_all.gpus[device.id] = {nameOf(device.name), count(device.major), count(device.multiprocessors),
            count(device.warps), count(device.blocks), count(device.registers), count(device.sharedBytes)};
    }

    void take(const tracer::Context& context)
    {
        if (context.createdAt == 0)
            m_all.builder.markDefaultStream(m_process, context.defaultStream);
        else
            m_newContexts << context;
    }

    void take(const tracer::Kernel& kernel)
    {
        const auto [x, y, z] = kernel.block;
        const bool isInGraph = kernel.execution.graph != 0;
        const int operation
            = operationFor({1, kernel.name, x, y, z, kernel.registers, kernel.sharedBytes, isInGraph}, [&] {
                  const auto count = [](quint32 value) { return static_cast<int>(value); };
                  const QString symbol = nameOf(kernel.name);
                  return Operation{ActivityKind::Kernel, shortKernelName(symbol), isInGraph, symbol,
                      {count(kernel.block[0]), count(kernel.block[1]), count(kernel.block[2])}, count(kernel.registers),
                      count(kernel.sharedBytes)};
              });
        keepEstimate();
        m_lastLaunch = addWork(kernel.execution,
            {.span = {},
                .operation = operation,
                .gridX = static_cast<int>(kernel.grid[0]),
                .gridY = static_cast<quint16>(kernel.grid[1]),
                .gridZ = static_cast<quint16>(kernel.grid[2])});
    }

    void take(const tracer::Estimate& estimate)
    {
        const Nanoseconds low = std::clamp<Nanoseconds>(Nanoseconds(estimate.low), {}, longestTrace);
        if (estimate.unknown != 0)
            m_estimate = LaunchEstimate{.unknown = nameOf(estimate.unknown)};
        else
            m_estimate = LaunchEstimate{low, std::clamp<Nanoseconds>(Nanoseconds(estimate.high), low, longestTrace),
                namedOr(nameOf(estimate.limiter), Limiter::Launch)};
    }

    void take(const tracer::CostlyLine& line)
    {
        // JSON has no infinity, and so the Trace could not be saved with one.
        if (m_estimate && std::isfinite(line.share + line.actual + line.ideal))
            m_estimate->lines.append({nameOf(line.file), static_cast<int>(line.line),
                namedOr(nameOf(line.cost), CostCause::Arithmetic), line.share, line.actual, line.ideal});
    }

    // Gives the last kernel what has followed its entry.
    void keepEstimate()
    {
        if (const std::optional<LaunchEstimate> estimate = std::exchange(m_estimate, {}); estimate && m_lastLaunch) {
            Activity& launch = m_all.builder.at(*m_lastLaunch);
            launch.detail = m_all.estimates.add(*estimate, launch);
        }
    }

    void take(const tracer::Transfer& transfer)
    {
        const bool isInGraph = transfer.execution.graph != 0;
        const CopyDirection direction = directionOf(transfer.direction);
        const HostMemory memory = hostMemoryOf(transfer.hostMemory);
        const ActivityKind kind = direction == CopyDirection::None ? ActivityKind::Memset : ActivityKind::Copy;
        const int operation
            = operationFor({2, static_cast<quint64>(direction), static_cast<quint64>(memory), isInGraph}, [&] {
                  return Operation{.kind = kind,
                      .name = kind == ActivityKind::Copy ? warpdesk::nameOf(direction) : warpdesk::nameOf(kind),
                      .isInGraph = isInGraph,
                      .direction = direction,
                      .hostMemory = memory};
              });
        addWork(transfer.execution, {{}, static_cast<qint64>(transfer.bytes), operation});
    }

    void take(const tracer::Call& call)
    {
        if (call.start <= 0 || call.end < call.start) // it had not returned
            return;
        const int operation = operationFor({3, call.name, call.error},
            [&] { return Operation{.name = plainCallName(nameOf(call.name)), .error = static_cast<int>(call.error)}; });
        if (const auto index = m_all.builder.add({spanOf(call), 0, operation, threadLane(call.thread)}))
            m_calls.emplace_back(call.correlation, *index);
        // CUDA makes a context within whichever call first needs one.
        m_newContexts.removeIf([&](const tracer::Context& context) {
            const bool isWithin
                = context.thread == call.thread && context.createdAt >= call.start && context.createdAt <= call.end;
            if (isWithin)
                addStartUp(createContextName, {Nanoseconds(call.start), Nanoseconds(context.createdAt)}, call.thread);
            return isWithin;
        });
    }

    void take(const tracer::Addresses& addresses) { m_addresses.push_back(addresses); }

    void take(const tracer::Marker& marker)
    {
        const Nanoseconds time(marker.time);
        // Another thread may end a range, and its records may come first.
        if (marker.name == 0) {
            m_rangeEnds.emplace_back(marker.range, time);
            return;
        }
        const int operation = operationFor({4, marker.name}, [&] {
            return Operation{ActivityKind::Range, nameOf(marker.name)};
        });
        if (const auto index = m_all.builder.add({{time, time}, 0, operation, threadLane(marker.thread)})) {
            m_all.builder.at(*index).span.end = Nanoseconds::max(); // unless it turns out to have ended
            m_ranges.emplace_back(marker.range, *index);
        }
    }

    void take(const tracer::Migration& migration)
    {
        const CopyDirection direction = directionOf(migration.direction);
        const int operation = operationFor({5, static_cast<quint64>(direction), migration.wasAskedFor}, [&] {
            const ActivityKind kind
                = direction == CopyDirection::None ? ActivityKind::PageFault : ActivityKind::Migration;
            return Operation{.kind = kind,
                .name = kind == ActivityKind::Migration ? warpdesk::nameOf(direction) : warpdesk::nameOf(kind),
                .direction = direction,
                .isPrefetch = migration.wasAskedFor != 0};
        });
        if (migration.start > 0)
            m_all.builder.add({spanOf(migration), static_cast<qint64>(migration.bytes), operation,
                gpuLane(LaneKind::ManagedMemory, migration.device, 0)});
    }

    void take(const tracer::Loading& loading)
    {
        using enum tracer::Loading::What;
        const char* name = loading.what == Kernels ? loadKernelName : compilePtxName;
        if (loading.start > 0)
            addStartUp(loading.what == Driver ? startDriverName : name, spanOf(loading), loading.thread);
    }

    void take(const tracer::Step& step) { m_all.steps.append({nameOf(step.series), spanOf(step)}); }

    // Returns the item of a sorted list that has this key, or null.
    template <typename Item, typename KeyOf>
    static const Item* itemWith(const std::vector<Item>& items, quint64 key, KeyOf keyOf)
    {
        const auto found = std::ranges::lower_bound(items, key, {}, keyOf);
        return found != items.end() && std::invoke(keyOf, *found) == key ? &*found : nullptr;
    }

    void joinCallsToWork()
    {
        std::ranges::sort(m_calls);
        std::ranges::sort(m_ranges);
        std::ranges::stable_sort(m_addresses, {}, &tracer::Addresses::correlation);
        for (const auto& [range, time] : m_rangeEnds)
            if (const Numbered* start = itemWith(m_ranges, range, &Numbered::first))
                m_all.builder.at(start->second).span.end = time;
        std::unordered_map<quint64, int> buffers;
        for (const auto& [correlation, index] : m_work) {
            Activity& work = m_all.builder.at(index);
            if (const Numbered* call = itemWith(m_calls, correlation, &Numbered::first))
                work.cause = call->second;
            const Operation& operation = m_all.builder.operationOf(index);
            const auto* addresses = operation.crossesLink()
                ? itemWith(m_addresses, correlation, &tracer::Addresses::correlation)
                : nullptr;
            if (addresses == nullptr)
                continue;
            int& buffer
                = buffers[operation.direction == CopyDirection::ToHost ? addresses->destination : addresses->source];
            work.detail = buffer = buffer != 0 ? buffer : ++m_all.buffers;
        }
    }

    // A kernel's fault takes with it the times of all the work that CUPTI had not yet handed over.
    std::optional<Finding> explainUnfinishedWork()
    {
        const TraceBuilder& builder = m_all.builder;
        const auto errorOf = [&](const Numbered& call) { return builder.operationOf(call.second).error; };
        std::erase_if(m_unfinished, [&](const Numbered& work) { // a launch that was refused never began
            const Numbered* call = itemWith(m_calls, work.first, &Numbered::first);
            return call != nullptr && isFailure(errorOf(*call)) && !isKernelFault(errorOf(*call));
        });
        if (m_unfinished.empty())
            return std::nullopt;
        std::ranges::sort(m_unfinished);
        const auto fault = std::ranges::find_if(m_calls, isKernelFault, errorOf);
        QString name;
        for (const auto& [correlation, index] : m_unfinished)
            if (builder.operation(index).kind == ActivityKind::Kernel
                && (name.isEmpty() || (fault != m_calls.end() && correlation < fault->first)))
                name = builder.operation(index).name;
        const QString count = QString::number(m_unfinished.size());
        if (fault != m_calls.end() && !name.isEmpty())
            return makeFinding(FindingId::TraceKernelFailed, {name, count, errorLabel(errorOf(*fault))});
        const Operation& first = builder.operation(m_unfinished.front().second);
        const QString transfer = first.kind == ActivityKind::Copy ? "cudaMemcpy" : "cudaMemset";
        return makeFinding(FindingId::TraceWorkUnfinished, {name.isEmpty() ? transfer : name, count});
    }

    using Numbered = std::pair<quint64, int>; // CUPTI's number for an activity, and its index

    Gathered& m_all;
    int m_process;
    QHash<tracer::NameId, QByteArray> m_names;
    QList<tracer::Context> m_newContexts;
    std::optional<int> m_lastLaunch;
    std::optional<LaunchEstimate> m_estimate;
    std::vector<Numbered> m_calls;
    std::vector<Numbered> m_work;
    std::vector<Numbered> m_unfinished; // each with the index of its Operation
    std::vector<Numbered> m_ranges;
    std::vector<std::pair<quint64, Nanoseconds>> m_rangeEnds;
    std::vector<tracer::Addresses> m_addresses;
};

} // namespace

void gatherEntries(Gathered& gathered, int process, QIODevice& log)
{
    ProcessLog(gathered, process).read(log);
}

} // namespace warpdesk
