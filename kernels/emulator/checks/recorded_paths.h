// SPDX-License-Identifier: MIT
#pragma once

#include "checks/recording.h"
#include "runtime/lockstep.h"

#include <tuple>
#include <unordered_map>

namespace warpdesk_emu::checks {

// A line of the program's own source. The file is an index among RecordedPaths::files().
struct SourceLine {
    int file = 0;
    int number = 0; // 0 where it has none

    bool operator==(const SourceLine& other) const { return file == other.file && number == other.number; }
};

// What a thread did from its start, or from a barrier, to its next barrier or its end.
struct Leg {
    Path nodes;
    std::vector<const Event*> events; // for each node, and null where it only reaches a line
};

// Turns threads' events into paths through the source. A hook tells only where a straight run of instructions begins,
// so the lines within that come from the program's line table.
class RecordedPaths {
public:
    [[nodiscard]] std::vector<Leg> legsOf(const ThreadRecord& thread);
    [[nodiscard]] SourceLine lineAt(Node node) const { return m_lines[node]; }
    [[nodiscard]] const std::vector<std::string>& files() const { return m_files; }

private:
    struct LineStart {
        Address address;
        SourceLine line;
    };
    struct Run {
        Span code;
        std::vector<LineStart> lines;
    };
    // A call that the thread has not returned from.
    struct Call {
        const Event* entry;
        Node context;
        const Run* run;
        std::size_t linesPassed;
    };
    using NodeKey = std::tuple<Node, Address, Event::Kind>;
    struct NodeHash {
        std::size_t operator()(const NodeKey& key) const { return std::get<1>(key) * 8191 + std::get<0>(key); }
    };

    [[nodiscard]] SourceLine sourceLineOf(Site site);
    [[nodiscard]] const Run& runAt(Site hook);
    [[nodiscard]] std::vector<LineStart> linesRunIn(Span code);
    template <typename FindLine>
    [[nodiscard]] Node nodeFor(const NodeKey& key, FindLine findLine);
    void enter(const Event& code);
    void reach(const Event& event);
    void passLinesUpTo(Address address);
    void leaveCall();

    std::vector<std::string> m_files;
    std::unordered_map<Site, Run> m_runs;
    std::unordered_map<NodeKey, Node, NodeHash> m_nodes;
    std::vector<SourceLine> m_lines{{}}; // by node. Node 0 is the context of a thread's first call
    // Of the thread in hand.
    std::vector<Call> m_calls;
    std::vector<Leg> m_legs;
    SourceLine m_latestLine;
};

} // namespace warpdesk_emu::checks
