// SPDX-License-Identifier: MIT
#include "estimates/profile.h"

#include "runtime/api_call.h"
#include "runtime/lasting.h"
#include "runtime/workers.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace warpdesk_emu::estimates {
namespace {

// In visits that are kept
constexpr double costOfSkippedVisit = 0.15;
constexpr double costOfBlock = 1000;
constexpr double mostSpreadBlocks = 512;

unsigned threadsOf(const Grid& grid)
{
    return grid.launch.block.x * grid.launch.block.y * grid.launch.block.z;
}

Residency residencyOf(const Grid& grid, const CardModel& model)
{
    Residency residency;
    residency.blocksInGrid = static_cast<double>(grid.blockCount);
    residency.sharedBytes = grid.kernel.staticSharedBytes + grid.launch.sharedBytes;
    const double room = std::max(card().residentBlocks(threadsOf(grid), residency.sharedBytes), 1U);
    residency.blocksOnProcessor = std::min(room, std::ceil(residency.blocksInGrid / model.multiprocessors));
    residency.blocksOnCard = std::min(room * model.multiprocessors, residency.blocksInGrid);
    return residency;
}

// Kept from one launch to the next, so that their memory is reused.
struct Workspace {
    std::vector<BlockRecord> records;
    BlockRun run;
};

// The first blocks are sampled one after another, to see what neighbours share. The rest of the sample is spread over
// the grid, one block from each of a row of equal stretches.
class Sampler {
public:
    Sampler(const Grid& grid, double allowance, const CardModel& card)
        : m_grid(grid)
        , m_card(card)
        , m_allowance(allowance)
        , m_caches(card, residencyOf(grid, card))
        , m_contention(card, residencyOf(grid, card).blocksOnCard * threadsOf(grid))
    {
        m_profile.residency = residencyOf(grid, card);
        m_profile.threads = threadsOf(grid);
    }

    Profile run()
    {
        if (m_grid.launch.isCooperative)
            runTogether();
        else
            runInOrder();
        m_profile.footprints = m_caches.footprints();
        m_profile.hotSpotSeconds = m_contention.secondsOfHotSpot();
        const double mean = m_work / m_profile.residency.blocksInGrid;
        const double variance = std::max(m_squaredWork / m_profile.residency.blocksInGrid - mean * mean, 0.0);
        m_profile.unevenness = mean > 0 ? std::sqrt(variance) / mean : 0;
        if (m_profile.blocksSampled < m_grid.blockCount)
            m_profile.samplingError = m_profile.unevenness / std::sqrt(std::max(m_spreadBlocks, 1.0));
        return std::move(m_profile);
    }

private:
    // For that share of the grid. Blocks may turn out dearer than the first were, and the rest still get a sample.
    [[nodiscard]] double affordableBlocks(double share = 0) const
    {
        const double reserve = m_profile.cost < 2 * m_allowance ? share * m_allowance * 2 / 3 : 0;
        const double blockCost = std::max(m_profile.cost / static_cast<double>(m_profile.blocksSampled), m_recentCost);
        return std::max(m_allowance - m_profile.cost, reserve) / blockCost;
    }

    void runInOrder()
    {
        const std::uint64_t count = m_grid.blockCount;
        const auto left = [&] { return static_cast<double>(count - m_next); };
        const auto continuesRun = [&] {
            return m_profile.cost < m_allowance / 3
                && static_cast<double>(m_next) < 2 * m_profile.residency.blocksOnCard;
        };
        do
            sample(m_next, 1, true);
        while (m_next < count && (continuesRun() || std::min(affordableBlocks(), mostSpreadBlocks) >= left()));
        m_profile.blocksInRun = static_cast<double>(m_next);

        std::minstd_rand random; // NOLINT(bugprone-random-generator-seed): every run must sample the same blocks
        while (m_next < count) {
            // The last block shows where the arrays end.
            const double share = left() / static_cast<double>(count);
            const double stretches = std::min(affordableBlocks(share) - 1, share * mostSpreadBlocks);
            ++m_spreadBlocks;
            const auto length = static_cast<std::uint64_t>(std::max((left() - 1) / std::max(stretches, 1.0), 1.0));
            const std::uint64_t end = m_next + length;
            sample(m_next + random() % length, static_cast<double>(length), false);
            skipTo(end);
        }
    }

    // Its blocks all run at once, and so all in the profiled twin.
    void runTogether()
    {
        std::vector<BlockRecord>& records = lasting<Workspace>().records;
        records.resize(std::min<std::uint64_t>(m_grid.blockCount, 4));
        for (std::size_t i = 0; i < records.size(); ++i)
            records[i].reset(i * m_grid.blockCount / records.size(), m_profile.threads);
        recordBlocks(m_grid, {0, m_grid.blockCount}, records);
        for (const BlockRecord& record : records)
            study(record, m_profile.residency.blocksInGrid / static_cast<double>(records.size()), false);
    }

    void skipTo(std::uint64_t block)
    {
        if (m_next < block)
            runBlocks(m_grid, {std::exchange(m_next, block), block});
    }

    void sample(std::uint64_t block, double weight, bool continuesRun)
    {
        skipTo(block);
        std::vector<BlockRecord>& records = lasting<Workspace>().records;
        records.resize(1);
        records.front().reset(block, m_profile.threads);
        recordBlocks(m_grid, {block, ++m_next}, records);
        study(records.front(), weight, continuesRun);
        if (!m_profile.unknown.empty() || fault() != cudaSuccess)
            skipTo(m_grid.blockCount);
    }

    void study(const BlockRecord& record, double weight, bool continuesRun)
    {
        BlockRun& run = lasting<Workspace>().run;
        run.unknown.clear();
        runInWarps(record, m_lockstep, run);
        if (!run.unknown.empty())
            m_profile.unknown = run.unknown;
        m_lines.assign(sourceLines().size(), {});
        m_caches.serve(run, weight, continuesRun, m_lines);
        const Latency length = issueInstructions(run, m_card, m_lines);
        m_contention.add(run, weight, m_lines);

        Counters total;
        m_profile.lines.resize(m_lines.size());
        for (std::size_t line = 0; line < m_lines.size(); ++line) {
            total.add(m_lines[line]);
            m_profile.lines[line].add(m_lines[line], weight);
        }
        if (total[Counter::Instructions] > m_profile.busiestBlock[Counter::Instructions])
            m_profile.busiestBlock = total;
        const double share = weight / m_profile.residency.blocksInGrid;
        m_profile.meanBlock.cached += share * length.cached;
        m_profile.meanBlock.uncached += share * length.uncached;
        if (length.uncached > m_profile.longestBlock.uncached)
            m_profile.longestBlock = length;
        m_work += weight * total[Counter::Instructions];
        m_squaredWork += weight * total[Counter::Instructions] * total[Counter::Instructions];

        ++m_profile.blocksSampled;
        double cost = costOfBlock;
        for (const Node node : record.visited)
            cost += static_cast<double>(record.visits[node].kept)
                + costOfSkippedVisit * static_cast<double>(record.visits[node].skipped);
        m_profile.cost += cost;
        m_recentCost += (cost - m_recentCost) / 16;
    }

    const Grid& m_grid;
    const CardModel& m_card;
    double m_allowance;
    Profile m_profile;
    Lockstep m_lockstep;
    Caches m_caches;
    Contention m_contention;
    LineCounters m_lines; // of one block
    std::uint64_t m_next = 0;
    double m_spreadBlocks = 0;
    double m_recentCost = 0;
    double m_work = 0;
    double m_squaredWork = 0;
};

} // namespace

Profile runAndProfile(const Grid& grid, double allowance, const CardModel& card)
{
    return Sampler(grid, allowance, card).run();
}

Profile scaledTo(const Grid& grid, Profile profile, const CardModel& card)
{
    const double scale = static_cast<double>(grid.blockCount) / profile.residency.blocksInGrid;
    profile.residency = residencyOf(grid, card);
    for (Counters& line : profile.lines)
        line.add(line, scale - 1);
    for (Footprint& footprint : profile.footprints) {
        for (Traffic& traffic : footprint.traffic) {
            traffic.bytes *= scale;
            traffic.farBytes *= scale;
            traffic.askedBytes *= scale;
            traffic.longestLoop *= std::max(scale, 1.0);
        }
    }
    profile.hotSpotSeconds *= scale;
    return profile;
}

} // namespace warpdesk_emu::estimates
