// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/warps.h"

#include <cstdint>
#include <vector>

// The emulator runs a warp's lanes one after another. From the path that each took, this works out the order in which a
// GPU runs them together: lanes part at a branch, and meet again where their paths do.
namespace warpdesk_emu {

// A place in the code, numbered from 0. In a function that is called from several places, each call needs its own.
using Node = std::uint32_t;
using Path = std::vector<Node>;

// These lanes each take the next node of their paths, which is the same.
struct WarpStep {
    Node node;
    Lanes lanes;
};

class Lockstep {
public:
    // Give it every thread's path first, since it finds the code's loops and branches in them.
    void learn(const Path& path);
    // Whether some thread went straight from one to the other.
    [[nodiscard]] bool hasEdge(Node from, Node to) const;
    // For up to 32 lanes.
    [[nodiscard]] std::vector<WarpStep> merge(const Path* paths, unsigned lanes);

private:
    struct Place {
        std::vector<Node> successors;
        unsigned seenAs = 0; // 1 for the first node to appear, and 0 for one that has not
        unsigned rank = 0; // a loop's are contiguous, and rise along every edge but those back to its head
        unsigned rankAfterLoop = 0; // of a head
    };

    [[nodiscard]] std::vector<std::vector<Node>> cyclesAmong(const std::vector<Node>& nodes) const;
    void rank(const std::vector<Node>& nodes, unsigned& next);

    std::vector<Place> m_places;
    std::vector<Node> m_seen;
    bool m_isRanked = false;
};

} // namespace warpdesk_emu
