#include "core/trace/evidence.h"

#include "core/findings/catalogue.h"

namespace warpdesk {
namespace {

using namespace std::chrono_literals;

constexpr double usableShareOfLink = 0.8; // the rest goes on the packets' headers
constexpr double smallestShareSaved = 0.05;
constexpr Nanoseconds smallestSaving = 100us;

} // namespace

Evidence::Evidence(const Trace& traced, const QList<CallRole>& callRoles, const TimeSpent& timeSpent)
    : trace(traced)
    , roles(callRoles)
    , spent(timeSpent)
    , previousCall(trace.activities.size(), Activity::none)
    , idleBefore(trace.activities.size())
    , isAlone(trace.activities.size())
{
    std::vector<int> lastCall(trace.lanes.size(), Activity::none);
    std::vector<int> lastToEnd(trace.gpus.size(), Activity::none);
    for (int index = 0; index < trace.activities.size(); ++index) {
        const Activity& activity = trace.activities[index];
        const ActivityKind kind = trace.operationOf(activity).kind;
        const CallRole role = roles[activity.operation];
        if (kind == ActivityKind::Kernel || role == CallRole::StartUp)
            m_hidden.add(activity.span);
        if (role != CallRole::Other && role != CallRole::StartUp)
            previousCall[index] = std::exchange(lastCall[activity.lane], index);
        if (kind != ActivityKind::Kernel && kind != ActivityKind::Copy && kind != ActivityKind::Memset)
            continue;
        int& last = lastToEnd[trace.lanes[activity.lane].gpu];
        const Nanoseconds busyUntil = last == Activity::none ? 0ns : trace.activities[last].span.end;
        idleBefore[index] = std::max(activity.span.start - busyUntil, 0ns);
        isAlone[index] = activity.span.start >= busyUntil;
        if (!isAlone[index])
            isAlone[last] = false;
        if (activity.span.end >= busyUntil)
            last = index;
    }
    for (const Gpu& gpu : trace.machine.gpus)
        if (const std::optional<double> peak = gpu.peakLinkBytesPerSecond())
            m_pinnedBytesPerSecond = std::min(usableShareOfLink * *peak, m_pinnedBytesPerSecond.value_or(*peak));
    if (trace.card)
        m_pinnedBytesPerSecond = trace.card->pinnedBytesPerSecond;
}

CallRole Evidence::roleAt(int index) const
{
    return index == Activity::none ? CallRole::Other : roles[trace.activities[index].operation];
}

Nanoseconds Evidence::pinnedTime(double bytes, Nanoseconds taken) const
{
    if (m_pinnedBytesPerSecond.value_or(0) <= 0)
        return taken / 2;
    return std::chrono::round<Nanoseconds>(std::min(Seconds(bytes / *m_pinnedBytesPerSecond), Seconds(taken)));
}

bool Evidence::matters(Nanoseconds saving) const
{
    const Nanoseconds inCuda = trace.length - spent[TimeUse::StartUp] - spent[TimeUse::HostCode];
    return saving >= smallestSaving && saving >= smallestShareSaved * inCuda;
}

QString argumentOf(Nanoseconds time)
{
    return argumentOf(Seconds(time).count());
}

QString argumentOf(double number)
{
    return QString::number(number, 'g', 15);
}

Bottleneck makeBottleneck(const FindingId& id, Nanoseconds saving, const QStringList& arguments, int example)
{
    return {makeFinding(id, QStringList{argumentOf(saving)} + arguments), saving, example};
}

} // namespace warpdesk
