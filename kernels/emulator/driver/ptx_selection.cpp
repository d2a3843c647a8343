// SPDX-License-Identifier: MIT
#include "driver/ptx_instruction.h"

// The PTX instructions that move, compare and choose between values of any type.
namespace emucc::ptx {
namespace {

const std::map<std::string, const char*> comparisons{{"eq", "a == b"}, {"ne", "a < b || a > b"}, {"lt", "a < b"},
    {"le", "a <= b"}, {"gt", "a > b"}, {"ge", "a >= b"}, {"lo", "a < b"}, {"ls", "a <= b"}, {"hi", "a > b"},
    {"hs", "a >= b"}, {"equ", "!(a < b || a > b)"}, {"neu", "a != b"}, {"ltu", "!(a >= b)"}, {"leu", "!(a > b)"},
    {"gtu", "!(a <= b)"}, {"geu", "!(a < b)"}, {"num", "a == a && b == b"}, {"nan", "a != a || b != b"}};

// With braces on one side, it packs or unpacks, the lowest part first.
std::string move(Instruction& instruction)
{
    const Type type = instruction.takeType();
    const bool unpacks = instruction.operand(0).kind == Operand::Kind::Vector;
    const Operand& parts = instruction.operand(unpacks ? 0 : 1);
    if (parts.kind != Operand::Kind::Vector)
        return instruction.write(type, instruction.read(1, type));
    const auto count = static_cast<unsigned>(parts.terms.size());
    instruction.require((count == 1 || count == 2 || count == 4) && type.width / count >= 8);
    const Type part = bitsOfWidth(type.width / count);
    std::string text = unpacks ? "const ptx::Bits whole = " + instruction.read(1, type) + ';' : "0";
    for (unsigned i = 0; i < count; ++i) {
        const std::string shift = std::to_string(i * part.width);
        text += unpacks ? instruction.write(parts.terms[i], part, "whole >> " + shift)
                        : " | " + instruction.read(parts.terms[i], part) + " << " + shift;
    }
    return unpacks ? text : instruction.write(type, text);
}

// Declares `holds` and `opposite`, each combined with a further predicate if there is one.
std::string comparison(Instruction& instruction)
{
    const Type type = instruction.takeType();
    instruction.require(!type.isPair());
    const bool flushes = instruction.take("ftz");
    const auto value = [&](std::size_t index) {
        return type.isReal() ? realOperand(instruction, index, type, flushes) : instruction.number(index, type);
    };
    const std::string logic = instruction.takeOneOf({"and", "or", "xor"});
    const std::string further = logic.empty() ? ""
                                              : (logic == "and"         ? "&&"
                                                        : logic == "or" ? "||"
                                                                        : "!=")
            + instruction.predicate(3);
    for (const auto& [name, test] : comparisons)
        if (instruction.take(name))
            return fill(
                "const auto a = $1, b = $2; [[maybe_unused]] const bool holds = ($3) $4, opposite = (!($3)) $4;",
                {value(1), value(2), test, further});
    instruction.refuse();
}

std::string setPredicate(Instruction& instruction)
{
    const std::string text = comparison(instruction);
    const Operand& results = instruction.operand(0);
    if (results.kind != Operand::Kind::Pair)
        return text + instruction.write(predicateType, "holds");
    return text + instruction.write(results.terms.front(), predicateType, "holds")
        + instruction.write(results.terms.back(), predicateType, "opposite");
}

} // namespace

Translation translateSelection(Instruction& instruction)
{
    if (instruction.is({"mov"}))
        return move(instruction);
    if (instruction.is({"setp"}))
        return setPredicate(instruction);
    if (!instruction.is({"set", "selp", "slct"}))
        return std::nullopt;
    const Type type = instruction.takeType();
    if (instruction.is({"set"})) {
        instruction.require(type.name == "f32" || (type.width == 32 && !type.isReal()));
        const std::string text = comparison(instruction);
        return text + instruction.write(type, type.isReal() ? "holds ? ptx::bits(1.0F) : 0" : "holds ? -1 : 0");
    }
    std::string condition;
    if (instruction.is({"selp"})) {
        condition = instruction.predicate(3);
    } else {
        const Type judged = instruction.takeType();
        condition = (judged.isReal() ? realOperand(instruction, 3, judged, instruction.take("ftz"))
                                     : instruction.number(3, judged))
            + " >= 0";
    }
    return instruction.write(
        type, fill("$1 ? $2 : $3", {condition, instruction.read(1, type), instruction.read(2, type)}));
}

} // namespace emucc::ptx
