#pragma once

#include "core/findings/finding.h"
#include "core/run/access_counts.h"

// What one block's threads did, step by step. kernels/emulator/checks/recording_file.cpp is the other side.
namespace warpdesk {

inline constexpr int lanesInWarp = 32;
// A bit for each lane of a warp.
using LaneSet = quint32;

// An index, or a size, of a grid or a block.
struct Triple {
    int x = 0;
    int y = 0;
    int z = 0;

    // Reads "3", "3,1" or "(3,1,0)".
    [[nodiscard]] static std::optional<Triple> fromText(const QString& text);
    // These three are for a size. Indexes are counted along x first.
    [[nodiscard]] qint64 count() const { return qint64{x} * y * z; }
    [[nodiscard]] Triple indexAt(int place) const { return {place % x, place / x % y, place / x / y}; }
    [[nodiscard]] int placeOf(Triple index) const { return index.x + x * (index.y + y * index.z); }
    bool operator==(const Triple&) const = default;

    static void fields(auto& self, auto&& field)
    {
        field("x", self.x);
        field("y", self.y);
        field("z", self.z);
    }
};

enum class Numbers { Unknown, Real, Signed, Unsigned };
constexpr auto namesOf(Numbers /*tag*/)
{
    using enum Numbers;
    return enumNames<Numbers>({{Unknown, "unknown"}, {Real, "real"}, {Signed, "signed"}, {Unsigned, "unsigned"}});
}

// Its offsets are in bytes, from where its name points.
struct ReplayArray {
    QString name;
    bool isShared = false;
    int block = 0; // among the Replay's, if it is shared
    Numbers numbers = Numbers::Unknown;
    int elementBytes = 0; // 0 where it is not known, as for a struct
    qint64 rowBytes = 0; // 0 unless it is declared with rows
    qint64 begin = 0;
    qint64 end = 0;
    int misalignment = 0; // of offset 0, from a multiple of 128 bytes

    static void fields(auto& self, auto&& field)
    {
        field("name", self.name);
        field("isShared", self.isShared);
        field("block", self.block);
        field("numbers", self.numbers);
        field("elementBytes", self.elementBytes);
        field("rowBytes", self.rowBytes);
        field("begin", self.begin);
        field("end", self.end);
        field("misalignment", self.misalignment);
    }
};

// The accesses that a warp's lanes make together.
struct WarpRequest {
    static constexpr int mostValueBytes = 16;

    int array = 0;
    AccessKind kind = AccessKind::Load;
    int bytes = 0; // that each lane accesses
    LaneSet lanes = 0;
    QList<qint64> offsets; // one for each of the lanes
    QByteArray values; // likewise: what it read, or what it left there
    int transactions = 0; // sectors of global memory, or passes over the banks of shared memory
    int ideal = 0;

    [[nodiscard]] int valueBytes() const { return std::min(bytes, mostValueBytes); }

    static void fields(auto& self, auto&& field)
    {
        field("array", self.array);
        field("kind", self.kind);
        field("bytes", self.bytes);
        field("lanes", self.lanes);
        field("offsets", self.offsets);
        field("values", self.values);
        field("transactions", self.transactions);
        field("ideal", self.ideal);
    }
};

// One warp's pass over one line.
struct ReplayStep {
    int block = 0; // among the Replay's
    int warp = 0;
    int phase = 0; // how many barriers its block has passed
    int file = 0;
    int line = 0; // 0 in a kernel that is all a library's
    LaneSet lanes = 0;
    bool isBarrier = false;
    QList<WarpRequest> requests;

    [[nodiscard]] bool hasThread(int thread) const
    {
        return thread / lanesInWarp == warp && (lanes >> (thread % lanesInWarp) & 1U) != 0;
    }

    static void fields(auto& self, auto&& field)
    {
        field("block", self.block);
        field("warp", self.warp);
        field("phase", self.phase);
        field("file", self.file);
        field("line", self.line);
        field("lanes", self.lanes);
        field("isBarrier", self.isBarrier);
        field("requests", self.requests);
    }
};

struct ReplayFile {
    QString path;
    QStringList lines; // as they were when it was recorded. Empty if it could not be read

    [[nodiscard]] QString name() const { return path.section('/', -1); }

    static void fields(auto& self, auto&& field)
    {
        field("path", self.path);
        field("lines", self.lines, json::WhenSet{});
    }
};

struct Replay {
    QString kernel;
    int launch = 1; // among that kernel's
    Triple gridSize;
    Triple blockSize;
    QList<Triple> blocks; // two, for a race between blocks
    QList<ReplayFile> files;
    QList<ReplayArray> arrays;
    QList<ReplayStep> steps;
    bool isCutShort = false; // a thread did more than a recording holds
    std::optional<Finding> problem;

    [[nodiscard]] int threadCount() const { return static_cast<int>(blockSize.count()); }
    [[nodiscard]] int warpCount() const { return (threadCount() + lanesInWarp - 1) / lanesInWarp; }
    // Those that the warp has. A block's last warp may have fewer than 32.
    [[nodiscard]] LaneSet lanesOf(int warp) const;
    [[nodiscard]] QString sourceOf(const ReplayStep& step) const;

    static void fields(auto& self, auto&& field)
    {
        field("kernel", self.kernel);
        field("launch", self.launch);
        field("gridSize", self.gridSize);
        field("blockSize", self.blockSize);
        field("blocks", self.blocks);
        field("files", self.files);
        field("arrays", self.arrays);
        field("steps", self.steps);
        field("isCutShort", self.isCutShort);
        field("problem", self.problem);
    }
};

// Reads what the emulator wrote. `textOf` gives a source file's text, from which the arrays that the compiler could not
// name get their names. Throws InputError.
[[nodiscard]] Replay readRecording(const QByteArray& json, const std::function<QString(const QString& path)>& textOf);

} // namespace warpdesk
