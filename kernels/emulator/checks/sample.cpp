// SPDX-License-Identifier: MIT
#include "checks/sample.h"

#include <algorithm>
#include <array>

namespace warpdesk_emu::checks {
namespace {

// Each block among unchecked ones makes the other cores wait.
constexpr std::uint64_t mostAlongAnEdge = 64;
constexpr std::uint64_t mostInside = 32;

using Index = std::array<std::uint64_t, 3>;

class Sample {
public:
    Sample(const Grid& grid, std::uint64_t firstTurn)
        : m_grid(grid)
        , m_size{grid.launch.grid.x, grid.launch.grid.y, grid.launch.grid.z}
        , m_firstTurn(firstTurn)
    {
    }

    void add(std::uint64_t block, Need need)
    {
        if (const std::uint64_t turn = m_grid.blocks.turnOf(block); turn >= m_firstTurn)
            turns[turn] = std::max(turns[turn], need);
    }

    // Evenly spaced along each edge of the grid, from corner to corner.
    void addEdges(std::uint64_t steps, Need need)
    {
        for (unsigned axis = 0; axis < 3; ++axis) {
            for (unsigned corner = 0; corner < 4; ++corner) {
                Index index{};
                index[(axis + 1) % 3] = (corner & 1U) * (m_size[(axis + 1) % 3] - 1);
                index[(axis + 2) % 3] = (corner >> 1U) * (m_size[(axis + 2) % 3] - 1);
                for (std::uint64_t step = 0; step <= steps; ++step) {
                    index[axis] = (m_size[axis] - 1) * step / steps;
                    add(index[0] + m_size[0] * (index[1] + m_size[1] * index[2]), need);
                }
            }
        }
    }

    std::map<std::uint64_t, Need> turns;

private:
    const Grid& m_grid;
    Index m_size;
    std::uint64_t m_firstTurn;
};

} // namespace

std::map<std::uint64_t, Need> sampleOf(const Grid& grid, std::uint64_t firstTurn, std::uint64_t count)
{
    Sample sample(grid, firstTurn);
    const std::uint64_t last = grid.blockCount - 1;
    const dim3 size = grid.launch.grid;
    const bool isLine = std::max({size.x, size.y, size.z}) == grid.blockCount;
    sample.addEdges(isLine ? 1 : 2, Need::Always);
    if (grid.blockCount > 8) // the very last may have nothing to do
        sample.add(last - 1, Need::Always);
    if (count >= 16)
        sample.addEdges(std::min(count / 8, mostAlongAnEdge), Need::IfAffordable);
    const Permutation scattered(Order::Shuffled, grid.blockCount);
    for (std::uint64_t i = 0; i < std::min({count / 8, mostInside, grid.blockCount}); ++i)
        sample.add(scattered.at(i), Need::IfAffordable);
    // Neighbours are the likeliest to race.
    for (std::uint64_t turn = last; turn > firstTurn && sample.turns.size() < count; --turn)
        sample.turns.emplace(turn, Need::IfAffordable);
    return sample.turns;
}

} // namespace warpdesk_emu::checks
