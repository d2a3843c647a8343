// SPDX-License-Identifier: MIT
#pragma once

#include "library_types.h"
#include "runtime/library_work.h"

#include <functional>
#include <vector>

// How a library's call uses the program's memory, so that the checks see through it.
namespace warpdesk_emu {

using Index = std::int64_t;

[[nodiscard]] Index bytesOf(cudaDataType type);

// Steps are in elements, and may be zero or negative. A vector has one column.
struct Matrix {
    Address first = 0;
    cudaDataType type = CUDA_R_32F;
    Index rows = 1;
    Index columns = 1;
    Index rowStep = 1;
    Index columnStep = 0;
    bool isConjugated = false;

    [[nodiscard]] Matrix transposed() const { return {first, type, columns, rows, columnStep, rowStep, isConjugated}; }
    [[nodiscard]] Matrix movedBy(Index elements) const
    {
        Matrix moved = *this;
        moved.first += elements * bytesOf(type);
        return moved;
    }
    template <typename Stored>
    [[nodiscard]] Stored& at(Index row, Index column = 0) const
    {
        return pointerTo<Stored>(first)[row * rowStep + column * columnStep];
    }
};

// Matrices of one shape, a fixed number of elements apart.
struct Strides {
    Index count = 1;
    Index step = 0;
};

// Each operand must be named here before it is touched. One that is not device memory, or is too short, ends the
// program.
class Operands {
public:
    explicit Operands(const char* function)
        : m_work{function}
    {
    }

    void allowHostMemory() { m_allowsHostMemory = true; }
    void read(const char* name, const Matrix& matrix, Strides batch = {});
    // The other triangle may be unwritten.
    void readTriangle(const char* name, const Matrix& matrix);
    void write(const char* name, const Matrix& matrix, Strides batch = {});
    void update(const char* name, const Matrix& matrix);
    // It compares only where they begin, since two parts of one matrix may lie between each other.
    void requireApart(const char* outputName, const Matrix& output, const char* inputName, const Matrix& input) const;
    // Only a routine that says this gets an estimated time, from these and from its operands' bytes.
    void countMultiplyAdds(double count, cudaDataType factors, bool roundsToTf32 = false);
    void finish(Ticket ticket, cudaStream_t stream);

private:
    enum class Use { Read, ReadInPart, Write };
    void add(const char* name, const Matrix& matrix, Strides batch, Use use);

    LibraryWork m_work;
    bool m_allowsHostMemory = false;
};

// Gives the work its turn in the stream, now or at each launch of a graph. The caller holds the DeviceLock.
[[nodiscard]] cudaError_t submitCall(const char* function, cudaStream_t stream, std::function<void(Operands&)> work);
// For an argument that the host itself reads or writes.
void requireHostMemory(const char* function, const char* name, const void* pointer);

} // namespace warpdesk_emu
