// SPDX-License-Identifier: MIT
#include "libraries/product.h"

#include "emu/narrow_formats.h"
#include "libraries/parallel.h"
#include "libraries/product_kernels.h"

#include <algorithm>
#include <memory>

namespace warpdesk_emu {
namespace {

// A tile of the result is one task. Its sums and its slices of both factors fit in a core's second cache.
constexpr Index tileRows = 256;
constexpr Index tileColumns = 48 * patchColumns;
constexpr Index sliceDepth = 256;

template <typename Format>
struct Narrow {
    explicit Narrow(float value)
        : bits(Format::narrow(value))
    {
    }
    explicit operator float() const { return Format::widen(bits); }

    unsigned short bits;
};

// Calls visit with a null pointer to the type that is stored.
template <typename Sum, typename Visit>
void withStored(cudaDataType type, Visit visit)
{
    if constexpr (std::is_same_v<Sum, float>) {
        if (type == CUDA_R_16F)
            return visit(static_cast<Narrow<Binary16>*>(nullptr));
        if (type == CUDA_R_16BF)
            return visit(static_cast<Narrow<Bfloat16>*>(nullptr));
    }
    if constexpr (std::is_same_v<Sum, float> || std::is_integral_v<Sum>)
        if (type == CUDA_R_8I)
            return visit(static_cast<signed char*>(nullptr));
    visit(static_cast<Sum*>(nullptr));
}

Matrix partOf(const Matrix& whole, Index row, Index column, Index mostRows, Index mostColumns)
{
    Matrix part = whole.movedBy(row * whole.rowStep + column * whole.columnStep);
    part.rows = std::min(mostRows, whole.rows - row);
    part.columns = std::min(mostColumns, whole.columns - column);
    return part;
}

Index padded(Index count, Index unit)
{
    return (count + unit - 1) / unit * unit;
}

// Into panels of `height` rows, each stored column by column. The last is filled up with zeros.
template <typename Sum>
void pack(const Matrix matrix, Index height, Sum* panel)
{
    withStored<Sum>(matrix.type, [&](auto* type) {
        using Stored = std::remove_pointer_t<decltype(type)>;
        for (Index top = 0; top < matrix.rows; top += height) {
            const Index rows = std::min(height, matrix.rows - top);
            for (Index column = 0; column < matrix.columns; ++column, panel += height) {
                for (Index row = 0; row < rows; ++row) // NOLINTNEXTLINE(bugprone-signed-char-misuse): it is a number
                    panel[row]
                        = conjugatedIf(matrix.isConjugated, static_cast<Sum>(matrix.at<Stored>(top + row, column)));
                std::fill(panel + rows, panel + height, Sum());
            }
        }
    });
}

template <typename Sum>
void roundToTf32(Sum* values, Index count)
{
    if constexpr (std::is_same_v<Sum, float> || std::is_same_v<Sum, std::complex<float>>) {
        auto* const floats = reinterpret_cast<float*>(values);
        std::transform(floats, reinterpret_cast<float*>(values + count), floats, [](float value) {
            const unsigned rounded = (__builtin_bit_cast(unsigned, value) + 0x1000U) & ~0x1FFFU;
            return std::isnan(value) ? value : __builtin_bit_cast(float, rounded);
        });
    }
}

float activated(float value, Activation activation)
{
    if (activation == Activation::Relu)
        return std::max(value, 0.0F);
    return value / 2 * (1 + std::tanh(0.7978845608F * (value + 0.044715F * value * value * value)));
}

template <typename Sum>
void finishColumn(const Product& product, Index row, Index column, Sum* sums, Sum* spare)
{
    const Matrix result = partOf(product.d, row, column, tileRows, 1);
    const auto add = [&](const Matrix& matrix, Sum factor) {
        pack(matrix, result.rows, spare);
        for (Index i = 0; i < result.rows; ++i)
            sums[i] += factor * spare[i];
    };
    std::transform(sums, sums + result.rows, sums, [alpha = as<Sum>(product.alpha)](Sum sum) { return alpha * sum; });
    if (product.beta != 0.0)
        add(partOf(product.c, row, column, tileRows, 1), as<Sum>(product.beta));
    if (product.bias)
        add(partOf(*product.bias, row, 0, tileRows, 1), 1);
    if constexpr (std::is_same_v<Sum, float>)
        for (Index i = 0; product.activation != Activation::None && i < result.rows; ++i)
            sums[i] = activated(sums[i], product.activation);
    withStored<Sum>(result.type, [&](auto* type) {
        using Stored = std::remove_pointer_t<decltype(type)>;
        for (Index i = 0; i < result.rows; ++i)
            result.at<Stored>(i) = static_cast<Stored>(sums[i]);
    });
}

template <typename Sum>
void multiplyTile(const Product& product, Index row, Index column, PatchKernel<Sum> kernel)
{
    const Matrix tile = partOf(product.d, row, column, tileRows, tileColumns);
    const Index rows = padded(tile.rows, kernel.rows);
    const Index columns = padded(tile.columns, patchColumns);
    const Index wholeDepth = product.alpha == 0.0 ? 0 : product.a.columns;
    const Index mostDepth = std::clamp<Index>(wholeDepth, 1, sliceDepth);

    constexpr std::size_t lineBytes = 64;
    std::vector<Sum> room(rows * columns + (rows + columns) * mostDepth + lineBytes);
    Sum* const sums = pointerTo<Sum>(roundUp(addressOf(room.data()), lineBytes));
    Sum* const a = sums + rows * columns;
    Sum* const b = a + rows * mostDepth;
    for (Index done = 0; done < wholeDepth; done += sliceDepth) {
        const Index depth = std::min(sliceDepth, wholeDepth - done);
        pack(partOf(product.a, row, done, tileRows, depth), kernel.rows, a);
        pack(partOf(product.b, done, column, depth, tileColumns).transposed(), patchColumns, b);
        if (product.roundsToTf32) {
            roundToTf32(a, rows * depth);
            roundToTf32(b, columns * depth);
        }
        for (Index left = 0; left < columns; left += patchColumns)
            for (Index top = 0; top < rows; top += kernel.rows)
                kernel.accumulate(a + top * depth, b + left * depth, depth, sums + left * rows + top, rows);
    }
    for (Index i = 0; i < tile.columns; ++i)
        finishColumn(product, row, column + i, sums + i * rows, a);
}

template <typename Sum, bool sumsInHalves = false>
void multiplyAs(const std::vector<Product>& products)
{
    const Matrix& result = products.front().d;
    const PatchKernel<Sum> kernel = patchKernel<Sum, sumsInHalves>(result.rows);
    const Index down = padded(result.rows, tileRows) / tileRows;
    const Index tiles = down * (padded(result.columns, tileColumns) / tileColumns);
    const auto count = static_cast<Index>(products.size());
    const double steps = static_cast<double>(count * result.rows * padded(result.columns, patchColumns))
        * static_cast<double>(products.front().a.columns + 1);
    inParallel(count * tiles, steps, [&](Index task) {
        multiplyTile(products[task / tiles], task % down * tileRows, task % tiles / down * tileColumns, kernel);
    });
}

} // namespace

Number numberAt(Address address, cudaDataType type)
{
    switch (type) {
    case CUDA_R_16F:
        return Binary16::widen(*pointerTo<unsigned short>(address));
    case CUDA_R_32I:
        return *pointerTo<int>(address);
    case CUDA_R_64F:
        return *pointerTo<double>(address);
    case CUDA_C_32F:
        return *pointerTo<std::complex<float>>(address);
    case CUDA_C_64F:
        return *pointerTo<Number>(address);
    default:
        return *pointerTo<float>(address);
    }
}

void multiply(const std::vector<Product>& products, cudaDataType sumType)
{
    if (products.empty())
        return;
    switch (sumType) {
    case CUDA_R_16F:
        return multiplyAs<float, true>(products);
    case CUDA_R_32I:
        return multiplyAs<unsigned>(products); // which wraps, as a GPU's sums do
    case CUDA_R_64F:
        return multiplyAs<double>(products);
    case CUDA_C_32F:
        return multiplyAs<std::complex<float>>(products);
    case CUDA_C_64F:
        return multiplyAs<Number>(products);
    default:
        return multiplyAs<float>(products);
    }
}

} // namespace warpdesk_emu
