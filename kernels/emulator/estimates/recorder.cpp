// SPDX-License-Identifier: MIT
#include "estimates/recorder.h"

#include "runtime/block_runner.h"
#include "runtime/in_runtime.h"
#include "runtime/platform.h"
#include "runtime/workers.h"

namespace warpdesk_emu::estimates {
namespace {

// A block keeps about this many visits if all of its code is in long loops.
constexpr unsigned visitsForBlock = 1 << 21;
constexpr unsigned fewestVisitsKept = 32;

struct Recording {
    BlockRecord* record = nullptr;
    Span arguments;
    Span threadLocals;
    Span dynamicShared;
};

// A cooperative launch has a system thread for each block.
thread_local Recording recording;
std::vector<BlockRecord>* wantedRecords = nullptr;
Span kernelArguments;

template <typename Variable>
bool isWithin(const Variable& variable, Address address)
{
    return address - addressOf(&variable) < sizeof variable;
}

Address keptAddress(Span span)
{
    const Address address = span.begin;
    if (activeRunner->stack().contains(address) || recording.arguments.contains(address))
        return 0;
    if (recording.dynamicShared.contains(address))
        return sharedBit | (address - recording.dynamicShared.begin + roundUp(recording.threadLocals.bytes, 1024));
    if (!recording.threadLocals.contains(address))
        return address;
    const bool isBuiltIn = isWithin(threadIdx, address) || isWithin(blockIdx, address) || isWithin(blockDim, address)
        || isWithin(gridDim, address) || isWithin(isOnDevice, address);
    // An extern __shared__ array is a reference to the dynamic part.
    const bool isReference = span.bytes == sizeof(Address)
        && std::memcmp(pointerTo(address), &recording.dynamicShared.begin, sizeof(Address)) == 0;
    return isBuiltIn || isReference ? 0 : sharedBit | (address - recording.threadLocals.begin);
}

__attribute__((noinline)) SiteVisits& firstVisit(Node node, std::size_t bytes, checks::Use use)
{
    BlockRecord& record = *recording.record;
    if (node >= record.visits.size())
        record.visits.resize(node + 1);
    SiteVisits& visits = record.visits[node];
    visits.site = &codeSites()[node];
    visits.site->bytes = static_cast<unsigned>(std::min<std::size_t>(bytes, UINT16_MAX));
    visits.site->use = use;
    const unsigned most = visitsForBlock / record.threads / visits.site->sitesInFunction;
    visits.left.assign(record.threads, static_cast<std::uint16_t>(std::clamp(most, fewestVisitsKept, 1U << 14U)));
    record.visited.push_back(node);
    return visits;
}

__attribute__((noinline)) void keep(SiteVisits& visits, unsigned thread, Span span)
{
    const CodeSite& site = *visits.site;
    const Address address = site.bytes > 0 ? keptAddress(span) : 0;
    if (site.operations.empty() && address == 0)
        return;
    --visits.left[thread];
    ++visits.kept;
    recording.record->paths[thread].push_back(site.node);
    if (site.bytes > 0)
        recording.record->addresses[thread].push_back(address);
}

__attribute__((always_inline)) inline void visitNode(Node node, Span span, checks::Use use)
{
    std::vector<SiteVisits>& all = recording.record->visits;
    SiteVisits& visits = node < all.size() && all[node].site != nullptr ? all[node] : firstVisit(node, span.bytes, use);
    if (const unsigned thread = activeRunner->thread(); visits.left[thread] > 0)
        keep(visits, thread, span);
    else
        ++visits.skipped;
}

// None for a call that has no record, as in a fast twin that has hooks for `volatile`.
__attribute__((always_inline)) inline Node nodeAt(Site call)
{
    SiteRecord* const record = recordOf(call);
    if (record == nullptr)
        return unrecordedNode;
    if (record->number == 0)
        record->number = readRecord(*record);
    return record->number - 1;
}

__attribute__((always_inline)) inline void visit(Site call, Span span, checks::Use use)
{
    if (const Node node = recording.record != nullptr ? nodeAt(call) : unrecordedNode; node != unrecordedNode)
        visitNode(node, span, use);
}

} // namespace

void BlockRecord::reset(std::uint64_t number, unsigned threadCount)
{
    block = number;
    threads = threadCount;
    paths.resize(threads);
    addresses.resize(threads);
    for (unsigned thread = 0; thread < threads; ++thread) {
        paths[thread].clear();
        addresses[thread].clear();
    }
    for (const Node node : visited) {
        visits[node].site = nullptr;
        visits[node].kept = visits[node].skipped = 0;
    }
    visited.clear();
}

void recordBlocks(const Grid& grid, Turns turns, std::vector<BlockRecord>& records)
{
    wantedRecords = &records;
    kernelArguments = {addressOf(grid.kernel.arguments), grid.kernel.argumentBytes};
    runCheckedBlocks(grid, turns);
    recording.record = nullptr;
}

} // namespace warpdesk_emu::estimates

namespace warpdesk_emu {

unsigned builtIn(int index) noexcept
{
    const std::array<uint3, 4> variables{threadIdx, blockIdx, blockDim, gridDim};
    const uint3& variable = variables[static_cast<std::size_t>(index / 3)];
    return index % 3 == 0 ? variable.x : index % 3 == 1 ? variable.y : variable.z;
}

void assumeNoAliasing() noexcept { }
void assumeVectors() noexcept { }
void countJumpMatrix() noexcept { }
void countTensorStep() noexcept { }

void checks::beginBlock(std::uint64_t block)
{
    using namespace estimates;
    static thread_local const Span threadLocals = platform::threadLocalPart();
    recording
        = {nullptr, kernelArguments, threadLocals, {addressOf(warpdesk_emu::dynamicSharedMemory()), mostSharedBytes}};
    for (BlockRecord& record : *wantedRecords)
        if (record.block == block)
            recording.record = &record;
}

bool checks::endTurn()
{
    return true;
}

void checks::access(Span span, Use use, Site site)
{
    using namespace estimates;
    if (!isChecking || recording.record == nullptr)
        return;
    const Node node = nodeAt(site);
    if (!codeSites()[node].operations.empty())
        visitNode(node, span, use);
    else if (span.bytes > 0 && keptAddress(span) != 0)
        visitNode(use == Use::Write || use == Use::AtomicCompare ? storingNodeOf(node) : node, span, use);
}

// The compiler's hooks for a struct that is not a vector come here.
void checks::hookedAccess(Span span, Use use, Site site)
{
    using namespace estimates;
    if (const Node node = isChecking && recording.record != nullptr ? nodeAt(site) : unrecordedNode;
        node != unrecordedNode) {
        codeSites()[node].isAligned = false;
        visitNode(node, span, use);
    }
}

void* copyMemory(void* to, const void* from, std::size_t bytes) noexcept
{
    checks::access({addressOf(from), bytes}, checks::Use::Read, WARPDESK_EMU_CALLER);
    checks::access({addressOf(to), bytes}, checks::Use::Write, WARPDESK_EMU_CALLER);
    return std::memmove(to, from, bytes);
}

} // namespace warpdesk_emu

using namespace warpdesk_emu;

// clang-format off
// NOLINTBEGIN(readability-identifier-naming, bugprone-macro-parentheses)
#define WARPDESK_EMU_HOOK(name, use, bytes) \
    extern "C" void __tsan_##name##bytes(void* address) \
    { if (checks::isChecking) estimates::visit(WARPDESK_EMU_CALLER, {addressOf(address), bytes}, checks::Use::use); }
#define WARPDESK_EMU_HOOKS(bytes) WARPDESK_EMU_HOOK(read, Read, bytes) WARPDESK_EMU_HOOK(write, Write, bytes)

WARPDESK_EMU_HOOKS(1) WARPDESK_EMU_HOOKS(2) WARPDESK_EMU_HOOKS(4) WARPDESK_EMU_HOOKS(8) WARPDESK_EMU_HOOKS(16)

extern "C" void __sanitizer_cov_trace_pc()
{
    if (checks::isChecking)
        estimates::visit(WARPDESK_EMU_CALLER, {}, checks::Use::Read);
}
// NOLINTEND(readability-identifier-naming, bugprone-macro-parentheses)
// clang-format on
