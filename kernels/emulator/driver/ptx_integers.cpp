// SPDX-License-Identifier: MIT
#include "driver/ptx_instruction.h"

// PTX's integer arithmetic and logic, worked in 64 bits and then cut to the type's width.
namespace emucc::ptx {
namespace {

// In these, a and b are the operands' bits, x and y the same as signed or unsigned numbers, and w the width.
struct Formula {
    unsigned operands;
    const char* text;
};

const std::map<std::string, Formula> formulas{
    {"abs", {1, "x < 0 ? 0 - a : a"}},
    {"neg", {1, "0 - a"}},
    {"not", {1, "~a"}},
    {"cnot", {1, "a == 0"}},
    {"popc", {1, "__builtin_popcountll(a)"}},
    {"clz", {1, "a == 0 ? w : __builtin_clzll(a) + w - 64"}},
    {"brev", {1, "__brevll(a) >> (64 - w)"}},
    {"and", {2, "a & b"}},
    {"or", {2, "a | b"}},
    {"xor", {2, "a ^ b"}},
    {"min", {2, "x < y ? a : b"}},
    {"max", {2, "x > y ? a : b"}},
    {"div", {2, "x / y"}},
    {"rem", {2, "x % y"}},
};

std::string byFormula(Instruction& instruction, const Formula& formula)
{
    const Type type = instruction.takeType();
    std::string text = "[[maybe_unused]] const unsigned w = " + std::to_string(type.width) + ';';
    for (unsigned i = 1; i <= formula.operands; ++i)
        text += fill("const auto $1 = $3; [[maybe_unused]] const ptx::Bits $2 = $1;",
            {i == 1 ? "x" : "y", i == 1 ? "a" : "b", instruction.number(i, type)});
    return text + instruction.write(type, type.isPredicate() && instruction.is({"not"}) ? "a == 0" : formula.text);
}

// Subtraction adds the complement, so its carry is the opposite of a borrow.
std::string sum(Instruction& instruction, const Type& type, const std::string& a, const std::string& b)
{
    const bool subtracts = instruction.is({"sub", "subc"});
    const std::string carryIn = instruction.is({"addc", "subc", "madc"}) ? "ptx::carry" : subtracts ? "1" : "0";
    std::string text = fill("const ptx::Bits a = $1, b = $2($3), c = $4;", {a, subtracts ? "~" : "", b, carryIn});
    if (instruction.take("cc"))
        text += fill("ptx::carry = ptx::carryOf(a, b, c, $1);", {std::to_string(type.width)});
    const bool saturates = type.name == "s32" && instruction.take("sat");
    return text
        + instruction.write(
            type, saturates ? "ptx::clamp<long long>(a + b + c, -0x80000000LL, 0x7FFFFFFF)" : "a + b + c");
}

std::string product(Instruction& instruction)
{
    Type type = instruction.takeType();
    const std::string part = instruction.takeOneOf({"lo", "hi", "wide"});
    instruction.require(!part.empty() && (part != "wide" || type.width < 64));
    const char* pattern = part != "hi" ? "$1 * $2"
        : type.width < 64              ? "ptx::Bits(($4)($1 * $2 >> $3))"
        : type.isSigned()              ? "__mul64hi($1, $2)"
                                       : "__umul64hi($1, $2)";
    if (instruction.is({"mul24", "mad24"})) {
        instruction.require(type.width == 32 && part != "wide");
        pattern = part == "lo" ? "ptx::Bits(($4)($1 << 8) >> 8) * ptx::Bits(($4)($2 << 8) >> 8)"
                               : "ptx::Bits(($4)(ptx::Bits(($4)($1 << 8) >> 8) * ptx::Bits(($4)($2 << 8) >> 8) >> 16))";
    }
    const std::string value = fill(
        pattern, {instruction.read(1, type), instruction.read(2, type), std::to_string(type.width), type.integer()});
    if (part == "wide")
        type = bitsOfWidth(2 * type.width, type.isSigned());
    if (instruction.is({"mul", "mul24"}))
        return instruction.write(type, value);
    return sum(instruction, type, value, instruction.read(3, type));
}

std::string shift(Instruction& instruction)
{
    const Type type = instruction.takeType();
    const char* pattern = instruction.is({"shl"}) ? "n < 64 ? ptx::Bits($1) << n : 0"
        : type.isSigned()                         ? "$1 >> (n < 64 ? n : 63)"
                                                  : "n < 64 ? $1 >> n : 0";
    return "const ptx::Bits n = " + instruction.read(2, word) + ';'
        + instruction.write(type, fill(pattern, {instruction.number(1, type)}));
}

std::string funnelShift(Instruction& instruction)
{
    const std::string direction = instruction.takeOneOf({"l", "r"});
    const std::string mode = instruction.takeOneOf({"clamp", "wrap"});
    instruction.require(!direction.empty() && !mode.empty() && instruction.take("b32"));
    return instruction.write(word,
        fill("__funnelshift_$1$2($3, $4, $5)",
            {direction, mode == "clamp" ? "c" : "", instruction.read(1, word), instruction.read(2, word),
                instruction.read(3, word)}));
}

std::string findTopBit(Instruction& instruction)
{
    const Type type = instruction.takeType();
    const std::string top = instruction.take("shiftamt") ? std::to_string(type.width) + " - 64 + " : "63 - ";
    return fill("const auto x = $1; const ptx::Bits a = x < 0 ? ~x : x;", {instruction.number(1, type)})
        + instruction.write(word, "a == 0 ? -1 : " + top + "__builtin_clzll(a)");
}

// One call or expression, of operands that all have the instruction's type.
std::string byPattern(Instruction& instruction, const Type& type, std::size_t operands, const std::string& pattern)
{
    std::vector<std::string> values;
    for (std::size_t i = 1; i <= operands; ++i)
        values.push_back(instruction.number(i, type));
    return instruction.write(type, fill(pattern, values));
}

Translation bitManipulation(Instruction& instruction)
{
    if (!instruction.is({"lop3", "prmt", "bfi", "bfe", "sad", "dp4a"}))
        return std::nullopt;
    const Type type = instruction.takeType();
    if (instruction.is({"lop3"}))
        return byPattern(instruction, type, 4, "ptx::lookUpBits($1, $2, $3, $4)");
    if (instruction.is({"prmt"}))
        return byPattern(instruction, type, 3, "ptx::permuteBytes($1, $2, $3)");
    if (instruction.is({"bfi"}))
        return byPattern(instruction, type, 4, "ptx::insertField($1, $2, $3, $4)");
    if (instruction.is({"bfe"}))
        return byPattern(instruction, type, 3,
            "ptx::extractField($1, $2, $3, " + std::to_string(type.width) + ", " + truth(type.isSigned()) + ')');
    if (instruction.is({"sad"}))
        return byPattern(instruction, type, 3, "($1 < $2 ? ptx::Bits($2) - $1 : ptx::Bits($1) - $2) + $3");
    return byPattern(instruction, word, 3,
        "ptx::dotOfBytes($1, " + truth(type.isSigned()) + ", $2, " + truth(instruction.takeType().isSigned())
            + ") + $3");
}

std::string conversion(Instruction& instruction)
{
    const Type to = instruction.takeType();
    const Type from = instruction.takeType();
    std::string value = instruction.number(1, from);
    if (instruction.take("sat")) {
        const std::string highest = std::to_string(~0ULL >> (64 - to.width + (to.isSigned() ? 1 : 0)));
        const std::string lowest = to.isSigned() ? '-' + highest + "LL - 1" : "0";
        value = fill(from.isSigned() ? "$1 < 0 ? ptx::Bits($1 < $2 ? $2 : $1) : ptx::clamp<ptx::Bits>($1, 0, $3ULL)"
                                     : "ptx::clamp<ptx::Bits>($1, 0, $3ULL)",
            {value, lowest, highest});
    }
    return instruction.write(to, value);
}

} // namespace

Translation translateInteger(Instruction& instruction)
{
    if (const auto formula = formulas.find(instruction.opcode()); formula != formulas.end())
        return byFormula(instruction, formula->second);
    if (instruction.is({"add", "addc", "sub", "subc"})) {
        const Type type = instruction.takeType();
        return sum(instruction, type, instruction.read(1, type), instruction.read(2, type));
    }
    if (instruction.is({"mul", "mad", "madc", "mul24", "mad24"}))
        return product(instruction);
    if (instruction.is({"shl", "shr"}))
        return shift(instruction);
    if (instruction.is({"shf"}))
        return funnelShift(instruction);
    if (instruction.is({"bfind"}))
        return findTopBit(instruction);
    if (instruction.is({"cvt"}))
        return conversion(instruction);
    return bitManipulation(instruction);
}

} // namespace emucc::ptx
