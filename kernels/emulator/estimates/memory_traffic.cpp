// SPDX-License-Identifier: MIT
#include "estimates/memory_traffic.h"

#include "estimates/estimate.h"
#include "runtime/lasting.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace warpdesk_emu::estimates {
namespace {

constexpr double usableShareOfL2 = 0.6;

struct CachedRange {
    Span span;
    double bytes; // that were touched within it
    std::uint64_t work; // the copy or the launch that touched them
};

struct L2Contents {
    std::deque<CachedRange> ranges; // the latest first
    std::uint64_t work = 0;
    bool isFullOfWrites = false; // which have yet to go to the card's memory
};

double overlapOf(Span a, Span b)
{
    return std::max(
        static_cast<double>(std::min(a.end(), b.end())) - static_cast<double>(std::max(a.begin, b.begin)), 0.0);
}

// The share of that range that L2 will have when it is wanted, if that much else comes in meanwhile.
double cachedShareOf(Span wanted, double arrivingBytes, const CardModel& card)
{
    const std::deque<CachedRange>& ranges = lasting<L2Contents>().ranges;
    double share = 0;
    for (const CachedRange& range : ranges) {
        const double overlap = overlapOf(range.span, wanted);
        if (overlap == 0)
            continue;
        double since = arrivingBytes;
        for (const CachedRange& other : ranges)
            since += other.work >= range.work ? other.bytes : 0;
        share += overlap / static_cast<double>(wanted.bytes) * shareKeptInL2(since, card);
    }
    return std::min(share, 1.0);
}

void remember(Span span, double bytes)
{
    constexpr std::size_t mostRanges = 64;
    auto& contents = lasting<L2Contents>();
    const auto isCovered = [&](const CachedRange& range) {
        return overlapOf(range.span, span) > 0.9 * static_cast<double>(range.span.bytes) && range.bytes < 1.1 * bytes;
    };
    contents.ranges.erase(
        std::remove_if(contents.ranges.begin(), contents.ranges.end(), isCovered), contents.ranges.end());
    contents.ranges.push_front({span, bytes, contents.work});
    contents.ranges.resize(std::min(contents.ranges.size(), mostRanges));
}

// One allocation's reads, or its writes, over the whole launch.
struct Stream {
    Stream(const Footprint& footprint, const Traffic& traffic, const Profile& profile)
        : range(traffic.range)
        , askedBytes(traffic.askedBytes)
        , farBytes(traffic.farBytes)
    {
        // A loop that was cut short has shown only the start of what it covers.
        if (footprint.allocation.bytes > 0 && traffic.longestLoop > 1) {
            const double whole = static_cast<double>(range.bytes) * traffic.longestLoop;
            range.bytes = std::max(
                range.bytes, std::min(static_cast<std::size_t>(whole), footprint.allocation.end() - range.begin));
        }
        const auto rangeBytes = static_cast<double>(range.bytes);
        const Residency& residency = profile.residency;
        const double waves = std::ceil(residency.blocksInGrid / residency.blocksOnCard);
        const double unshared = traffic.runBytes > 0 ? traffic.distinctRunBytes / traffic.runBytes : 1;
        const double bytes = std::min(traffic.bytes * unshared, waves * rangeBytes);
        distinctBytes = std::min(bytes, rangeBytes);
        repeatedBytes = bytes - distinctBytes;
        const double runsInWave = std::max(residency.blocksOnCard / profile.blocksInRun, 1.0);
        const double waveBytes = static_cast<double>(traffic.runRange.bytes) * runsInWave * traffic.longestLoop;
        liveBytes = repeatedBytes > distinctBytes / 4 ? std::min(distinctBytes, waveBytes)
                                                      : std::min(distinctBytes, bytes / waves);
    }

    Span range;
    double askedBytes;
    double farBytes;
    double distinctBytes = 0;
    double repeatedBytes = 0; // that later blocks want again
    double liveBytes = 0; // what L2 must hold for them to find it there
};

} // namespace

MemoryTraffic passThroughL2(const Profile& profile, const CardModel& card)
{
    std::vector<std::pair<Stream, Stream>> streams;
    MemoryTraffic traffic;
    double liveBytes = 0;
    double arrivingBytes = 0;
    double newReadBytes = 0;
    for (const Footprint& footprint : profile.footprints) {
        const auto& [reads, writes] = streams.emplace_back(
            Stream(footprint, footprint.traffic[0], profile), Stream(footprint, footprint.traffic[1], profile));
        const Stream& larger = reads.distinctBytes > writes.distinctBytes ? reads : writes;
        traffic.distinctBytes += larger.distinctBytes;
        traffic.distinctReadBytes += reads.distinctBytes;
        liveBytes += larger.liveBytes;
        arrivingBytes += larger.distinctBytes * (1 - cachedShareOf(larger.range, 0, card));
        newReadBytes += reads.distinctBytes + reads.repeatedBytes + reads.farBytes;
    }

    const double lostMeanwhile = 1 - std::min(1.0, usableShareOfL2 * card.l2Bytes / std::max(liveBytes, 1.0));
    const double writtenBack = 1 - shareKeptInL2(traffic.distinctBytes, card);
    for (const auto& [reads, writes] : streams) {
        const auto missingOf = [&](const Stream& stream) {
            return stream.distinctBytes * (1 - cachedShareOf(stream.range, arrivingBytes / 2, card))
                + stream.repeatedBytes * lostMeanwhile;
        };
        const double read = missingOf(reads) + reads.farBytes;
        // The rest of a sector that is written in part has to be read first.
        const bool isPartial = writes.askedBytes < 0.35 * (writes.distinctBytes + writes.repeatedBytes * lostMeanwhile);
        traffic.readBytes += std::max(read, isPartial ? missingOf(writes) : 0);
        traffic.writtenBytes += writes.distinctBytes * writtenBack + writes.repeatedBytes * lostMeanwhile;
    }
    if (std::exchange(lasting<L2Contents>().isFullOfWrites, false))
        traffic.writtenBytes += usableShareOfL2 * std::min(arrivingBytes, card.l2Bytes) * (1 - writtenBack);
    traffic.missRate = std::min(1.0, traffic.readBytes / std::max(newReadBytes, 1.0));

    ++lasting<L2Contents>().work;
    for (const auto& [reads, writes] : streams)
        if (const Stream& larger = reads.distinctBytes > writes.distinctBytes ? reads : writes; larger.range.bytes > 0)
            remember(larger.range, larger.distinctBytes);
    return traffic;
}

void noteCached(Span span)
{
    ++lasting<L2Contents>().work;
    remember(span, static_cast<double>(span.bytes));
}

// A benchmark does that by writing over more than they hold.
void emptyCaches()
{
    lasting<L2Contents>().isFullOfWrites = true;
    lasting<L2Contents>().ranges.clear();
}

} // namespace warpdesk_emu::estimates
