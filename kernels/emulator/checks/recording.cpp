// SPDX-License-Identifier: MIT
#include "checks/recording.h"

#include "checks/recording_file.h"
#include "checks/replay.h"
#include "checks/timeline.h"
#include "runtime/block_runner.h"
#include "runtime/in_runtime.h"
#include "runtime/lasting.h"
#include "runtime/platform.h"
#include "runtime/workers.h"

#include <cstdio>
#include <cstring>
#include <mutex>
#include <sstream>

namespace warpdesk_emu::checks {
namespace {

constexpr std::size_t mostEventsOfABlock = 1 << 20;
constexpr std::size_t mostEventsOfAThread = 1 << 14;

std::string setting(const char* variable)
{
    const char* value = std::getenv(variable);
    return value != nullptr ? value : "";
}

struct Wanted {
    std::string file = setting("WARPDESK_EMU_RECORD");
    std::string kernel = setting("WARPDESK_EMU_RECORD_KERNEL");
    std::uint64_t launch = std::max(std::strtoull(setting("WARPDESK_EMU_RECORD_LAUNCH").c_str(), nullptr, 10), 1ULL);
    std::string blocks = setting("WARPDESK_EMU_RECORD_BLOCKS");
    std::string problem = setting("WARPDESK_EMU_RECORD_UNTIL");
    std::string list = setting("WARPDESK_EMU_LAUNCHES");
};

struct Recorder {
    std::mutex mutex; // unchecked blocks name their arrays, and may stop the program, on any core
    std::map<Address, ArrayName> names; // of shared variables, and of the latest launch's parameters
    std::map<Address, ArrayName> newNames; // since that launch began
    std::map<std::string, std::uint64_t> launches; // of each kernel
    Recording recording;
    std::size_t mostEvents = 0;
    bool hasAbandonedThread = false;
    bool isAtStrayAccess = false;
    ThreadRecord* writer = nullptr; // whose latest write has no value yet
    std::size_t write = 0;
};

const Wanted& wanted()
{
    return lasting<Wanted>();
}

Recorder& recorder()
{
    return lasting<Recorder>();
}

void listLaunch(const std::string& kernel)
{
    static std::FILE* const list = wanted().list.empty() ? nullptr : std::fopen(wanted().list.c_str(), "w");
    if (list != nullptr && std::fprintf(list, "%s\n", kernel.c_str()) > 0)
        std::fflush(list);
}

// Another kernel may have had other names for the same memory.
void takeNamesForLaunch()
{
    std::map<Address, ArrayName>& names = recorder().names;
    for (auto name = names.begin(); name != names.end();) {
        const Allocation* allocation = memory().find(name->first);
        name = allocation != nullptr && allocation->isShared() ? std::next(name) : names.erase(name);
    }
    names.merge(std::exchange(recorder().newNames, {}));
}

void saveRecording()
{
    Recording& recording = recorder().recording;
    recording.names = recorder().names;
    recording.names.merge(recorder().newNames);
    writeRecording(recording, wanted().file);
}

// From text such as "0,1,0 2". A block beyond the grid's edge stands for the one at that edge.
std::vector<std::uint64_t> wantedBlocksIn(dim3 grid)
{
    std::vector<std::uint64_t> blocks;
    std::istringstream words(wanted().blocks.empty() ? "0" : wanted().blocks);
    for (std::string word; words >> word;) {
        uint3 index{};
        std::sscanf(word.c_str(), "%u,%u,%u", &index.x, &index.y, &index.z);
        const std::uint64_t row = std::min(index.y, grid.y - 1) + std::uint64_t{grid.y} * std::min(index.z, grid.z - 1);
        blocks.push_back(std::min(index.x, grid.x - 1) + grid.x * row);
    }
    std::sort(blocks.begin(), blocks.end());
    blocks.erase(std::unique(blocks.begin(), blocks.end()), blocks.end());
    return blocks;
}

// Null in another block of a cooperative launch, and while a doubtful read is being tried.
ThreadRecord* recordOf(unsigned thread)
{
    for (BlockRecord& block : recorder().recording.blocks)
        if (block.index == activeRunner->block() && !isReplaying)
            return &block.threads[thread];
    return nullptr;
}

[[noreturn]] void abandon(ThreadRecord& thread)
{
    thread.isCut = recorder().hasAbandonedThread = true;
    isInRuntime = false;
    activeRunner->abandonThread();
}

// Gives the thread's record, or null if the event was not kept.
ThreadRecord* add(const Event& event, unsigned index = activeRunner->thread())
{
    ThreadRecord* thread = recordOf(index);
    if (thread == nullptr || thread->isCut)
        return nullptr;
    if (event.kind == Event::Kind::Code && thread->events.size() >= recorder().mostEvents) {
        thread->isCut = recorder().recording.reachedLimit = true;
        if (wanted().problem.empty()) // or else it must run on, to find that
            abandon(*thread);
        return nullptr;
    }
    thread->events.push_back(event);
    return thread;
}

Event accessEvent(Span span, Use use, Site site)
{
    using Kind = Event::Kind;
    const Kind kind = isAtomic(use) ? Kind::Atomic : isRead(use) ? Kind::Read : Kind::Write;
    return {kind, static_cast<std::uint32_t>(span.bytes), site, span.begin};
}

void copyValue(Event& event)
{
    std::memcpy(event.value.data(), pointerTo(event.address), std::min<std::size_t>(event.size, event.value.size()));
}

void noteProblem(const Finding& finding)
{
    if (std::optional<Finding>& problem = recorder().recording.problem; !problem)
        problem = finding;
}

// A thread that is out of bounds ends there, and the block's others go on.
void beforeStopping(const Finding& finding)
{
    const InRuntime inRuntime;
    std::unique_lock lock(recorder().mutex);
    noteProblem(finding);
    const bool isBadIndex = finding.id == "index-out-of-bounds";
    if (ThreadRecord* thread = isChecking ? recordOf(activeRunner->thread()) : nullptr;
        thread != nullptr && (std::exchange(recorder().isAtStrayAccess, false) || isBadIndex)) {
        const std::array<Site, 16> sites = Trace::here().sites;
        if (const auto* own = std::find_if(sites.begin(), sites.end(), isOwn); isBadIndex && own != sites.end())
            add({Event::Kind::Fault, 0, *own});
        lock.unlock();
        abandon(*thread);
    }
    saveRecording();
}

void observe(const Finding& finding, Report report)
{
    if (report == Report::Stop)
        beforeStopping(finding);
    else if (report == Report::StopSoon || "emu-" + finding.id == wanted().problem)
        noteProblem(finding);
}

[[noreturn]] void finishRecording()
{
    const InRuntime inRuntime;
    const Recording& recording = recorder().recording;
    observeFinding = nullptr;
    saveRecording();
    if (recording.problem)
        stop(*recording.problem);
    endProgram(0);
}

} // namespace

bool isRecordingWanted()
{
    static const bool isWanted
        = std::getenv("WARPDESK_EMU_RECORD") != nullptr || std::getenv("WARPDESK_EMU_LAUNCHES") != nullptr;
    return isWanted;
}

std::vector<std::uint64_t> beginRecording(const Grid& grid, Site wrapper)
{
    const KernelInfo* info = kernelAt(pointerTo(platform::functionAround(static_cast<Address>(wrapper))));
    const std::string kernel = info != nullptr ? info->name : "kernel";
    const std::uint64_t launch = ++recorder().launches[kernel];
    listLaunch(kernel);
    takeNamesForLaunch();
    const bool isChosen = (wanted().kernel.empty() || wanted().kernel == kernel)
        && (launch == wanted().launch || !wanted().problem.empty());
    if (wanted().file.empty() || !isChosen || grid.kernel.runCheckedThreads == nullptr)
        return {};

    const dim3 block = grid.launch.block;
    const unsigned threads = block.x * block.y * block.z;
    Recording& recording = recorder().recording = {kernel, launch, grid.launch.grid, block, {}, {}, false, {}};
    std::vector<std::uint64_t> turns;
    for (const std::uint64_t index : wantedBlocksIn(grid.launch.grid)) {
        recording.blocks.push_back({index, std::vector<ThreadRecord>(threads)});
        turns.push_back(grid.blocks.turnOf(index));
    }
    recorder().mostEvents = std::min(mostEventsOfABlock / threads / turns.size(), mostEventsOfAThread);
    std::sort(turns.begin(), turns.end());
    isRecording = true;
    observeFinding = observe;
    return grid.launch.isCooperative ? std::vector<std::uint64_t>{0} : turns;
}

bool hasRecordedProblem()
{
    return isRecording && recorder().recording.problem;
}

void endRecordingIfStopped()
{
    if (recorder().hasAbandonedThread || recorder().recording.problem)
        finishRecording();
}

void endRecording()
{
    endRecordingIfStopped();
    if (wanted().problem.empty())
        finishRecording();
    isRecording = false;
    observeFinding = nullptr;
}

void recordCode(Site site, const void* frame)
{
    const InRuntime inRuntime;
    recordWrittenValue();
    const Span stack = activeRunner->stack();
    if (stack.contains(Span{addressOf(frame), 2 * sizeof(Address)}))
        add({Event::Kind::Code, static_cast<std::uint32_t>(stack.end() - addressOf(frame)), site,
            static_cast<const Address*>(frame)[1]});
}

void recordAccess(Span span, Use use, Site site)
{
    if (!isRead(use)) // when a struct is copied, the read's hook comes between the write's and the write
        recordWrittenValue();
    ThreadRecord* thread = add(accessEvent(span, use, site));
    if (thread != nullptr && isRead(use)) {
        copyValue(thread->events.back());
    } else if (thread != nullptr) {
        recorder().writer = thread;
        recorder().write = thread->events.size() - 1;
    }
}

void recordStrayAccess(Span span, Use use, Site site)
{
    recordWrittenValue();
    add(accessEvent(span, use, site));
    recorder().isAtStrayAccess = true;
}

void recordWrittenValue()
{
    if (ThreadRecord* thread = std::exchange(recorder().writer, nullptr))
        copyValue(thread->events[recorder().write]);
}

void recordOpenedBarrier()
{
    activeRunner->forEachReleased([](unsigned thread, Site site) { add({Event::Kind::Barrier, 0, site}, thread); });
    if (recorder().hasAbandonedThread) // the others would go on without its results
        finishRecording();
}

} // namespace warpdesk_emu::checks

void warpdesk_emu::noteArrayName(
    const volatile void* start, const char* name, NumberKind kind, size_t elementBytes, size_t rowBytes)
{
    using namespace checks;
    if (!isRecordingWanted())
        return;
    const InRuntime inRuntime;
    const std::lock_guard lock(recorder().mutex);
    recorder().newNames[addressOf(start)] = {name, {kind, elementBytes, rowBytes}};
}
