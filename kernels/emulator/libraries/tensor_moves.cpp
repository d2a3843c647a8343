// SPDX-License-Identifier: MIT
#include "emu/address_spaces.h"
#include "libraries/fragment_layout.h"
#include "libraries/warp_call.h"
#include "runtime/findings.h"
#include "runtime/in_runtime.h"

#include <cstring>
#include <optional>

// Moves matrices between memory and a warp's lanes.
namespace warpdesk_emu {
namespace {

using checks::Use;

struct FragmentCall : WarpCall {
    Address fragment;
    Address matrix;
    unsigned stride;
};

// CUDA's rule is stricter than what an H100's instructions need, so breaking only the rule is a warning.
__attribute__((noinline)) void checkPlacement(const FragmentKind& kind, const FragmentCall& call)
{
    const FragmentLayout layout(kind.shape, kind.use, kind.element);
    const std::size_t strideBytes = std::size_t{call.stride} * layout.width / 8;
    const std::size_t tileBytes = (kind.isRowMajor ? layout.columns : layout.rows) * layout.width / 8;
    const auto report = [&](const char* id, std::size_t ofAddress, std::size_t ofStride) -> std::optional<Finding> {
        if (call.matrix % ofAddress != 0)
            return inKernel(id, {"address", std::to_string(ofAddress)});
        if (strideBytes % ofStride != 0)
            return inKernel(id, {"leading dimension", std::to_string(ofStride)});
        return std::nullopt;
    };
    const InRuntime inRuntime;
    const std::optional<Finding> warning = report("matrix-alignment", std::min<std::size_t>(tileBytes, 32), 16);
    if (!warning)
        return;
    const bool usesLdmatrix
        = kind.element == Element::F16 && kind.use != MatrixUse::Accumulator && isInShared(pointerTo(call.matrix));
    const std::size_t needed
        = usesLdmatrix ? 16 : (kind.isRowMajor == layout.linesAreRows ? layout.runLength : 1) * layout.width / 8;
    if (const std::optional<Finding> problem = report("matrix-misaligned", needed, needed);
        problem && !isIgnored("matrix-misaligned"))
        stop(*problem);
    warn(*warning);
}

// A fragment may hold its elements several times over.
template <Use use, std::size_t bytes>
void moveLane(const FragmentKind& kind, const FragmentLayout& layout, const FragmentCall& call, unsigned lane)
{
    const FragmentLayout::Steps steps = layout.stepsIn(call.stride, kind.isRowMajor);
    const bool isChecking = checks::isChecking;
    if (isChecking)
        checkAccess(pointerTo(call.fragment), kind.count * bytes, use == Use::Read ? Use::Write : Use::Read, call.site);
    Address own = call.fragment;
    for (unsigned run = 0; run < layout.runs; ++run) {
        Address element = call.matrix + layout.startOf(lane, run, steps) * bytes;
        for (unsigned i = 0; i < layout.runLength; ++i, element += steps.along * bytes, own += bytes) {
            if (isChecking && (steps.along != 1 || i == 0))
                checkAccess(pointerTo(element), steps.along == 1 ? layout.runLength * bytes : bytes, use, call.site);
            std::memcpy(
                pointerTo(use == Use::Read ? own : element), pointerTo(use == Use::Read ? element : own), bytes);
        }
    }
    constexpr std::size_t repeated = 8;
    for (Address from = call.fragment; own < call.fragment + kind.count * bytes; own += repeated, from += repeated)
        std::memcpy(pointerTo(own), pointerTo(from), repeated);
}

template <Use use>
void moveFragment(const FragmentKind& kind, FragmentCall& own)
{
    if (checks::isChecking && threadInBlock() % lanesPerWarp == 0)
        checkPlacement(kind, own);
    const unsigned width = widthOf(kind.element);
    std::optional<FragmentLayout> layout;
    const auto move = [&](const FragmentCall& call, unsigned lane) {
        if (!layout)
            layout.emplace(kind.shape, kind.use, kind.element);
        if (width == 16)
            moveLane<use, 2>(kind, *layout, call, lane);
        else if (width == 32)
            moveLane<use, 4>(kind, *layout, call, lane);
        else
            (width == 8 ? moveLane<use, 1> : moveLane<use, 8>)(kind, *layout, call, lane);
    };
    const auto nothing = [](const WholeWarp<FragmentCall>&) {};
    accessTogether(own, nothing, move, nothing);
}

constexpr unsigned side = 8;

struct RowCall : WarpCall {
    Address words;
    Address row;
    std::array<std::uint16_t, side> elements;
};

// Calls visit(inLane, inRow) with the two places of each element.
template <typename Visit>
void forEachElement(const WholeWarp<RowCall>& lanes, unsigned count, bool transposes, Visit visit)
{
    for (unsigned lane = 0; lane < lanesPerWarp; ++lane) {
        unsigned char* own = pointerTo(lanes[lane].words);
        const unsigned line = lane / 4;
        const unsigned along = lane % 4 * 2;
        for (unsigned first = 0; first < count * side; first += side, own += 4) {
            visit(own, transposes ? &lanes[first + along].elements[line] : &lanes[first + line].elements[along]);
            visit(own + 2,
                transposes ? &lanes[first + along + 1].elements[line] : &lanes[first + line].elements[along + 1]);
        }
    }
}

void toLanes(const WholeWarp<RowCall>& lanes, unsigned count, bool transposes)
{
    forEachElement(lanes, count, transposes, [](void* inLane, const void* inRow) { std::memcpy(inLane, inRow, 2); });
}

void toRows(const WholeWarp<RowCall>& lanes, unsigned count, bool transposes)
{
    forEachElement(lanes, count, transposes, [](const void* inLane, void* inRow) { std::memcpy(inRow, inLane, 2); });
}

template <Use use>
void moveRow(RowCall& call)
{
    void* const row = pointerTo(call.row);
    if (checks::isChecking) {
        checkAlignment(row, sizeof call.elements);
        checkAccess(row, sizeof call.elements, use, call.site);
    }
    if (use == Use::Read)
        std::memcpy(call.elements.data(), row, sizeof call.elements);
    else
        std::memcpy(row, call.elements.data(), sizeof call.elements);
}

} // namespace

void loadFragment(const FragmentKind& kind, void* fragment, const void* matrix, unsigned stride)
{
    FragmentCall own{
        {WARPDESK_EMU_CALLER, WarpCall::Kind::LoadFragment}, addressOf(fragment), addressOf(matrix), stride};
    moveFragment<Use::Read>(kind, own);
}

void storeFragment(const FragmentKind& kind, const void* fragment, void* matrix, unsigned stride)
{
    FragmentCall own{
        {WARPDESK_EMU_CALLER, WarpCall::Kind::StoreFragment}, addressOf(fragment), addressOf(matrix), stride};
    moveFragment<Use::Write>(kind, own);
}

// NOLINTNEXTLINE(readability-non-const-parameter): another lane may be the one that writes them
void loadMatrices(unsigned* words, unsigned count, bool transposes, const void* row)
{
    RowCall own{{WARPDESK_EMU_CALLER, WarpCall::Kind::LoadRows}, addressOf(words), addressOf(row), {}};
    accessTogether(
        own, [](const WholeWarp<RowCall>&) {},
        [&](RowCall& call, unsigned lane) {
            if (lane < count * side)
                moveRow<Use::Read>(call);
        },
        [&](const WholeWarp<RowCall>& lanes) { toLanes(lanes, count, transposes); });
}

void storeMatrices(const unsigned* words, unsigned count, bool transposes, void* row)
{
    RowCall own{{WARPDESK_EMU_CALLER, WarpCall::Kind::StoreRows}, addressOf(words), addressOf(row), {}};
    accessTogether(
        own, [&](const WholeWarp<RowCall>& lanes) { toRows(lanes, count, transposes); },
        [&](RowCall& call, unsigned lane) {
            if (lane < count * side)
                moveRow<Use::Write>(call);
        },
        [](const WholeWarp<RowCall>&) {});
}

unsigned transposeMatrix(unsigned word)
{
    RowCall own{{WARPDESK_EMU_CALLER, WarpCall::Kind::Transpose}, addressOf(&word), 0, {}};
    if (const WarpCalls* calls = meetWholeWarp(own)) {
        toRows(WholeWarp<RowCall>(*calls), 1, false);
        toLanes(WholeWarp<RowCall>(*calls), 1, true);
    }
    return word;
}

} // namespace warpdesk_emu
