// SPDX-License-Identifier: MIT
#include "checks/budget.h"
#include "checks/heap.h"
#include "checks/host_access.h"
#include "checks/protection.h"
#include "checks/stream_races.h"
#include "checks/unwritten_results.h"
#include "emu/debug_notes.h"
#include "runtime/findings.h"
#include "runtime/stream_work.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace warpdesk_emu::checks {
namespace {

// A table of pointers that a kernel has filled in is no longer than this.
constexpr std::size_t mostPointerBytes = 1024;
constexpr std::size_t mostTransfers = 64;
constexpr std::size_t hostAccessesAfterACopy = 1 << 10;

thread_local const CopiedVariable* innermostCopied = nullptr;

[[noreturn]] void stopTooLong(Span span, Span block, const std::string& origin)
{
    stop(onHost("copy-too-long",
        {std::to_string(span.bytes), std::to_string(static_cast<std::ptrdiff_t>(span.begin - block.begin)),
            std::to_string(block.bytes), origin}));
}

void inspectSide(const Copy& copy, const CopySide& side)
{
    const Span span = copy.spanOf(side);
    const Allocation* allocation
        = memory().arena().contains(side.first) ? memory().nearest(side.first) : side.allocation;
    if (allocation != nullptr && allocation->isFreed && !isIgnored("host-use-after-free"))
        stop(onHost("host-use-after-free", {placeOf(allocation->freedAt)}));
    if (allocation != nullptr && !allocation->hostKnowsAddress && !isIgnored("device-pointer-on-host"))
        stop(onHost("device-pointer-on-host", {allocation->origin()}));
    if (isIgnored("copy-too-long"))
        return;
    if (allocation != nullptr && !allocation->span.contains(span))
        stopTooLong(span, allocation->span, allocation->origin());
    if (const std::optional<HostBlock> block = findHostBlock(side.first); block && !block->span.contains(span))
        stopTooLong(span, block->span, placeOf(block->madeAt));
    for (const CopiedVariable* variable = innermostCopied; variable != nullptr; variable = variable->outer)
        if (const Span whole{addressOf(variable->address), variable->bytes};
            whole.contains(side.first) && !whole.contains(span))
            stopTooLong(span, whole, variable->name);
}

// Pinned and managed memory suit either side.
void inspectDirection(const Copy& copy, const CopySide& from)
{
    constexpr std::array names{
        "cudaMemcpyHostToHost", "cudaMemcpyHostToDevice", "cudaMemcpyDeviceToHost", "cudaMemcpyDeviceToDevice"};
    if (copy.kind == cudaMemcpyDefault || copy.to.first == 0 || from.first == 0 || isIgnored("copy-direction"))
        return;
    const auto isDevice = [](const CopySide& side, bool isSaidToBe) {
        return side.isDeviceOnly()
            || (isSaidToBe && (side.allocation != nullptr || memory().arena().contains(side.first)));
    };
    const unsigned said = copy.kind;
    const unsigned actual = (isDevice(copy.to, (said & 1U) != 0) ? 1 : 0) | (isDevice(from, (said & 2U) != 0) ? 2 : 0);
    if (actual != said)
        stop(onHost("copy-direction", {names.at(said), names.at(actual)}));
}

// The host may pass on a variable's address once the device has told it.
void learnAddresses(Span onHost)
{
    for (Address at = onHost.begin; at + sizeof(Address) <= onHost.end(); at += sizeof(Address)) {
        Address word = 0;
        std::memcpy(&word, pointerTo(at), sizeof word);
        if (Allocation* variable = memory().find(word))
            variable->hostKnowsAddress = true;
    }
}

void checkInputIsWritten(const Copy& copy, const CopySide& side, const LibraryInput& input)
{
    const Allocation& allocation = *side.allocation;
    const WrittenBytes& written = allocation.shadow->written;
    if (input.elementBytes == 0 || isIgnored("library-unwritten-input"))
        return;
    catchUpWithWrites(allocation, copy.spanOf(side));
    copy.forEachRow(side, side, [&](Span row, Address) {
        if (written.hasAll({row.begin - allocation.span.begin, row.bytes}))
            return;
        for (Span element{row.begin, input.elementBytes}; element.begin < row.end(); element.begin = element.end())
            if (holdsPoison(element) && written.hasNone({element.begin - allocation.span.begin, element.bytes}))
                stop(onHost("library-unwritten-input",
                    {input.function, input.name, allocation.offsetOf(element.begin), allocation.origin()}));
    });
}

void noteWritten(const Copy& copy)
{
    const Allocation* to = copy.to.allocation;
    const Allocation* from = copy.from ? copy.from->allocation : nullptr;
    const Span whole = copy.spanOf(copy.to);
    if (from != nullptr)
        catchUpWithWrites(*from, copy.spanOf(*copy.from));
    if (!copy.to.isDeviceOnly()) {
        forgetResultsIn(whole);
        if (from != nullptr && whole.bytes == copy.extent.width)
            noteResultCopied(whole, *from, copy.from->first);
        if (from != nullptr && whole.bytes <= mostPointerBytes)
            learnAddresses(whole);
        return;
    }
    copy.forEachRow(copy.to, copy.from.value_or(copy.to), [&](Span row, Address source) {
        const std::size_t offset = row.begin - to->span.begin;
        if (from != nullptr)
            to->shadow->written.copy(from->shadow->written, {source - from->span.begin, row.bytes}, offset);
        else
            to->shadow->written.mark({offset, row.bytes});
    });
}

void notePending(const Copy& copy, const CopySide& side, Ticket ticket)
{
    if (side.allocation == nullptr || hostHasWaitedFor(ticket) || budget() == Budget::None)
        return;
    const Span span = copy.spanOf(side);
    const bool hasGaps = span.bytes != copy.extent.width * copy.extent.height * copy.extent.depth;
    if (hasGaps && copy.extent.depth > 1)
        return;
    const bool writes = &side == &copy.to;
    std::vector<Transfer>& transfers = side.allocation->shadow->transfers;
    const auto isOutdated = [&](const Transfer& earlier) {
        return hostHasWaitedFor(earlier.ticket)
            || (earlier.writes == writes && !hasGaps && span.contains(earlier.span)
                && endsBeforeLatestWork(earlier.ticket));
    };
    transfers.erase(std::remove_if(transfers.begin(), transfers.end(), isOutdated), transfers.end());
    if (transfers.size() == mostTransfers)
        transfers.erase(transfers.begin());
    transfers.push_back({span, hasGaps ? copy.extent.width : span.bytes, hasGaps ? side.rowPitch : span.bytes, writes,
        ticket, traceOfWork()});
    if (!side.isDeviceOnly()) {
        unsettleHost();
        allowHostAccesses(hostAccessesAfterACopy);
    }
}

Copy fillOf(Allocation& allocation)
{
    Copy fill{{allocation.span.begin}, std::nullopt, {allocation.span.bytes, 1, 1}};
    fill.to.allocation = &allocation;
    return fill;
}

} // namespace

void allocatedInStream(Allocation& allocation, Ticket ticket)
{
    const Copy fill = fillOf(allocation);
    notePending(fill, fill.to, ticket);
}

void freesInStream(Allocation& allocation)
{
    checkCopyAgainstStreams(fillOf(allocation));
}

void inspectCopy(const Copy& copy)
{
    if (copy.from) {
        inspectDirection(copy, *copy.from);
        inspectSide(copy, *copy.from);
    }
    inspectSide(copy, copy.to);
}

void beginCopy(const Copy& copy)
{
    checkCopyAgainstStreams(copy);
    for (const CopySide& side : {copy.to, copy.from.value_or(CopySide{})})
        if (side.allocation != nullptr)
            openForDevice(*side.allocation, copy.spanOf(side));
    if (copy.input && copy.from)
        checkInputIsWritten(copy, *copy.from, *copy.input);
}

void endCopy(const Copy& copy, Ticket ticket)
{
    if (!copy.input)
        noteWritten(copy);
    closeDeviceMemory();
    notePending(copy, copy.to, ticket);
    if (copy.from)
        notePending(copy, *copy.from, ticket);
}

} // namespace warpdesk_emu::checks

warpdesk_emu::CopiedVariable::CopiedVariable(const volatile void* start, size_t size, const char* variableName)
    : address(start)
    , bytes(size)
    , name(variableName)
    , outer(std::exchange(checks::innermostCopied, this))
{
}

warpdesk_emu::CopiedVariable::~CopiedVariable()
{
    checks::innermostCopied = outer;
}
