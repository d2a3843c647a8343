// SPDX-License-Identifier: MIT
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

// The text of an asm statement, as PTX.
namespace emucc::ptx {

// Says what, such as "the PTX instruction wgmma.fence".
class Unsupported : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// A name, a number, or an operand of the asm statement such as "%0".
struct Term {
    std::string text;
    bool isNegated = false; // by "-" or, for a predicate, "!"
};

struct Operand {
    enum class Kind {
        Scalar, // its terms are added
        Address, // likewise
        Vector,
        Pair, // a value and a predicate
    };

    Kind kind = Kind::Scalar;
    std::vector<Term> terms;
};

struct Statement {
    enum class Kind { Instruction, Registers, Label, Open, Close };

    Kind kind = Kind::Instruction;
    std::string name; // with its modifiers, as in "ld.global.f32"
    Term guard = {};
    std::vector<Operand> operands = {}; // for registers, their names
};

// Throws Unsupported.
[[nodiscard]] std::vector<Statement> parse(const std::string& text);

} // namespace emucc::ptx
