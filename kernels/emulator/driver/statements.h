// SPDX-License-Identifier: MIT
#pragma once

#include "driver/declarations.h"

// The statements of a function's body. What is not recognised is left out.
namespace emucc {

struct Statement {
    enum class Place {
        InBlock, // where another declaration may follow it
        InForHeader,
        Elsewhere,
    };

    Range words; // without its semicolon
    Place place;
};

// Expressions and declarations, at any depth, in lambdas too.
[[nodiscard]] std::vector<Statement> statementsIn(const Source& source, std::size_t openBrace);

struct Declarator {
    std::size_t name;
    Range value; // empty if it is given none
};

// Lists a statement's declarators, of which there are none unless it declares variables.
[[nodiscard]] std::vector<Declarator> declaratorsOf(const Source& source, Range statement);

} // namespace emucc
