// SPDX-License-Identifier: MIT
#include "checks/counts.h"

#include "checks/budget.h"
#include "checks/timeline.h"
#include "emu/counting.h"
#include "runtime/api_call.h"
#include "runtime/block_runner.h"
#include "runtime/environment.h"
#include "runtime/events.h"
#include "runtime/lasting.h"

#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <tuple>

namespace warpdesk_emu::checks {
namespace {

constexpr std::size_t sectorBytes = 32;
constexpr std::size_t bankBytes = 4;
constexpr std::size_t bankCount = 32;
constexpr std::size_t widestAccess = 16;
// Of one lane, at one place, between two barriers.
constexpr std::size_t mostAccessesKept = 16'384;

enum class Kind { Load, Store, Atomic };

struct Instruction {
    Site site;
    bool isShared;
    Kind kind;
    std::size_t bytes;

    bool operator<(const Instruction& other) const
    {
        return std::tie(site, isShared, kind, bytes) < std::tie(other.site, other.isShared, other.kind, other.bytes);
    }
};

// Lanes run one after another here. On a GPU, the k-th time each of them reaches a place is one request.
using LaneAddresses = std::array<std::vector<Address>, lanesPerWarp>;

struct Counts {
    std::array<std::map<Instruction, LaneAddresses>, mostThreadsPerBlock / lanesPerWarp> gathering;
    std::string series; // that the launches now belong to
    std::map<std::string, std::map<Instruction, Cost>> totals; // by series
};

// The distinct pieces of that size that the accesses touch.
std::vector<Address> piecesOf(const std::vector<Address>& addresses, std::size_t bytes, std::size_t pieceBytes)
{
    std::vector<Address> pieces;
    pieces.reserve(addresses.size());
    for (const Address address : addresses)
        for (Address piece = address / pieceBytes; piece <= (address + bytes - 1) / pieceBytes; ++piece)
            pieces.push_back(piece);
    std::sort(pieces.begin(), pieces.end());
    pieces.erase(std::unique(pieces.begin(), pieces.end()), pieces.end());
    return pieces;
}

const char* nameOf(Kind kind)
{
    switch (kind) {
    case Kind::Load:
        return "load";
    case Kind::Store:
        return "store";
    case Kind::Atomic:
        return "atomic";
    }
    return "";
}

void printCost(const std::string& file, int line, bool isShared, Kind kind, const std::string& series, const Cost& cost)
{
    const char* space = isShared ? "shared" : "global";
    const char* verb = nameOf(kind);
    if (printsEvents()) {
        printAccessEvent({file, line, space, verb, cost.requests, cost.transactions, cost.ideal, series});
        return;
    }
    const auto each
        = [&](std::uint64_t total) { return static_cast<double>(total) / static_cast<double>(cost.requests); };
    std::fprintf(stderr, "%s:%d: %s %s: %.1f %s per request, where %.1f would do (%" PRIu64 " request%s%s)\n",
        file.c_str(), line, space, verb, each(cost.transactions), isShared ? "bank passes" : "sectors",
        each(cost.ideal), cost.requests, cost.requests == 1 ? "" : "s",
        (series.empty() ? "" : " by " + series).c_str());
}

void printTotals()
{
    const DeviceLock lock;
    if (leftBlocksUnchecked()) // the counts of a sample would pass for those of the whole
        return;
    std::map<std::tuple<std::string, int, bool, Kind, std::string>, Cost> lines;
    for (const auto& [series, totals] : lasting<Counts>().totals)
        for (const auto& [instruction, cost] : totals)
            if (const Line line = lineOf(instruction.site); !line.file.empty())
                lines[{shortPath(line.file), line.number, instruction.isShared, instruction.kind, series}] += cost;
    std::fflush(stdout);
    for (const auto& [key, cost] : lines)
        std::apply([&total = cost](const auto&... parts) { printCost(parts..., total); }, key);
}

} // namespace

Cost costOf(const std::vector<Address>& addresses, std::size_t bytes, bool isShared)
{
    if (!isShared) {
        const std::size_t wanted = piecesOf(addresses, 1, bytes).size() * bytes;
        return {1, piecesOf(addresses, bytes, sectorBytes).size(), roundUp(wanted, sectorBytes) / sectorBytes};
    }
    const std::vector<Address> words = piecesOf(addresses, bytes, bankBytes);
    std::array<std::uint64_t, bankCount> perBank{};
    for (const Address word : words)
        ++perBank[word % bankCount];
    return {1, *std::max_element(perBank.begin(), perBank.end()), roundUp(words.size(), bankCount) / bankCount};
}

void startCounting()
{
    static const bool isWanted = isSwitchedOn("WARPDESK_EMU_COUNT") && std::atexit(printTotals) == 0;
    isCounting = isWanted;
}

// A GPU moves 1, 2, 4, 8 or 16 bytes at a time, so a struct of another size takes several requests.
void countAccess(bool isShared, Span span, Use use, Site site)
{
    const unsigned thread = runner().thread();
    const Kind kind = isAtomic(use) ? Kind::Atomic : isRead(use) ? Kind::Load : Kind::Store;
    const std::size_t bytes = std::size_t{1} << __builtin_ctzll(span.bytes | widestAccess);
    std::vector<Address>& addresses
        = lasting<Counts>().gathering[thread / lanesPerWarp][{site, isShared, kind, bytes}][thread % lanesPerWarp];
    for (Address part = span.begin; part < span.end() && addresses.size() < mostAccessesKept; part += bytes)
        addresses.push_back(part);
}

void closeRequests(unsigned warp)
{
    auto& counts = lasting<Counts>();
    std::map<Instruction, Cost>& totals = counts.totals[counts.series];
    std::vector<Address> request;
    for (auto& [instruction, lanes] : counts.gathering[warp]) {
        for (std::size_t turn = 0;; ++turn) {
            request.clear();
            for (const std::vector<Address>& addresses : lanes)
                if (turn < addresses.size())
                    request.push_back(addresses[turn]);
            if (request.empty())
                break;
            totals[instruction] += costOf(request, instruction.bytes, instruction.isShared);
        }
        for (std::vector<Address>& addresses : lanes)
            addresses.clear();
    }
}

void closeAllRequests()
{
    for (unsigned warp = 0; warp < mostThreadsPerBlock / lanesPerWarp; ++warp)
        closeRequests(warp);
}

} // namespace warpdesk_emu::checks

// A launch has run to its end when it returns, so none is left over from the series before.
void warpdesk_emu::countAccessesAs(const char* series)
{
    const DeviceLock lock;
    lasting<checks::Counts>().series = series;
}
