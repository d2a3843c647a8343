// SPDX-License-Identifier: MIT
#include "libraries/fragment_layout.h"
#include "libraries/warp_calls.h"
#include "runtime/in_runtime.h"

#include <cstring>
#include <type_traits>

// Collects a product's matrices from a warp's lanes, and hands the result back out.
namespace warpdesk_emu {
namespace {

// With the sizes as constants, the loops over a run unroll.
template <typename Bits, typename Work>
void withRunShape(const FragmentLayout& layout, Work work)
{
    const auto call = [&](auto width) {
        if (layout.runLength == 2)
            work(width, std::integral_constant<unsigned, 2>());
        else
            work(width, std::integral_constant<unsigned, std::max(32 / width(), 1U)>());
    };
    if constexpr (sizeof(Bits) == 8)
        call(std::integral_constant<unsigned, 64>());
    else if (layout.width == 32)
        call(std::integral_constant<unsigned, 32>());
    else if (layout.width == 16)
        call(std::integral_constant<unsigned, 16>());
    else if (layout.width == 8)
        call(std::integral_constant<unsigned, 8>());
    else
        call(std::integral_constant<unsigned, 4>());
}

template <typename Bits>
void gather(Bits* matrix, const WarpCalls& lanes, MatrixShape shape, MatrixUse use, Element element)
{
    const FragmentLayout layout(shape, use, element);
    const FragmentLayout::Steps steps = layout.stepsIn(layout.columns, true);
    withRunShape<Bits>(layout, [&](auto width, auto length) {
        for (unsigned run = 0; run < layout.runs; ++run) {
            Bits* const corner = matrix + layout.startOf(0, run, steps);
#pragma GCC unroll 4
            for (unsigned lane = 0; lane < lanesPerWarp; ++lane) {
                const unsigned char* const own
                    = pointerTo(addressOf(lanes[lane]->factors[static_cast<unsigned>(use)])) + run * length * width / 8;
                Bits* const start = corner + lane / 4 * steps.line + lane % 4 * length * steps.along;
#pragma GCC unroll 8
                for (unsigned i = 0; i < decltype(length)::value; ++i) {
                    Bits bits = 0;
                    std::memcpy(&bits, own + i * width / 8, (width + 7) / 8);
                    start[i * steps.along] = width == 4 ? bits >> i % 2 * 4 & 0xFU : bits;
                }
            }
        }
    });
}

template <typename Bits>
void scatter(const Bits* matrix, const WarpCalls& lanes, const MatrixProduct& product)
{
    const FragmentLayout layout(product.shape, MatrixUse::Accumulator, product.d);
    const FragmentLayout::Steps steps = layout.stepsIn(layout.columns, true);
    withRunShape<Bits>(layout, [&](auto width, auto) {
        constexpr std::size_t bytes = width / 8;
        for (unsigned run = 0; run < layout.runs; ++run) {
            const Bits* const corner = matrix + layout.startOf(0, run, steps);
#pragma GCC unroll 4
            for (unsigned lane = 0; lane < lanesPerWarp; ++lane) {
                unsigned char* const own = pointerTo(addressOf(lanes[lane]->own)) + 2 * bytes * run;
                const Bits* const start = corner + lane / 4 * steps.line + lane % 4 * 2 * steps.along;
                std::memcpy(own, start, bytes);
                std::memcpy(own + bytes, start + steps.along, bytes);
            }
        }
    });
}

template <typename Bits>
void multiplyAs(const MatrixProduct& product, const WarpCalls& lanes)
{
    const InRuntime inRuntime;
    // Not on the stack, where each fiber that did the work would fill the cache with a copy of its own.
    static thread_local Matrices<Bits> matrices;
    gather(matrices.a.data(), lanes, product.shape, MatrixUse::A, product.a);
    gather(matrices.b.data(), lanes, product.shape, MatrixUse::B, product.b);
    gather(matrices.sums.data(), lanes, product.shape, MatrixUse::Accumulator, product.c);
    multiply(product, matrices);
    scatter(matrices.sums.data(), lanes, product);
}

} // namespace

// So that a fragment which was never filled is noticed.
void checkFactors(const WarpCall& call)
{
    const auto& product = *static_cast<const MatrixProduct*>(call.form);
    const auto check = [&](const void* fragment, MatrixUse use, Element element, checks::Use access) {
        checkAccess(call, addressOf(fragment), FragmentLayout(product.shape, use, element).bytesInLane(), access);
    };
    check(call.factors[0], MatrixUse::A, product.a, checks::Use::Read);
    check(call.factors[1], MatrixUse::B, product.b, checks::Use::Read);
    check(call.factors[2], MatrixUse::Accumulator, product.c, checks::Use::Read);
    check(call.own, MatrixUse::Accumulator, product.d, checks::Use::Write);
}

void multiplyLanes(const WarpCalls& lanes)
{
    const auto& product = *static_cast<const MatrixProduct*>(lanes.front()->form);
    if (product.d == Element::F64)
        multiplyAs<std::uint64_t>(product, lanes);
    else
        multiplyAs<std::uint32_t>(product, lanes);
}

} // namespace warpdesk_emu
