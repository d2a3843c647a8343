#pragma once

#include "core/machine/gpu.h"

// What a Run knows of the card, apart from its times.
namespace warpdesk {

// The most that the card was seen to do, in this Run.
struct Ceilings {
    double bytesPerSecond = 0;
    double operationsPerSecond = 0;

    static void fields(auto& self, auto&& field)
    {
        field("bytesPerSecond", self.bytesPerSecond);
        field("operationsPerSecond", self.operationsPerSecond);
    }
};

enum class OccupancyLimit { Threads, Blocks, Registers, SharedMemory };
constexpr auto namesOf(OccupancyLimit /*tag*/)
{
    using enum OccupancyLimit;
    return enumNames<OccupancyLimit>(
        {{Threads, "threads"}, {Blocks, "blocks"}, {Registers, "registers"}, {SharedMemory, "shared-memory"}});
}

// How many blocks of one size a multiprocessor holds, and why no more.
struct Residency {
    int blockSize = 0;
    qint64 sharedBytes = 0;
    int blocks = 0;
    OccupancyLimit limit = OccupancyLimit::Threads;

    [[nodiscard]] double shareOf(int threadSlots) const { return 1.0 * blocks * blockSize / threadSlots; }

    static void fields(auto& self, auto&& field)
    {
        field("blockSize", self.blockSize);
        field("sharedBytes", self.sharedBytes);
        field("blocks", self.blocks);
        field("limit", self.limit);
    }
};

struct Occupancy {
    QString series;
    int registers = 0; // of each thread
    int fixedBlockSize = 0; // 0 if it takes the sweep's
    QList<Residency> curve;
    qint64 localBytes = 0; // of each thread: spilled registers, and arrays that did not fit in registers

    // Finds what a multiprocessor holds of blocks with this many threads, rounded up to whole warps. May be null.
    [[nodiscard]] const Residency* residencyAt(int threads) const
    {
        const auto held = std::ranges::lower_bound(curve, threads, {}, &Residency::blockSize);
        return held != curve.end() ? &*held : nullptr;
    }

    static void fields(auto& self, auto&& field)
    {
        field("series", self.series);
        field("registers", self.registers);
        field("fixedBlockSize", self.fixedBlockSize);
        field("curve", self.curve);
        field("localBytes", self.localBytes, json::WhenSet{});
    }
};

struct LoadReading {
    Seconds elapsed{};
    GpuReading card;

    static void fields(auto& self, auto&& field)
    {
        field("elapsedSeconds", self.elapsed);
        field("card", self.card);
    }
};

} // namespace warpdesk
