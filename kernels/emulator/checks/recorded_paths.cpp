// SPDX-License-Identifier: MIT
#include "checks/recorded_paths.h"

#include "runtime/platform.h"

#include <cstring>

extern "C" void __sanitizer_cov_trace_pc(); // NOLINT(readability-identifier-naming)

namespace warpdesk_emu::checks {
namespace {

constexpr std::size_t longestRun = 1 << 16;
constexpr std::size_t longestCall = 5;
constexpr Address endOfRun = ~Address{0};

[[maybe_unused]] std::int32_t wordAt(Address address)
{
    std::int32_t word = 0;
    std::memcpy(&word, pointerTo(address), sizeof word);
    return word;
}

[[maybe_unused]] const Address codeHook = reinterpret_cast<Address>(&__sanitizer_cov_trace_pc);

// A `break` or a `return` is only a jump, with no hook. It lies after some run that it is no part of.
#if defined(__x86_64__)
bool callsCodeHook(Address code)
{
    return *pointerTo(code) == 0xE8 && code + 5 + wordAt(code + 1) == codeHook;
}

bool onlyJumps(Address code)
{
    return *pointerTo(code) == 0x90 || *pointerTo(code) == 0xEB || *pointerTo(code) == 0xE9; // nop or jmp
}
#elif defined(__aarch64__)
bool callsCodeHook(Address code)
{
    const auto opcode = static_cast<std::uint32_t>(wordAt(code));
    const std::int32_t distance = static_cast<std::int32_t>(opcode << 6U) / 16;
    return code % 4 == 0 && opcode >> 26U == 0b100101 && code + distance == codeHook; // bl
}

bool onlyJumps(Address code)
{
    const auto opcode = static_cast<std::uint32_t>(wordAt(code));
    return opcode == 0xD503201F || opcode >> 26U == 0b000101; // nop or b
}
#else
// Only the lines with accesses and barriers are then steps.
bool callsCodeHook(Address /*code*/)
{
    return true;
}

bool onlyJumps(Address /*code*/)
{
    return true;
}
#endif

} // namespace

SourceLine RecordedPaths::sourceLineOf(Site site)
{
    const Line line = lineOf(site);
    if (line.file.empty())
        return {};
    auto known = std::find(m_files.begin(), m_files.end(), line.file);
    if (known == m_files.end())
        known = m_files.insert(known, line.file);
    return {static_cast<int>(known - m_files.begin()), line.number};
}

// Unoptimised, a run's instructions lie together, and end where the next run's hook is called.
const RecordedPaths::Run& RecordedPaths::runAt(Site hook)
{
    const auto [place, isNew] = m_runs.try_emplace(hook);
    Run& run = place->second;
    if (!isNew)
        return run;
    const auto begin = static_cast<Address>(hook);
    run.code = {begin, 1};
    while (run.code.bytes < longestRun && !callsCodeHook(run.code.end()))
        ++run.code.bytes;
    if (isOwn(hook))
        run.lines = linesRunIn(run.code);
    return run;
}

// Some instructions bear a line that is not being run. The first may inherit the line of what lies before the hook,
// such as the other branch. And g++ puts each use of a kernel's parameter down to the line of its first use. So an
// earlier line counts only at the run's end, where it is a loop's head.
std::vector<RecordedPaths::LineStart> RecordedPaths::linesRunIn(Span code)
{
    const Address function = platform::functionAround(code.begin);
    SourceLine latest = sourceLineOf(static_cast<Site>(code.begin - longestCall));
    std::vector<LineStart> all;
    for (Address address = code.begin + 1; address < code.end(); ++address) {
        const SourceLine line = sourceLineOf(static_cast<Site>(address));
        if (line.number == 0 || line == (all.empty() ? latest : all.back().line))
            continue;
        if (onlyJumps(address) || platform::functionAround(address + 1) != function)
            break;
        all.push_back({address, line});
    }
    std::vector<LineStart> lines;
    for (const LineStart& start : all) {
        const bool isLater = start.line.file != latest.file || start.line.number > latest.number;
        if (!isLater && (start.line == latest || &start != &all.back()))
            continue;
        lines.push_back({lines.empty() ? code.begin : start.address, start.line});
        latest = start.line;
    }
    return lines;
}

template <typename FindLine>
Node RecordedPaths::nodeFor(const NodeKey& key, FindLine findLine)
{
    const auto [place, isNew] = m_nodes.try_emplace(key, static_cast<Node>(m_lines.size()));
    if (isNew)
        m_lines.push_back(findLine());
    return place->second;
}

void RecordedPaths::passLinesUpTo(Address address)
{
    Call& call = m_calls.back();
    for (; call.linesPassed < call.run->lines.size(); ++call.linesPassed) {
        const LineStart& start = call.run->lines[call.linesPassed];
        if (start.address > address)
            return;
        m_latestLine = start.line;
        m_legs.back().nodes.push_back(
            nodeFor({call.context, start.address, Event::Kind::Code}, [&] { return start.line; }));
        m_legs.back().events.push_back(nullptr);
    }
}

void RecordedPaths::leaveCall()
{
    passLinesUpTo(endOfRun);
    m_calls.pop_back();
}

void RecordedPaths::enter(const Event& code)
{
    const auto isOver = [&](const Event& entry) {
        return entry.size > code.size || (entry.size == code.size && entry.address != code.address);
    };
    while (!m_calls.empty() && isOver(*m_calls.back().entry))
        leaveCall();
    Node context = 0;
    if (!m_calls.empty() && m_calls.back().entry->size == code.size) {
        context = m_calls.back().context;
        leaveCall();
    } else if (!m_calls.empty()) {
        const Address call = code.address - 1;
        // Two functions that are called in turn need not have frames of one size.
        while (m_calls.size() > 1 && !m_calls.back().run->code.contains(call)
            && m_calls[m_calls.size() - 2].run->code.contains(call))
            leaveCall();
        if (m_calls.back().run->code.contains(call))
            passLinesUpTo(call);
        context = nodeFor({m_calls.back().context, call, Event::Kind::Fault}, [] { return SourceLine(); });
    }
    m_calls.push_back({&code, context, &runAt(code.site), 0});
    passLinesUpTo(static_cast<Address>(code.site));
}

void RecordedPaths::reach(const Event& event)
{
    const auto address = static_cast<Address>(event.site);
    const auto holdsIt = [&](const Call& call) { return call.run->code.contains(address); };
    if (std::any_of(m_calls.begin(), m_calls.end(), holdsIt)) {
        while (!holdsIt(m_calls.back()))
            leaveCall();
        passLinesUpTo(address);
    }
    // What a library's function does belongs to the line that called it.
    const Node node = nodeFor({m_calls.empty() ? 0 : m_calls.back().context, address, event.kind}, [&] {
        const SourceLine line = sourceLineOf(event.site);
        return line.number > 0 ? line : m_latestLine;
    });
    m_latestLine = m_lines[node];
    m_legs.back().nodes.push_back(node);
    m_legs.back().events.push_back(&event);
    if (event.kind == Event::Kind::Barrier)
        m_legs.emplace_back();
}

std::vector<Leg> RecordedPaths::legsOf(const ThreadRecord& thread)
{
    m_calls.clear();
    m_legs.assign(1, {});
    m_latestLine = {};
    for (const Event& event : thread.events) {
        if (event.kind == Event::Kind::Code)
            enter(event);
        else
            reach(event);
    }
    return std::move(m_legs);
}

} // namespace warpdesk_emu::checks
