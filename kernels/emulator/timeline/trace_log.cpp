// SPDX-License-Identifier: MIT
#include "timeline/trace_log.h"

#include "estimates/card.h"
#include "runtime/device_limits.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>

namespace warpdesk_emu::timing {
namespace {

std::atomic<bool> isLogOpen = false;

bool openLog()
{
    if (!tracer::log::open())
        return false;
    const estimates::CardModel& model = *estimates::modelledCard();
    const Card limits = card();
    const auto count = [](auto value) { return static_cast<std::uint32_t>(value); };
    constexpr std::uint32_t registers = 65536;
    tracer::log::add(tracer::Device{tracer::log::name(model.name.c_str()), 0, count(limits.architecture / 10),
        count(limits.architecture % 10), count(model.multiprocessors), limits.threadsPerProcessor / lanesPerWarp,
        limits.blocksPerProcessor, count(limits.sharedBytesPerProcessor), registers});
    tracer::log::add(tracer::Context{0, 0, 0}); // the default stream's id is 0
    tracer::log::EditHeader()->seesPageFaults = 1;
    return isLogOpen = true;
}

} // namespace

bool isLogWanted()
{
    static const bool isWanted = std::getenv(tracer::folderVariable) != nullptr;
    return isWanted;
}

bool hasLog()
{
    static const bool has = openLog();
    return has && tracer::log::isOurs();
}

void saveLog(Nanoseconds end)
{
    if (!isLogOpen || !hasLog())
        return;
    const tracer::log::EditHeader header;
    header->end = std::max(header->end, end);
}

tracer::NameId loggedName(const char* text)
{
    return hasLog() ? tracer::log::name(text) : 0;
}

void logKernel(const tracer::Execution& execution, const LaunchShape& shape, const estimates::KernelEstimate& estimate)
{
    using namespace tracer;
    if (!hasLog())
        return;
    const auto [grid, block, sharedBytes] = shape;
    const NameId name = log::name(estimate.symbol.c_str());
    if (!log::admits(execution.start))
        return;
    log::add(tracer::Kernel{execution, name, {grid.x, grid.y, grid.z}, {block.x, block.y, block.z}, 0,
        static_cast<std::uint32_t>(sharedBytes)});
    log::add(Estimate{nanosecondsIn(estimate.lowSeconds), nanosecondsIn(estimate.highSeconds),
        log::name(estimates::limiterIds.at(static_cast<std::size_t>(estimate.limiter))),
        estimate.unknown.empty() ? 0 : log::name(estimate.unknown.c_str())});
    for (const estimates::LineCost& cost : estimate.lines)
        log::add(CostlyLine{log::name(cost.line.file.c_str()),
            log::name(estimates::costIds.at(static_cast<std::size_t>(cost.cost))),
            static_cast<std::uint64_t>(cost.line.number), cost.share, cost.actual, cost.ideal});
}

void logMigration(Interval time, std::size_t bytes, tracer::Direction direction, bool wasAskedFor)
{
    constexpr std::size_t pieceBytes = 2 << 20;
    const auto timeAfter = [&](std::size_t done) {
        return time.start + nanosecondsIn(secondsIn(time.end - time.start) * done / static_cast<double>(bytes));
    };
    for (std::size_t done = 0; done < bytes; done += pieceBytes) {
        const std::size_t piece = std::min(pieceBytes, bytes - done);
        logActivity(
            tracer::Migration{timeAfter(done), timeAfter(done + piece), piece, 0, direction, wasAskedFor ? 1U : 0U},
            timeAfter(done));
    }
}

} // namespace warpdesk_emu::timing
