#pragma once

#include "core/base/locations.h"
#include "core/trace/trace_builder.h"
#include "core/trace/trace_file.h"
#include "tests/support/support.h"

#include <QRandomGenerator>

namespace warpdesk::test {

// Children see a GPU, and are traced through support/fake_cupti.cpp, for as long as this lives.
class FakeCupti {
public:
    explicit FakeCupti(const QString& mode = {})
        : m_mode("FAKE_CUPTI", mode)
    {
    }

    [[nodiscard]] static QString library() { return installedPath("tests/fake-cupti/libcupti.so.13"); }
    // samples/tracer/pretend.cu, built.
    [[nodiscard]] static QString program() { return installedPath("tests/pretend"); }

private:
    FakeDriver m_driver{"ready"};
    ScopedVariable m_library{"WARPDESK_TRACE_CUPTI", library()};
    ScopedVariable m_mode;
};

// The programs in samples/bottlenecks/, each named after the Finding that it shows.
[[nodiscard]] inline QStringList bottleneckPrograms()
{
    QStringList names;
    for (const QFileInfo& file : QDir(installedPath("tests/samples/bottlenecks")).entryInfoList({"*.cu"}))
        names << file.baseName();
    return names;
}

// What one of them did on an H100.
[[nodiscard]] inline QString recordedTwin(const QString& name, bool isMended)
{
    return installedPath("tests/samples/bottlenecks/" + name + (isMended ? "-mended.json" : ".json"));
}

// A Trace to write by hand, on a GPU like an H100. Times are in microseconds.
class MadeUpTrace {
public:
    [[nodiscard]] static Operation kernel(const QString& name, int threads = 256, int registers = 32, int shared = 0)
    {
        return {ActivityKind::Kernel, name, false, name, {threads, 1, 1}, registers, shared};
    }

    [[nodiscard]] static Operation copy(CopyDirection direction, HostMemory memory)
    {
        return {.kind = ActivityKind::Copy, .name = nameOf(direction), .direction = direction, .hostMemory = memory};
    }

    int call(const QString& name, double start, double length, int error = 0)
    {
        return add({.name = name, .error = error}, {.span = spanOf(start, length)}, {1, LaneKind::Thread, 0, 0});
    }

    void range(const QString& name, double start, double length)
    {
        add({ActivityKind::Range, name}, {.span = spanOf(start, length)}, {1, LaneKind::Thread, 0, 0});
    }

    // Stream 0 is the default one.
    void work(
        const Operation& operation, double start, double length, Activity details = {}, quint32 stream = 0, int gpu = 0)
    {
        details.span = spanOf(start, length);
        if (operation.kind == ActivityKind::Kernel) {
            details.gridX = details.gridX > 0 ? details.gridX : 10'000;
            details.gridY = details.gridZ = 1;
        }
        add(operation, details, {1, LaneKind::Stream, gpu, stream});
    }

    [[nodiscard]] Trace finish(std::optional<double> length = {})
    {
        m_builder.markDefaultStream(1, 0);
        Trace trace = m_builder.finish({{}, length ? spanOf(0, *length).end : m_builder.lastEnd()});
        trace.program = "made-up";
        trace.gpus.fill({"Made-up H100", 9, 132, 64, 32, 65'536, 233'472}, 2);
        return trace;
    }

private:
    [[nodiscard]] static TimeSpan spanOf(double start, double length)
    {
        return {Nanoseconds(qRound64(1000 * start)), Nanoseconds(qRound64(1000 * (start + length)))};
    }

    int add(const Operation& operation, Activity activity, const TraceBuilder::LaneKey& lane)
    {
        const auto key = std::tuple(operation.kind, operation.name, operation.error, operation.hostMemory,
            operation.block.x, operation.registers, operation.sharedBytes);
        if (!m_operations.contains(key))
            m_operations[key] = m_builder.addOperation(operation);
        activity.operation = m_operations[key];
        activity.lane = m_builder.laneFor(lane);
        return m_builder.add(activity).value_or(Activity::none);
    }

    TraceBuilder m_builder;
    std::map<std::tuple<ActivityKind, QString, int, HostMemory, int, int, int>, int> m_operations;
};

// Launches of 40 kernels on four streams, at uneven times. It has twice as many activities as launches.
[[nodiscard]] inline Trace traceOfLaunches(int launches)
{
    QRandomGenerator random(1);
    QList<Operation> kernels;
    for (int number = 0; number < 40; ++number)
        kernels << MadeUpTrace::kernel(QString("kernel%1").arg(number));
    MadeUpTrace trace;
    double time = 0;
    for (int done = 0; done < launches; ++done) {
        const int call = trace.call("cudaLaunchKernel", time, 3 + random.bounded(2.0));
        trace.work(kernels[random.bounded(40)], time + 6 + random.bounded(1.0), 1 + random.bounded(15.0),
            {.span = {}, .cause = call, .gridX = 1 + random.bounded(5000)}, 1 + done % 4);
        time += 5 + random.bounded(3.0);
    }
    return trace.finish();
}

} // namespace warpdesk::test
