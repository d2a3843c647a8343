// SPDX-License-Identifier: MIT
#include "checks/recorded_steps.h"

namespace warpdesk_emu::checks {
namespace {

class StepMaker {
public:
    StepMaker(const BlockRecord& block, RecordedPaths& paths)
        : m_block(block)
        , m_paths(paths)
    {
        for (const ThreadRecord& thread : block.threads) {
            m_legs.push_back(paths.legsOf(thread));
            m_phases = std::max(m_phases, m_legs.back().size());
            Path whole;
            for (const Leg& leg : m_legs.back())
                whole.insert(whole.end(), leg.nodes.begin(), leg.nodes.end());
            m_lockstep.learn(whole);
        }
    }

    std::vector<RecordedStep> make()
    {
        for (std::size_t phase = 0; phase < m_phases && !m_isCut; ++phase)
            for (unsigned warp = 0; warp * lanesPerWarp < m_legs.size(); ++warp)
                addWarp(warp, phase);
        return std::move(m_steps);
    }

private:
    void addWarp(unsigned warp, std::size_t phase)
    {
        const std::size_t first = warp * lanesPerWarp;
        std::array<Path, lanesPerWarp> nodes;
        Lanes cutLanes = 0;
        for (unsigned lane = 0; lane < lanesPerWarp && first + lane < m_legs.size(); ++lane) {
            std::vector<Leg>& legs = m_legs[first + lane];
            if (phase < legs.size())
                nodes[lane] = std::move(legs[phase].nodes);
            if (phase + 1 == legs.size() && m_block.threads[first + lane].isCut)
                cutLanes |= Lanes{1} << lane;
        }
        m_isCut |= cutLanes != 0;
        std::array<std::size_t, lanesPerWarp> taken{};
        for (const WarpStep& step : m_lockstep.merge(nodes.data(), lanesPerWarp)) {
            RecordedRequest reached{step.node, step.lanes, {}};
            bool endsCutLane = false;
            forEachLane(step.lanes, [&](unsigned lane) {
                if (const Event* event = m_legs[first + lane][phase].events[taken[lane]])
                    reached.accesses.push_back(event);
                endsCutLane |= ++taken[lane] == nodes[lane].size() && (cutLanes >> lane & 1U) != 0;
            });
            add(warp, phase, std::move(reached));
            if (endsCutLane)
                return;
        }
    }

    void add(unsigned warp, std::size_t phase, RecordedRequest reached)
    {
        const Event* event = reached.accesses.empty() ? nullptr : reached.accesses.front();
        const bool isBarrier = event != nullptr && event->kind == Event::Kind::Barrier;
        const RecordedStep fresh{warp, phase, m_paths.lineAt(reached.node)};
        if (m_steps.empty() || !continues(m_steps.back(), fresh, reached.node, isBarrier))
            m_steps.push_back(fresh);
        // The lanes that only test a line's condition do not count, once others have got further.
        RecordedStep& step = m_steps.back();
        if (event != nullptr && step.requests.empty())
            step.lanes = 0;
        if (event != nullptr || step.requests.empty())
            step.lanes |= reached.lanes;
        step.isBarrier = isBarrier;
        if (event != nullptr && event->isAccess())
            step.requests.push_back(std::move(reached));
    }

    // A request that comes again begins the next turn of a loop on one line.
    static bool continues(const RecordedStep& step, const RecordedStep& next, Node node, bool isBarrier)
    {
        return step.warp == next.warp && step.phase == next.phase && step.line == next.line && !step.isBarrier
            && std::none_of(step.requests.begin(), step.requests.end(),
                [&](const RecordedRequest& request) { return isBarrier || request.node == node; });
    }

    const BlockRecord& m_block;
    const RecordedPaths& m_paths;
    std::vector<std::vector<Leg>> m_legs; // by thread
    std::size_t m_phases = 0;
    Lockstep m_lockstep;
    bool m_isCut = false;
    std::vector<RecordedStep> m_steps;
};

} // namespace

std::vector<RecordedStep> stepsOf(const BlockRecord& block, RecordedPaths& paths)
{
    return StepMaker(block, paths).make();
}

} // namespace warpdesk_emu::checks
