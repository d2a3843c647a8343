// SPDX-License-Identifier: MIT
#include "emu/address_spaces.h"
#include "libraries/fragment_layout.h"
#include "libraries/warp_calls.h"
#include "runtime/findings.h"
#include "runtime/in_runtime.h"

#include <cstring>
#include <optional>

// Moves matrices between memory and a warp's lanes.
namespace warpdesk_emu {
namespace {

using checks::Use;

constexpr unsigned side = 8;

const FragmentKind& formOf(const WarpCall& call)
{
    return *static_cast<const FragmentKind*>(call.form);
}

// `use` is of the memory. A fragment may hold its elements several times over.
template <Use use, std::size_t bytes>
void moveLane(const FragmentLayout& layout, const WarpCall& call, unsigned lane)
{
    const FragmentLayout::Steps steps = layout.stepsIn(call.number, formOf(call).isRowMajor);
    const Span fragment{addressOf(call.own), formOf(call).count * bytes};
    const bool isChecking = checks::isChecking;
    if (isChecking)
        checkAccess(call, fragment.begin, fragment.bytes, use == Use::Read ? Use::Write : Use::Read);
    Address own = fragment.begin;
    for (unsigned run = 0; run < layout.runs; ++run) {
        Address element = addressOf(call.memory) + layout.startOf(lane, run, steps) * bytes;
        for (unsigned i = 0; i < layout.runLength; ++i, element += steps.along * bytes, own += bytes) {
            if (isChecking && (steps.along != 1 || i == 0))
                checkAccess(call, element, steps.along == 1 ? layout.runLength * bytes : bytes, use);
            std::memcpy(
                pointerTo(use == Use::Read ? own : element), pointerTo(use == Use::Read ? element : own), bytes);
        }
    }
    constexpr std::size_t repeated = 8;
    for (Address from = fragment.begin; own < fragment.end(); own += repeated, from += repeated)
        std::memcpy(pointerTo(own), pointerTo(from), repeated);
}

template <Use use>
auto moverOf(unsigned width)
{
    return width == 8 ? moveLane<use, 1>
        : width == 16 ? moveLane<use, 2>
        : width == 32 ? moveLane<use, 4>
                      : moveLane<use, 8>;
}

// Calls visit(inWord, inRow) with the two places of each element.
template <typename Visit>
void forEachElement(const WarpCalls& lanes, bool transposes, Visit visit)
{
    const unsigned rows = lanes.front()->number * side;
    for (unsigned lane = 0; lane < lanesPerWarp; ++lane) {
        unsigned char* own = pointerTo(addressOf(lanes[lane]->own));
        const unsigned line = lane / 4;
        const unsigned along = lane % 4 * 2;
        for (unsigned first = 0; first < rows; first += side, own += 4) {
            visit(own, transposes ? lanes[first + along]->row + line : lanes[first + line]->row + along);
            visit(own + 2, transposes ? lanes[first + along + 1]->row + line : lanes[first + line]->row + along + 1);
        }
    }
}

} // namespace

// CUDA's rule is stricter than what the hardware's instructions need, so breaking only the rule is a warning.
void checkPlacement(const WarpCall& call)
{
    const FragmentKind& form = formOf(call);
    const FragmentLayout layout(form.shape, form.use, form.element);
    const std::size_t strideBytes = std::size_t{call.number} * layout.width / 8;
    const std::size_t tileBytes = (form.isRowMajor ? layout.columns : layout.rows) * layout.width / 8;
    const std::size_t ruled = std::min<std::size_t>(tileBytes, 32);
    if (addressOf(call.memory) % ruled == 0 && strideBytes % 16 == 0)
        return;
    const InRuntime inRuntime;
    const bool usesLdmatrix
        = form.element == Element::F16 && form.use != MatrixUse::Accumulator && isInShared(call.memory);
    const unsigned together = form.isRowMajor == layout.linesAreRows ? layout.runLength : 1;
    const std::size_t needed = usesLdmatrix ? 16 : together * layout.width / 8;
    // A GPU faults only below what it needs, but both reports give CUDA's rule.
    const auto report = [&](const char* id, bool blamesAddress) {
        return blamesAddress ? inKernel(id, {"address", std::to_string(std::max(ruled, needed))})
                             : inKernel(id, {"leading dimension", "16"});
    };
    const Address address = addressOf(call.memory);
    if ((address % needed != 0 || strideBytes % needed != 0) && !isIgnored("matrix-misaligned"))
        stop(report("matrix-misaligned", address % needed != 0));
    warn(report("matrix-alignment", address % ruled != 0));
}

void moveFragments(const WarpCalls& lanes, unsigned firstLane, unsigned endLane)
{
    const FragmentKind& form = formOf(*lanes[firstLane]);
    const FragmentLayout layout(form.shape, form.use, form.element);
    const auto move = lanes[firstLane]->kind == WarpCall::Kind::LoadFragment ? moverOf<Use::Read>(layout.width)
                                                                             : moverOf<Use::Write>(layout.width);
    for (unsigned lane = firstLane; lane < endLane; ++lane)
        move(layout, *lanes[lane], lane);
}

void moveRows(const WarpCalls& lanes, unsigned firstLane, unsigned endLane)
{
    const bool loads = lanes[firstLane]->kind == WarpCall::Kind::LoadRows;
    for (unsigned lane = firstLane; lane < std::min(endLane, lanes[firstLane]->number * side); ++lane) {
        WarpCall& call = *lanes[lane];
        if (checks::isChecking) {
            checkAlignment(call.memory, sizeof call.row);
            checkAccess(call, addressOf(call.memory), sizeof call.row, loads ? Use::Read : Use::Write);
        }
        if (loads)
            std::memcpy(call.row, call.memory, sizeof call.row);
        else
            std::memcpy(pointerTo(addressOf(call.memory)), call.row, sizeof call.row);
    }
}

void rowsToWords(const WarpCalls& lanes, bool transposes)
{
    forEachElement(lanes, transposes, [](void* inWord, const void* inRow) { std::memcpy(inWord, inRow, 2); });
}

void wordsToRows(const WarpCalls& lanes, bool transposes)
{
    forEachElement(lanes, transposes, [](const void* inWord, void* inRow) { std::memcpy(inRow, inWord, 2); });
}

} // namespace warpdesk_emu
