// SPDX-License-Identifier: MIT
#include "runtime/async_copies.h"

#include "emu/address_spaces.h"
#include "emu/async_copies.h"
#include "runtime/block_runner.h"
#include "runtime/checks.h"
#include "runtime/findings.h"
#include "runtime/in_runtime.h"
#include "runtime/lasting.h"

#include <algorithm>
#include <cstring>
#include <unordered_map>

namespace warpdesk_emu {
namespace {

constexpr std::size_t chunkBytes = 16;
using Bytes = std::array<unsigned char, chunkBytes>;

// It lies within one aligned chunk.
struct Piece {
    Span target;
    Bytes before;
    std::size_t group;
    Site site;
};

struct ThreadCopies {
    std::vector<Piece> pieces; // the oldest first
    std::size_t committedGroups = 0;
};

struct Chunk {
    unsigned pendingBytes = 0; // a bit for each
    Site site{};
    uint3 thread{};
};

struct InFlight {
    std::array<ThreadCopies, mostThreadsPerBlock> threads;
    std::unordered_map<Address, Chunk> chunks;
    bool isCopying = false; // two copies to one place are left to the check for races
};

// Those of its first chunk.
unsigned bytesOf(Span span)
{
    const std::size_t first = span.begin % chunkBytes;
    return ((1U << std::min(span.bytes, chunkBytes - first)) - 1) << first;
}

void checkWrite(Span target, Site site)
{
    lasting<InFlight>().isCopying = true;
    checks::access(target, checks::Use::Write, site);
    lasting<InFlight>().isCopying = false;
}

// A copy that changes nothing can do no harm, however late it is.
void copyPiece(Span target, const Bytes& bytes, Site site)
{
    checkWrite(target, site);
    const InRuntime inRuntime;
    ThreadCopies& own = lasting<InFlight>().threads[runner().thread()];
    Piece piece{target, {}, own.committedGroups, site};
    std::memcpy(piece.before.data(), pointerTo(target.begin), target.bytes);
    std::memcpy(pointerTo(target.begin), bytes.data(), target.bytes);
    if (std::memcmp(piece.before.data(), bytes.data(), target.bytes) == 0)
        return;
    own.pieces.push_back(piece);
    Chunk& chunk = lasting<InFlight>().chunks[target.begin / chunkBytes];
    chunk = {chunk.pendingBytes | bytesOf(target), site, threadIdx};
}

void copyUnderChecks(Span target, Span source, Site site)
{
    blockCopiesAsync = true;
    if (source.bytes > 0)
        checks::access(source, checks::Use::Read, site);
    for (std::size_t done = 0, bytes = 0; done < target.bytes; done += bytes) {
        bytes = std::min(target.bytes - done, chunkBytes - (target.begin + done) % chunkBytes);
        Bytes values{};
        if (const InRuntime inRuntime; done < source.bytes)
            std::memcpy(values.data(), pointerTo(source.begin + done), std::min(bytes, source.bytes - done));
        copyPiece({target.begin + done, bytes}, values, site);
    }
}

// The checks see the write happen again now, so other threads need a barrier after the wait.
void finish(Piece& piece)
{
    const auto swapBytes = [&] {
        const InRuntime inRuntime;
        std::swap_ranges(
            piece.before.begin(), piece.before.begin() + piece.target.bytes, pointerTo(piece.target.begin));
    };
    {
        const InRuntime inRuntime;
        lasting<InFlight>().chunks[piece.target.begin / chunkBytes].pendingBytes &= ~bytesOf(piece.target);
    }
    checks::threadPauses(); // so that the write before is judged by its own value
    swapBytes();
    checkWrite(piece.target, piece.site);
    swapBytes();
}

} // namespace

void copyAsync(void* to, const void* from, size_t bytes, size_t sourceBytes, size_t alignment)
{
    sourceBytes = std::min(sourceBytes, bytes);
    if (checks::isChecking) {
        checkAlignment(to, alignment);
        if (sourceBytes > 0)
            checkAlignment(from, alignment);
        copyUnderChecks({addressOf(to), bytes}, {addressOf(from), sourceBytes}, WARPDESK_EMU_OWN_CALLER);
    } else if (sourceBytes == chunkBytes && bytes == chunkBytes) {
        std::memcpy(to, from, chunkBytes);
    } else {
        if (sourceBytes > 0)
            std::memcpy(to, from, sourceBytes);
        std::memset(static_cast<char*>(to) + sourceBytes, 0, bytes - sourceBytes);
    }
}

void commitCopies()
{
    if (checks::isChecking && blockCopiesAsync)
        ++lasting<InFlight>().threads[runner().thread()].committedGroups;
}

void waitForCopies(size_t groupsLeft)
{
    if (!checks::isChecking || !blockCopiesAsync)
        return;
    ThreadCopies& own = lasting<InFlight>().threads[runner().thread()];
    auto piece = own.pieces.begin();
    for (; piece != own.pieces.end() && own.committedGroups - piece->group > groupsLeft; ++piece)
        finish(*piece);
    const InRuntime inRuntime;
    own.pieces.erase(own.pieces.begin(), piece);
}

void checkAgainstCopiesInFlight(Span span)
{
    const auto& inFlight = lasting<InFlight>();
    for (Address at = span.begin; at < span.end() && !inFlight.isCopying; at = roundUp(at + 1, chunkBytes)) {
        const auto chunk = inFlight.chunks.find(at / chunkBytes);
        if (chunk != inFlight.chunks.end() && (chunk->second.pendingBytes & bytesOf({at, span.end() - at})) != 0
            && !isIgnored("copy-not-awaited"))
            stop(inKernel("copy-not-awaited", {placeOf(chunk->second.site), describe(chunk->second.thread)}));
    }
}

void forgetCopiesInFlight()
{
    if (!std::exchange(blockCopiesAsync, false))
        return;
    lasting<InFlight>().chunks.clear();
    for (ThreadCopies& thread : lasting<InFlight>().threads)
        thread.pieces.clear();
}

} // namespace warpdesk_emu
