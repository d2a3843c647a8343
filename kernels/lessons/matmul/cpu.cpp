// SPDX-License-Identifier: MIT
#include "matmul.h"

#include "harness/vectorised.h"

namespace matmul {
namespace {

constexpr std::size_t tileRows = 16;
constexpr std::size_t tileColumns = 256;

// A tile of sums stays in the fastest cache while b streams past, and the inner loops become vector instructions.
template <typename Sum>
WARPDESK_VECTORISED void multiplyTile(Task task, std::size_t top, std::size_t rows, std::size_t left)
{
    const std::size_t side = task.side;
    const std::size_t columns = std::min(tileColumns, side - left);
    Sum sums[tileRows][tileColumns] = {};
    std::size_t k = 0;
    for (; k + 4 <= side; k += 4) {
        const float* b = task.b + k * side + left;
        for (std::size_t row = 0; row < rows; ++row) {
            const float* a = task.a + (top + row) * side + k;
            for (std::size_t x = 0; x < columns; ++x)
                sums[row][x] = sums[row][x] + Sum{a[0]} * b[x] + Sum{a[1]} * b[side + x] + Sum{a[2]} * b[2 * side + x]
                    + Sum{a[3]} * b[3 * side + x];
        }
    }
    for (; k < side; ++k)
        for (std::size_t row = 0; row < rows; ++row)
            for (std::size_t x = 0; x < columns; ++x)
                sums[row][x] += Sum{task.a[(top + row) * side + k]} * task.b[k * side + left + x];
    for (std::size_t row = 0; row < rows; ++row)
        for (std::size_t x = 0; x < columns; ++x)
            task.c[(top + row) * side + left + x] = static_cast<float>(sums[row][x]);
}

template <typename Sum>
void multiplyRows(Task task, std::size_t begin, std::size_t end)
{
    for (std::size_t left = 0; left < task.side; left += tileColumns)
        for (std::size_t top = begin; top < end; top += tileRows)
            bench::withWideVectors([&] { multiplyTile<Sum>(task, top, std::min(tileRows, end - top), left); });
}

} // namespace

void multiplyOnOneThread(Task task)
{
    multiplyRows<float>(task, 0, task.side);
}

void multiplyOnAllThreads(Task task)
{
    bench::parallelFor(
        task.side, [task](std::size_t begin, std::size_t end) { multiplyRows<float>(task, begin, end); });
}

void multiplyInDoubles(Task task, std::size_t begin, std::size_t end)
{
    multiplyRows<double>(task, begin, end);
}

} // namespace matmul
