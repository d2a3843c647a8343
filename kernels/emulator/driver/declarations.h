// SPDX-License-Identifier: MIT
#pragma once

#include "driver/source.h"

// As much of C++'s structure as the rewriting needs. Whatever is misread here reaches the compiler unchanged.
namespace emucc {

struct Declaration {
    enum class Kind { Namespace, Class, Function, Prototype, Other };

    Kind kind = Kind::Other;
    Range whole;
    std::size_t open = 0; // the brace of a namespace, class or function
    std::size_t parameters = 0; // the bracket of a function or prototype

    [[nodiscard]] bool isScope() const { return kind == Kind::Namespace || kind == Kind::Class; }
    [[nodiscard]] Range head() const { return {whole.begin, open != 0 ? open : whole.end}; }
};

[[nodiscard]] std::vector<Declaration> declarationsIn(const Source& source, Range scope);
[[nodiscard]] inline Range inside(const Source& source, std::size_t open)
{
    return {open + 1, source[open].partner};
}

// The parts of a list, at its top-level commas.
[[nodiscard]] std::vector<Range> splitAtCommas(const Source& source, Range list);
// The names of the variables that a statement declares, such as a and b in "float a[4] = {}, *b;".
[[nodiscard]] std::vector<std::size_t> declaredNames(const Source& source, Range statement);
// The statement that a token is part of, up to and with its semicolon.
[[nodiscard]] Range statementAround(const Source& source, std::size_t index);
// The parts of a function that may run on the device: all of it, or a host function's __device__ lambdas.
[[nodiscard]] std::vector<Range> deviceCodeOf(const Source& source, const Declaration& function);

} // namespace emucc
