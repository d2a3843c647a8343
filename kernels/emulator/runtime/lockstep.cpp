// SPDX-License-Identifier: MIT
#include "runtime/lockstep.h"

#include <algorithm>
#include <climits>
#include <unordered_map>
#include <utility>

namespace warpdesk_emu {

void Lockstep::learn(const Path& path)
{
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Node node = path[i];
        if (node >= m_places.size())
            m_places.resize(node + 1);
        if (m_places[node].seenAs == 0) {
            m_seen.push_back(node);
            m_places[node].seenAs = static_cast<unsigned>(m_seen.size());
            m_isRanked = false;
        }
        if (i == 0)
            continue;
        std::vector<Node>& successors = m_places[path[i - 1]].successors;
        if (std::find(successors.begin(), successors.end(), node) == successors.end()) {
            successors.push_back(node);
            m_isRanked = false;
        }
    }
}

bool Lockstep::hasEdge(Node from, Node to) const
{
    const std::vector<Node>& successors = m_places[from].successors;
    return std::find(successors.begin(), successors.end(), to) != successors.end();
}

// Tarjan's strongly connected components, the last to run first.
std::vector<std::vector<Node>> Lockstep::cyclesAmong(const std::vector<Node>& nodes) const
{
    constexpr unsigned done = UINT_MAX;
    std::unordered_map<Node, unsigned> lowest; // 0 until it is visited
    for (const Node node : nodes)
        lowest[node] = 0;
    struct Visit {
        Node node;
        unsigned number;
        std::size_t successorsLeft;
    };
    std::vector<Visit> visits;
    std::vector<Node> open;
    std::vector<std::vector<Node>> cycles;
    unsigned count = 0;
    const auto enter = [&](Node node) {
        visits.push_back({node, lowest[node] = ++count, m_places[node].successors.size()});
        open.push_back(node);
    };
    const auto close = [&](Node root) {
        const auto first = std::find(open.rbegin(), open.rend(), root).base() - 1;
        for (const Node member : cycles.emplace_back(first, open.end()))
            lowest[member] = done;
        open.erase(first, open.end());
    };
    for (const Node start : nodes) {
        if (lowest[start] == 0)
            enter(start);
        while (!visits.empty()) {
            Visit& visit = visits.back();
            if (visit.successorsLeft == 0) {
                if (lowest[visit.node] == visit.number)
                    close(visit.node);
                visits.pop_back();
                continue;
            }
            const auto next = lowest.find(m_places[visit.node].successors[visit.successorsLeft - 1]);
            if (next != lowest.end() && next->second == 0) {
                enter(next->first);
                continue;
            }
            if (next != lowest.end())
                lowest[visit.node] = std::min(lowest[visit.node], next->second);
            --visit.successorsLeft;
        }
    }
    return cycles;
}

// Bourdoncle's weak topological order. A loop's head is the first of its nodes to have been reached.
void Lockstep::rank(const std::vector<Node>& nodes, unsigned& next)
{
    std::vector<std::vector<Node>> cycles = cyclesAmong(nodes);
    for (auto cycle = cycles.rbegin(); cycle != cycles.rend(); ++cycle) {
        std::sort(
            cycle->begin(), cycle->end(), [&](Node a, Node b) { return m_places[a].seenAs < m_places[b].seenAs; });
        Place& head = m_places[cycle->front()];
        head.rank = next++;
        if (cycle->size() > 1)
            rank({cycle->begin() + 1, cycle->end()}, next);
        head.rankAfterLoop = next++;
    }
}

// The lanes that are furthest behind go next. One that has gone round a loop waits for the others to finish their turn.
std::vector<WarpStep> Lockstep::merge(const Path* paths, unsigned lanes)
{
    if (unsigned next = 0; !std::exchange(m_isRanked, true))
        rank(m_seen, next);
    std::array<std::size_t, lanesPerWarp> taken{};
    std::array<unsigned, lanesPerWarp> ranks;
    ranks.fill(UINT_MAX);
    for (unsigned lane = 0; lane < lanes; ++lane)
        if (!paths[lane].empty())
            ranks[lane] = m_places[paths[lane].front()].rank;

    std::vector<WarpStep> steps;
    for (;;) {
        const unsigned least = *std::min_element(ranks.begin(), ranks.end());
        if (least == UINT_MAX)
            return steps;
        WarpStep step{};
        for (unsigned lane = 0; lane < lanes; ++lane) {
            if (ranks[lane] != least)
                continue;
            const Path& path = paths[lane];
            step = {path[taken[lane]], step.lanes | Lanes{1} << lane};
            if (++taken[lane] == path.size()) {
                ranks[lane] = UINT_MAX;
                continue;
            }
            const Place& next = m_places[path[taken[lane]]];
            ranks[lane] = next.rank > m_places[step.node].rank ? next.rank : next.rankAfterLoop;
        }
        steps.push_back(step);
    }
}

} // namespace warpdesk_emu
