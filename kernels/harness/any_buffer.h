// SPDX-License-Identifier: MIT
#pragma once

#include "harness/rounding.h"

// What a Comparison does with an array, whatever its type.
namespace bench {

// What an output holds before the work is called. An answer that depends on it differs for at least one of these.
enum class Rubbish { Poison, Zero, Largest, Lowest };

class AnyBuffer {
public:
    virtual ~AnyBuffer() = default;
    virtual void allocateOnGpu() = 0;
    virtual void upload() = 0;
    virtual void download() = 0;
    [[nodiscard]] virtual Terms asTerms() const = 0;
    [[nodiscard]] virtual std::uint64_t hostChecksum() const = 0;
    // The first element that is not the same on the GPU as on the host.
    [[nodiscard]] virtual std::optional<std::size_t> firstDifferenceOnGpu() const = 0;
    // The index of an element that was written on the GPU outside the array. It is negative before the start.
    [[nodiscard]] virtual std::optional<std::ptrdiff_t> findStrayWrite() const = 0;
};

class AnyOutput {
public:
    virtual ~AnyOutput() = default;
    virtual void fillHost(Rubbish rubbish) = 0;
    virtual void keepAsExpected(Terms terms) = 0;
    // The first element whose bytes are not those that were kept.
    [[nodiscard]] virtual std::optional<std::size_t> firstChanged() const = 0;
    [[nodiscard]] virtual bool expectsNan() const = 0;
    [[nodiscard]] virtual const Rounding& rounding() const = 0;
    [[nodiscard]] virtual std::optional<Mismatch> compare() const = 0;
    // Whether that element still holds the rubbish, where its answer happens to be the poison.
    [[nodiscard]] virtual bool hidesUnwritten(std::size_t index, Rubbish rubbish) const = 0;
};

} // namespace bench
