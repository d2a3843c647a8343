#pragma once

#include "core/base/json.h"

#include <QStringList>
#include <QVersionNumber>

#include <algorithm>
#include <array>

// What a bench program says about itself. kernels/harness/lesson.h is the other side.
namespace warpdesk {

enum class Role { CpuOneThread, CpuAllThreads, Kernel, WithCopies, Peer, Transfer, Stopwatch, Launch };
constexpr auto namesOf(Role /*tag*/)
{
    return std::array{
        "cpu-one-thread", "cpu-all-threads", "kernel", "with-copies", "peer", "transfer", "stopwatch", "launch"};
}

[[nodiscard]] constexpr bool isCpu(Role role)
{
    return role == Role::CpuOneThread || role == Role::CpuAllThreads;
}

enum class SizeUnit { Elements, Microseconds };
constexpr auto namesOf(SizeUnit /*tag*/)
{
    return std::array{"elements", "microseconds"};
}

enum class CachePolicy { Cold, Unused };
constexpr auto namesOf(CachePolicy /*tag*/)
{
    return std::array{"cold", "unused"};
}

struct Series {
    QString id;
    Role role = Role::Kernel;
    QString sourceFile;
    bool shownAtFirst = true;

    static void fields(auto& self, auto&& field)
    {
        field("id", self.id);
        field("role", self.role);
        field("sourceFile", self.sourceFile);
        field("shownAtFirst", self.shownAtFirst);
    }
};

struct Lesson {
    QString id;
    QList<Series> series;
    SizeUnit sizeUnit = SizeUnit::Elements;
    CachePolicy caches = CachePolicy::Cold;
    QList<qint64> defaultSizes;
    qint64 maximumSize = 0;
    int defaultBlockSize = 0; // 0 when there is none to choose

    [[nodiscard]] bool has(Role role) const { return std::ranges::find(series, role, &Series::role) != series.end(); }

    static void fields(auto& self, auto&& field)
    {
        field("id", self.id);
        field("series", self.series);
        field("sizeUnit", self.sizeUnit);
        field("caches", self.caches);
        field("defaultSizes", self.defaultSizes);
        field("maximumSize", self.maximumSize);
        field("defaultBlockSize", self.defaultBlockSize);
    }
};

struct Program {
    QVersionNumber cudaVersion; // null if built without a toolkit
    bool deviceDebug = false; // -G, as the compiler saw it
    QStringList flags;
    int cpuThreads = 0;
    bool emulated = false;

    static void fields(auto& self, auto&& field)
    {
        field("cudaVersion", self.cudaVersion);
        field("deviceDebug", self.deviceDebug);
        field("flags", self.flags);
        field("cpuThreads", self.cpuThreads);
        field("emulated", self.emulated, json::WhenSet{});
    }
};

} // namespace warpdesk
