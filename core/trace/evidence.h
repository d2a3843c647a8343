#pragma once

#include "core/trace/bottlenecks.h"
#include "core/trace/covered_time.h"

// What the rules that find bottlenecks share. docs/tracing.md gives each rule with its thresholds.
namespace warpdesk {

struct Evidence {
    Evidence(const Trace& traced, const QList<CallRole>& callRoles, const TimeSpent& timeSpent);

    // Returns the role of the call with that index, or Other where there is none.
    [[nodiscard]] CallRole roleAt(int index) const;
    // Returns the part of a span in which no kernel ran and CUDA was not starting: what shortening it would gain.
    [[nodiscard]] Nanoseconds exposed(TimeSpan span) const { return span.length() - m_hidden.within(span); }
    // Returns the time that those bytes would take from pinned memory. Where the link's speed is not known, that is
    // taken to be half of `taken`.
    [[nodiscard]] Nanoseconds pinnedTime(double bytes, Nanoseconds taken) const;
    // Tells whether a saving is worth the user's attention.
    [[nodiscard]] bool matters(Nanoseconds saving) const;

    const Trace& trace;
    const QList<CallRole>& roles;
    const TimeSpent& spent;

    // For each activity:
    std::vector<int> previousCall; // of a call: the last one on its thread that has a role and is not of start-up
    std::vector<Nanoseconds> idleBefore; // of a kernel, copy or memset: how long its GPU had had nothing to do
    std::vector<bool> isAlone; // likewise: nothing else ran on its GPU meanwhile

private:
    CoveredTime m_hidden;
    std::optional<double> m_pinnedBytesPerSecond;
};

// Adds up the activities that share one fault.
struct Tally {
    qint64 count = 0;
    double bytes = 0;
    Nanoseconds time{};
    int example = 0; // the first

    void add(int index, Nanoseconds cost, qint64 moved = 0)
    {
        if (count++ == 0)
            example = index;
        bytes += static_cast<double>(moved);
        time += cost;
    }
};

// Spell the arguments of Findings.
[[nodiscard]] QString argumentOf(Nanoseconds time);
[[nodiscard]] QString argumentOf(double number);

// The saving is the Finding's first argument, before these.
[[nodiscard]] Bottleneck makeBottleneck(
    const FindingId& id, Nanoseconds saving, const QStringList& arguments, int example);

[[nodiscard]] QList<Bottleneck> bottlenecksInCopies(const Evidence& evidence);
[[nodiscard]] QList<Bottleneck> bottlenecksInCalls(const Evidence& evidence);
[[nodiscard]] QList<Bottleneck> bottlenecksInKernels(const Evidence& evidence);

} // namespace warpdesk
