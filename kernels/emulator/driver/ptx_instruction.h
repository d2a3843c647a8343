// SPDX-License-Identifier: MIT
#pragma once

#include "driver/ptx_syntax.h"

#include <algorithm>
#include <map>
#include <optional>

// What the translations of PTX instructions to C++ are made with. In that C++, "ptx::" is emu/ptx.h, and "emu::" is
// the rest of the emulator. Whatever is not understood throws Unsupported.
namespace emucc::ptx {

struct Type {
    std::string name; // such as "u32", "f16x2" or "pred"
    unsigned width = 0; // of the whole, in bits

    [[nodiscard]] bool isSigned() const { return name[0] == 's'; }
    [[nodiscard]] bool isReal() const { return name.find('f') != std::string::npos; }
    [[nodiscard]] bool isPair() const { return name.find('x') != std::string::npos; }
    [[nodiscard]] bool isPredicate() const { return name == "pred"; }
    // The C++ integer of its width and signedness.
    [[nodiscard]] std::string integer() const;
};

[[nodiscard]] Type bitsOfWidth(unsigned width, bool isSigned = false);
inline const Type word = bitsOfWidth(32);
inline const Type predicateType{"pred", 8};

struct Variable {
    std::string name; // in the C++
    bool isPredicate = false;
};

// By their names in the PTX. The innermost scope is last.
using Scopes = std::vector<std::map<std::string, Variable>>;
using Words = std::initializer_list<std::string_view>;

// A translation takes each modifier that it understands, and any that is left over refuses the instruction.
class Instruction {
public:
    Instruction(const Statement& statement, const Scopes& scopes);

    [[nodiscard]] const std::string& opcode() const { return m_opcode; }
    [[nodiscard]] bool is(Words opcodes) const;
    [[noreturn]] void refuse() const;
    void require(bool holds) const;
    void finish() const;

    bool take(std::string_view modifier) { return !takeOneOf({modifier}).empty(); }
    // Empty if it has none of them.
    std::string takeOneOf(Words modifiers);
    std::string takeStartingWith(std::string_view start);
    Type takeType();
    [[nodiscard]] bool hasRealType() const;

    // Such as 800.
    void needs(int architecture) { m_architecture = std::max(m_architecture, architecture); }
    [[nodiscard]] int architecture() const { return m_architecture; }

    [[nodiscard]] std::size_t operandCount() const { return m_statement.operands.size(); }
    [[nodiscard]] const Operand& operand(std::size_t index);
    [[nodiscard]] bool isPredicate(std::size_t index);
    // These give C++ of 64 bits, extended as the type's sign says.
    [[nodiscard]] std::string read(const Term& term, const Type& type);
    [[nodiscard]] std::string read(std::size_t index, const Type& type);
    // As signed or unsigned, for comparing and dividing.
    [[nodiscard]] std::string number(std::size_t index, const Type& type);
    [[nodiscard]] std::string predicate(const Term& term);
    [[nodiscard]] std::string predicate(std::size_t index) { return predicate(single(index)); }
    // With commas between.
    [[nodiscard]] std::string readVector(std::size_t index, std::size_t count, const Type& type);

    // These give statements.
    [[nodiscard]] std::string write(const Term& term, const Type& type, const std::string& bits) const;
    [[nodiscard]] std::string write(const Type& type, const std::string& bits) { return write(single(0), type, bits); }
    // Of the first operand, from a C++ array.
    [[nodiscard]] std::string writeVector(std::size_t count, const Type& type, const std::string& array);

private:
    [[nodiscard]] const Term& single(std::size_t index);
    [[nodiscard]] const Variable* variable(const std::string& name) const;
    [[nodiscard]] std::string bitsOf(const Term& term, const Type& type);

    const Statement& m_statement;
    const Scopes& m_scopes;
    std::string m_opcode;
    std::vector<std::string> m_modifiers;
    std::size_t m_operandsUsed = 0;
    int m_architecture = 0;
};

// Each $1, $2 and so on stands for one of the parts.
[[nodiscard]] std::string fill(std::string_view pattern, const std::vector<std::string>& parts);
[[nodiscard]] inline std::string truth(bool value)
{
    return value ? "true" : "false";
}

// Each gives C++ statements, or nothing for an instruction that is not of its family.
using Translation = std::optional<std::string>;
[[nodiscard]] Translation translateMemory(Instruction& instruction);
[[nodiscard]] Translation translateCooperation(Instruction& instruction);
[[nodiscard]] Translation translateSelection(Instruction& instruction);
[[nodiscard]] Translation translateReal(Instruction& instruction);
[[nodiscard]] Translation translateInteger(Instruction& instruction);

// One half of a pair, or else the whole, as a C++ float or double.
[[nodiscard]] std::string realOperand(
    Instruction& instruction, std::size_t index, const Type& type, bool flushes, unsigned half = 0);

} // namespace emucc::ptx
