// SPDX-License-Identifier: MIT
#pragma once

#include "libraries/operands.h"

#include <complex>

namespace warpdesk_emu {

// Holds a scalar of any type exactly.
using Number = std::complex<double>;

template <typename Value>
inline constexpr bool isComplex = !std::is_arithmetic_v<Value>;

template <typename Value>
[[nodiscard]] Value as(Number number)
{
    if constexpr (isComplex<Value>)
        return Value(number);
    else if constexpr (std::is_integral_v<Value>)
        return static_cast<Value>(static_cast<Index>(number.real()));
    else
        return static_cast<Value>(number.real());
}

template <typename Value>
[[nodiscard]] Value conjugatedIf(bool condition, Value value)
{
    if constexpr (isComplex<Value>)
        return condition ? std::conj(value) : value;
    else
        return value;
}

[[nodiscard]] Number numberAt(Address address, cudaDataType type);

enum class Activation { None, Relu, Gelu };

// d = activation(alpha × a × b + beta × c + bias). Whatever is multiplied by zero is not read, and d may be c.
struct Product {
    Matrix a, b, c, d;
    Number alpha = 1;
    Number beta = 0;
    std::optional<Matrix> bias = {}; // one element for each row
    Activation activation = Activation::None;
    bool roundsToTf32 = false; // factors of floats keep only the digits that tensor cores take
};

// The products are all of one shape. Each element is summed in `sumType`, in order and with no fused multiply-add,
// and so is the same on every processor, and the same as a plain loop's.
void multiply(const std::vector<Product>& products, cudaDataType sumType);

} // namespace warpdesk_emu
