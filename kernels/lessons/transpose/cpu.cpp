// SPDX-License-Identifier: MIT
#include "transpose.h"

#include "harness/vectorised.h"

namespace transpose {
namespace {

constexpr std::size_t tileSide = 32;

// A CPU needs tiles as much as a GPU does: they let it use all of each cache line that it touches.
WARPDESK_VECTORISED void fillRows(Task task, std::size_t begin, std::size_t end)
{
    float tile[tileSide][tileSide];
    for (std::size_t top = begin; top < end; top += tileSide) {
        const std::size_t rows = std::min(tileSide, end - top);
        for (std::size_t left = 0; left < task.side; left += tileSide) {
            const std::size_t columns = std::min(tileSide, task.side - left);
            for (std::size_t column = 0; column < columns; ++column)
                for (std::size_t row = 0; row < rows; ++row)
                    tile[column][row] = task.in[(left + column) * task.side + top + row];
            for (std::size_t row = 0; row < rows; ++row)
                for (std::size_t column = 0; column < columns; ++column)
                    task.out[(top + row) * task.side + left + column] = tile[column][row];
        }
    }
}

} // namespace

void transposeOnOneThread(Task task)
{
    fillRows(task, 0, task.side);
}

void transposeOnAllThreads(Task task)
{
    bench::parallelFor(task.side, [task](std::size_t begin, std::size_t end) { fillRows(task, begin, end); });
}

} // namespace transpose
