// SPDX-License-Identifier: MIT
#include "libraries/operands.h"

#include "runtime/checks.h"
#include "runtime/findings.h"
#include "runtime/stream_work.h"
#include "runtime/timeline.h"

#include <algorithm>
#include <array>

namespace warpdesk_emu {
namespace {

// The matrices' bytes, as slices of rows that go upward in memory.
Copy regionOf(const Matrix& matrix, Strides batch)
{
    const Index bytes = bytesOf(matrix.type);
    std::array<Strides, 3> axes{{{matrix.rows, matrix.rowStep}, {matrix.columns, matrix.columnStep}, batch}};
    Address first = matrix.first;
    for (Strides& axis : axes) {
        first += std::min<Index>(axis.step, 0) * (axis.count - 1) * bytes;
        axis = axis.step == 0 || axis.count == 1 ? Strides{} : Strides{axis.count, std::abs(axis.step) * bytes};
    }
    std::sort(axes.begin(), axes.end(), [](Strides a, Strides b) { return a.step < b.step; });
    Index width = bytes;
    std::vector<Strides> apart;
    for (const Strides axis : axes) {
        if (axis.step == width)
            width *= axis.count;
        else if (axis.count > 1)
            apart.push_back(axis);
    }
    apart.resize(2); // a matrix with two axes has one whose elements are adjacent
    const auto size = [](Index value) { return static_cast<std::size_t>(value); };
    return {{first, size(apart[0].step), size(apart[1].step)}, std::nullopt,
        {size(width), size(apart[0].count), size(apart[1].count)}};
}

} // namespace

Index bytesOf(cudaDataType type)
{
    switch (type) {
    case CUDA_R_8I:
        return 1;
    case CUDA_R_16F:
    case CUDA_R_16BF:
        return 2;
    case CUDA_R_64F:
    case CUDA_R_64U:
    case CUDA_C_32F:
        return 8;
    case CUDA_C_64F:
        return 16;
    default:
        return 4;
    }
}

void Operands::add(const char* name, const Matrix& matrix, Strides batch, Use use)
{
    if (matrix.rows <= 0 || matrix.columns <= 0 || batch.count <= 0)
        return;
    Copy region = regionOf(matrix, batch);
    const Span span = region.spanOf(region.to);
    const bool isInArena = memory().arena().contains(matrix.first);
    Allocation* allocation = memory().find(matrix.first);
    if (allocation == nullptr && isInArena && checks::areOn) // only then is freed memory remembered
        allocation = memory().nearest(matrix.first);
    if (allocation == nullptr && m_allowsHostMemory && matrix.first != 0 && !isInArena)
        return;
    if (allocation == nullptr || !allocation->hostKnowsAddress)
        stop(onHost("library-host-pointer", {m_work.function, name}));
    if (allocation->isFreed)
        stop(onHost("host-use-after-free", {placeOf(allocation->freedAt)}));
    if (!allocation->span.contains(span))
        stop(onHost("library-out-of-bounds",
            {m_work.function, name, std::to_string(span.bytes), allocation->offsetOf(span.begin),
                std::to_string(allocation->span.bytes), allocation->origin()}));

    region.to.allocation = allocation;
    if (use != Use::Write) {
        region.from = std::exchange(region.to, {});
        region.input = {m_work.function, name, use == Use::Read ? static_cast<std::size_t>(bytesOf(matrix.type)) : 0};
    }
    checks::beginCopy(region);
    m_work.uses.push_back(region);
}

void Operands::read(const char* name, const Matrix& matrix, Strides batch)
{
    add(name, matrix, batch, Use::Read);
}

void Operands::readTriangle(const char* name, const Matrix& matrix)
{
    add(name, matrix, {}, Use::ReadInPart);
}

void Operands::write(const char* name, const Matrix& matrix, Strides batch)
{
    add(name, matrix, batch, Use::Write);
}

void Operands::update(const char* name, const Matrix& matrix)
{
    read(name, matrix);
    write(name, matrix);
}

void Operands::requireApart(
    const char* outputName, const Matrix& output, const char* inputName, const Matrix& input) const
{
    if (output.first == input.first)
        stop(onHost("library-overlap", {m_work.function, outputName, inputName}));
}

void Operands::countMultiplyAdds(double count, cudaDataType factors, bool roundsToTf32)
{
    using Units = LibraryWork::Units;
    if (factors == CUDA_R_32F || factors == CUDA_C_32F)
        m_work.units = roundsToTf32 ? Units::TensorTf32 : Units::Float;
    else if (factors == CUDA_R_64F || factors == CUDA_C_64F)
        m_work.units = Units::Double;
    else if (factors == CUDA_R_16F || factors == CUDA_R_16BF)
        m_work.units = Units::TensorHalf;
    m_work.multiplyAdds = count * (factors == CUDA_C_32F || factors == CUDA_C_64F ? 4 : 1);
}

void Operands::finish(Ticket ticket, cudaStream_t stream)
{
    for (const Copy& use : m_work.uses)
        checks::endCopy(use, ticket);
    if (timeline != nullptr)
        timeline->endLibraryWork(m_work, stream);
}

cudaError_t submitCall(const char* function, cudaStream_t stream, std::function<void(Operands&)> work)
{
    return submit(stream, [function, work = std::move(work)](cudaStream_t on) {
        const std::optional<Ticket> ticket = enqueue(on);
        if (!ticket)
            return cudaErrorInvalidResourceHandle;
        countDeviceWork();
        if (timeline != nullptr)
            timeline->beginKernel();
        Operands operands(function);
        work(operands);
        operands.finish(*ticket, on);
        return cudaSuccess;
    });
}

void requireHostMemory(const char* function, const char* name, const void* pointer)
{
    if (const Allocation* allocation = memory().findLiveOrInGraph(pointer);
        allocation != nullptr && allocation->isDeviceOnly())
        stop(onHost("library-device-pointer", {function, name, allocation->origin()}));
}

} // namespace warpdesk_emu
