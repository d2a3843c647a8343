// SPDX-License-Identifier: MIT
#include "checks/unwritten_results.h"

#include "checks/budget.h"
#include "checks/watched.h"
#include "runtime/findings.h"
#include "runtime/lasting.h"

#include <list>

namespace warpdesk_emu::checks {
namespace {

constexpr std::size_t mostResults = 16;

struct PartlyWritten {
    Span onHost;
    WrittenBytes written;
    std::size_t sourceOffset = 0;
    Trace allocatedAt;
    Trace copiedAt;
};

std::list<PartlyWritten>& results()
{
    return lasting<std::list<PartlyWritten>>();
}

} // namespace

void noteResultCopied(Span onHost, const Allocation& source, Address from)
{
    const Span offsets{from - source.span.begin, onHost.bytes};
    if (source.shadow->written.hasAll(offsets) || isIgnored("unwritten-result"))
        return;
    if (results().size() == mostResults)
        results().pop_front();
    results().push_back({onHost, {onHost.bytes, false}, offsets.begin, source.madeAt, Trace::here()});
    results().back().written.copy(source.shadow->written, offsets, 0);
    watched.unwrittenResults.include(results().back().written.aroundGaps(onHost.begin));
    watched.hostSharesMemory = true;
    allowHostAccesses(2 * onHost.bytes); // enough to compare it with a few other arrays
}

void forgetResultsIn(Span onHost)
{
    results().remove_if([&](const PartlyWritten& result) { return result.onHost.overlaps(onHost); });
    if (results().empty())
        watched.unwrittenResults.clear();
}

void checkResultIsWritten(Span span, Use use)
{
    for (PartlyWritten& result : results()) {
        if (!result.onHost.contains(span))
            continue;
        const Span offsets{span.begin - result.onHost.begin, span.bytes};
        if (!isRead(use))
            result.written.mark(offsets);
        else if (holdsPoison(span) && result.written.hasNone(offsets))
            stop(onHost("unwritten-result",
                {placeOf(result.copiedAt), std::to_string(result.sourceOffset + offsets.begin),
                    placeOf(result.allocatedAt)}));
    }
}

} // namespace warpdesk_emu::checks
