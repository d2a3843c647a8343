// SPDX-License-Identifier: MIT
#include "checks/unset_values.h"

#include "checks/budget.h"
#include "emu/debug_notes.h"
#include "runtime/block_runner.h"
#include "runtime/in_runtime.h"
#include "runtime/lasting.h"

#include <set>

namespace warpdesk_emu::checks {
namespace {

struct Fill {
    int byte;
    int slope; // from one element to the next, since adding the same to all would not move the largest
};

// As numbers these are NaN or -1, large, and large but negative, so no minimum or maximum hides them all.
constexpr std::array<Fill, 3> otherFills{{{0xFF, 0}, {0x4B, 1}, {0xDB, -1}}};
constexpr std::size_t mostGivenExtraTime = 2;

struct Local {
    Span span;
    const char* name;
    std::size_t firstFlag;
    std::size_t unsetBytes;
};

struct ThreadLocals {
    std::vector<Local> locals;
    std::vector<unsigned char> isUnset; // for each of their bytes
};

// A variable whose unset value this block has read, and where it first did.
struct UnsetRead {
    const char* name;
    bool isShared;
    uint3 block;
    uint3 thread;
    Trace readAt;
    std::size_t reads;

    [[nodiscard]] Finding finding(const char* id) const
    {
        return {id, {placeOf(readAt), describe(block), describe(thread), name}};
    }
};

struct State {
    std::vector<UnsetRead> unsetReads;
    std::set<std::pair<const char*, std::size_t>> harmless; // by variable and number of reads
    std::set<const char*> givenExtraTime;
    const char* altered = nullptr;
    Fill fill{};
};

State& state()
{
    return lasting<State>();
}

// Each block of a cooperative launch has its own. They outlast the thread, whose destructors may launch kernels.
std::array<ThreadLocals, mostThreadsPerBlock>& threadsOfBlock()
{
    static thread_local auto* const threads = new std::array<ThreadLocals, mostThreadsPerBlock>();
    return *threads;
}

int fillAt(Span span)
{
    return state().fill.byte + state().fill.slope * static_cast<int>(span.begin / span.bytes % 8);
}

void readUnset(const char* name, bool isShared, Span span)
{
    std::memset(pointerTo(span.begin), name == state().altered ? fillAt(span) : 0, span.bytes);
    if (isReplaying)
        return;
    std::vector<UnsetRead>& unsetReads = state().unsetReads;
    const auto known
        = std::find_if(unsetReads.begin(), unsetReads.end(), [&](const UnsetRead& each) { return each.name == name; });
    if (known != unsetReads.end())
        ++known->reads;
    else
        unsetReads.push_back({name, isShared, blockIdx, threadIdx, Trace::here(), 1});
}

// A library such as sincosf may have set it with no hook seeing.
bool isUntouched(Span span)
{
    for (Address at = span.begin; at < span.end(); ++at)
        if (*pointerTo(at) != poison[at % poison.size()])
            return false;
    return true;
}

} // namespace

void beginUnsetValues()
{
    if (std::exchange(unsetLocalCount, 0) > 0)
        for (ThreadLocals& thread : threadsOfBlock())
            thread = {};
}

void checkOwnAccess(Span span, Use use)
{
    const InRuntime inRuntime;
    ThreadLocals& own = threadsOfBlock()[activeRunner->thread()];
    for (Local& local : own.locals) {
        if (local.unsetBytes == 0 || !local.span.contains(span))
            continue;
        unsigned char* const flags = &own.isUnset[local.firstFlag + span.begin - local.span.begin];
        const auto unset = static_cast<std::size_t>(std::count(flags, flags + span.bytes, 1));
        if (isRead(use) && (unset < span.bytes || !isUntouched(span))) // a struct may be copied with its gaps
            return;
        if (isRead(use))
            readUnset(local.name, false, span);
        std::fill_n(flags, span.bytes, 0);
        local.unsetBytes -= unset;
        unsetLocalCount -= local.unsetBytes == 0 ? 1 : 0;
    }
}

void readUnwrittenShared(const Allocation& allocation, Span span)
{
    readUnset(allocation.name, true, span);
}

bool blockHasReadUnwrittenShared()
{
    const std::vector<UnsetRead>& unsetReads = state().unsetReads;
    return std::any_of(unsetReads.begin(), unsetReads.end(), [](const UnsetRead& read) { return read.isShared; });
}

bool deservesExtraTime()
{
    std::set<const char*>& given = state().givenExtraTime;
    return !state().unsetReads.empty() && given.size() < mostGivenExtraTime
        && given.insert(state().unsetReads.front().name).second;
}

void explainByUnsetValue()
{
    if (!isReplaying && !state().unsetReads.empty())
        warn(state().unsetReads.back().finding("unset-value"));
}

void judgeUnsetValues(const Stretch& block)
{
    for (const UnsetRead& read : std::exchange(state().unsetReads, {})) {
        const char* id = read.isShared ? "unwritten-shared" : "unset-local";
        if (isIgnored(id) || !state().harmless.insert({read.name, read.reads}).second)
            continue;
        std::vector<Trial> trials;
        const Finding finding = read.finding(id);
        trials.reserve(otherFills.size());
        for (const Fill fill : otherFills) {
            trials.push_back({finding, [name = read.name, fill](bool isOn) {
                                  state().altered = isOn ? name : nullptr;
                                  state().fill = fill;
                              }});
        }
        if (!tryEach(block, trials))
            warn(read.finding("unset-value"));
    }
}

void forgetHarmlessReads()
{
    state().harmless.clear();
}

} // namespace warpdesk_emu::checks

warpdesk_emu::UnsetLocal::UnsetLocal(const volatile void* variable, size_t bytes, const char* name)
    : address(checks::isChecking && bytes > 0 ? variable : nullptr)
{
    using namespace checks;
    if (address == nullptr)
        return;
    const InRuntime inRuntime;
    ThreadLocals& own = threadsOfBlock()[activeRunner->thread()];
    own.locals.push_back({{addressOf(variable), bytes}, name, own.isUnset.size(), bytes});
    own.isUnset.resize(own.isUnset.size() + bytes, 1);
    fillWithPoison(own.locals.back().span);
    ++unsetLocalCount;
    spend(workOfAccess + static_cast<Work>(bytes / 16));
}

warpdesk_emu::UnsetLocal::~UnsetLocal()
{
    using namespace checks;
    if (address == nullptr)
        return;
    const InRuntime inRuntime;
    ThreadLocals& own = threadsOfBlock()[activeRunner->thread()];
    unsetLocalCount -= own.locals.back().unsetBytes > 0 ? 1 : 0;
    own.isUnset.resize(own.locals.back().firstFlag);
    own.locals.pop_back();
}
