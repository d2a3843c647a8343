// SPDX-License-Identifier: MIT
#include "driver/ptx_instruction.h"

#include <array>

// The PTX instructions by which threads work together, wait or stop.
namespace emucc::ptx {
namespace {

struct Multiplication {
    std::string_view input; // its type, with "s" for "u"
    std::string_view shape;
    unsigned m;
    unsigned k;
    int architecture;
};

constexpr std::array<Multiplication, 16> multiplications{{
    {"f16", "m16n8k8", 16, 8, 750},
    {"f16", "m16n8k16", 16, 16, 800},
    {"bf16", "m16n8k8", 16, 8, 800},
    {"bf16", "m16n8k16", 16, 16, 800},
    {"tf32", "m16n8k4", 16, 4, 800},
    {"tf32", "m16n8k8", 16, 8, 800},
    {"f64", "m8n8k4", 8, 4, 800},
    {"f64", "m16n8k4", 16, 4, 900},
    {"f64", "m16n8k8", 16, 8, 900},
    {"f64", "m16n8k16", 16, 16, 900},
    {"s8", "m8n8k16", 8, 16, 750},
    {"s8", "m16n8k16", 16, 16, 800},
    {"s8", "m16n8k32", 16, 32, 800},
    {"s4", "m8n8k32", 8, 32, 750},
    {"s4", "m16n8k32", 16, 32, 800},
    {"s4", "m16n8k64", 16, 64, 800},
}};

std::string elementOf(const Type& type)
{
    return "emu::Element::" + (static_cast<char>(type.name[0] & ~0x20) + type.name.substr(1));
}

std::string withSign(const Type& type)
{
    return type.name[0] == 'u' ? 's' + type.name.substr(1) : type.name;
}

bool accumulates(const Type& sum, const Type& input)
{
    return sum.name
        == (!input.isReal()         ? "s32"
                : input.width == 64 ? "f64"
                                    : "f32")
        || (sum.name == "f16" && input.name == "f16");
}

std::string multiply(Instruction& instruction)
{
    instruction.require(instruction.take("sync") && instruction.take("aligned")
        && instruction.takeOneOf({"row", "col"}) == "row" && instruction.take("col"));
    const Type d = instruction.takeType();
    const Type a = instruction.takeType();
    const Type b = instruction.takeType();
    const Type c = instruction.takeType();
    const std::string shape = instruction.takeStartingWith("m");
    const auto* const found = std::find_if(multiplications.begin(), multiplications.end(),
        [&](const Multiplication& each) { return each.shape == shape && each.input == withSign(a); });
    instruction.require(
        found != multiplications.end() && withSign(b) == withSign(a) && accumulates(c, a) && c.name == d.name);
    instruction.needs(found->architecture);
    if (a.width == 64)
        instruction.take("rn");
    const bool saturates = !a.isReal() && instruction.take("satfinite");

    const Type cell = bitsOfWidth(a.width == 64 ? 64 : 32);
    const auto cellsOf = [&](unsigned elements, const Type& type) { return elements * type.width / 32 / cell.width; };
    const unsigned sums = cellsOf(found->m * 8, c);
    return fill("static constexpr emu::MatrixProduct product{{$1, 8, $2}, $3, $4, $5, $5, $2, $6};",
               {std::to_string(found->m), std::to_string(found->k), elementOf(a), elementOf(b), elementOf(c),
                   truth(saturates)})
        + fill("$1 a[] = {$2}, b[] = {$3}, c[] = {$4}; emu::multiplyInWarp(product, c, a, b, c);",
            {cell.integer(), instruction.readVector(1, cellsOf(found->m * found->k, a), cell),
                instruction.readVector(2, cellsOf(8 * found->k, b), cell), instruction.readVector(3, sums, cell)})
        + instruction.writeVector(sums, cell, "c");
}

std::string shuffle(Instruction& instruction)
{
    static const std::map<std::string, const char*> modes{
        {"up", "Up"}, {"down", "Down"}, {"bfly", "Butterfly"}, {"idx", "Index"}};
    const std::string mode = instruction.takeOneOf({"up", "down", "bfly", "idx"});
    instruction.require(!mode.empty() && instruction.take("sync") && instruction.take("b32"));
    const Operand& results = instruction.operand(0);
    return fill("const int lane = ptx::shuffleSource(ptx::ShuffleMode::$1, $2, $3);",
               {modes.at(mode), instruction.read(2, word), instruction.read(3, word)})
        + instruction.write(results.terms.front(), word,
            fill("emu::shuffle($1, $2, lane < 0 ? emu::laneIndex() : lane)",
                {instruction.read(4, word), instruction.read(1, word)}))
        + (results.kind == Operand::Kind::Pair ? instruction.write(results.terms.back(), predicateType, "lane >= 0")
                                               : "");
}

std::string matchAll(Instruction& instruction)
{
    const Type type = instruction.takeType();
    instruction.require(instruction.take("sync"));
    const Operand& results = instruction.operand(0);
    return "int allMatch;"
        + instruction.write(results.terms.front(), word,
            fill("__match_all_sync($1, $2, &allMatch)", {instruction.read(2, word), instruction.read(1, type)}))
        + (results.kind == Operand::Kind::Pair ? instruction.write(results.terms.back(), predicateType, "allMatch")
                                               : "");
}

// Of vote, match and redux, each of which is one of CUDA's functions.
std::string combineInWarp(Instruction& instruction)
{
    const std::string mode = instruction.is({"vote"}) ? instruction.takeOneOf({"all", "any", "uni", "ballot"})
        : instruction.is({"match"})                   ? instruction.takeOneOf({"any"})
                                    : instruction.takeOneOf({"add", "min", "max", "and", "or", "xor"});
    const Type type = instruction.takeType();
    instruction.require(!mode.empty() && instruction.take("sync") && !type.isReal());
    if (instruction.is({"redux"}))
        instruction.needs(800);
    const std::string family = instruction.is({"vote"}) ? "" : instruction.is({"match"}) ? "match_" : "reduce_";
    const std::string value
        = instruction.is({"vote"}) ? instruction.predicate(1) : '(' + type.integer() + ')' + instruction.read(1, type);
    return instruction.write(word, fill("__$1$2_sync($3, $4)", {family, mode, instruction.read(2, word), value}));
}

// With every thread taking part, the barrier's number makes no difference.
std::string voteAtBarrier(Instruction& instruction)
{
    const std::string mode = instruction.takeOneOf({"popc", "and", "or"});
    instruction.require(!mode.empty());
    (void)instruction.read(1, word);
    const bool hasCount = instruction.operandCount() > 3;
    return (hasCount ? "ptx::requireWholeBlock(" + instruction.read(2, word) + ");" : "")
        + instruction.write(instruction.takeType(),
            fill("__syncthreads_$1($2)", {mode == "popc" ? "count" : mode, instruction.predicate(hasCount ? 3 : 2)}));
}

std::string barrier(Instruction& instruction)
{
    if (instruction.take("warp") && instruction.take("sync"))
        return "__syncwarp(" + instruction.read(0, word) + ");";
    instruction.take("cta");
    instruction.take("aligned");
    const std::string mode = instruction.takeOneOf({"sync", "arrive", "red"});
    instruction.require(!mode.empty());
    if (mode == "red")
        return voteAtBarrier(instruction);
    const bool hasCount = mode == "arrive" || instruction.operandCount() > 1;
    return fill("ptx::arriveAtBarrier($1, $2, $3);",
        {instruction.read(0, word), hasCount ? instruction.read(1, word) : "ptx::wholeBlock()", truth(mode == "sync")});
}

} // namespace

Translation translateCooperation(Instruction& instruction)
{
    if (instruction.is({"mma"}))
        return multiply(instruction);
    if (instruction.is({"movmatrix"})) {
        for (const char* modifier : {"sync", "aligned", "m8n8", "trans", "b16"})
            instruction.require(instruction.take(modifier));
        return "unsigned word = " + instruction.read(1, word)
            + "; emu::moveMatrices(emu::WarpCall::Kind::Transpose, &word, 1, true, nullptr);"
            + instruction.write(word, "word");
    }
    if (instruction.is({"shfl"}))
        return shuffle(instruction);
    if (instruction.is({"match"}) && instruction.take("all"))
        return matchAll(instruction);
    if (instruction.is({"vote", "match", "redux"}))
        return combineInWarp(instruction);
    if (instruction.is({"activemask"}))
        return instruction.write(instruction.takeType(), "__activemask()");
    if (instruction.is({"bar", "barrier"}))
        return barrier(instruction);
    if (instruction.is({"membar", "fence"})) {
        instruction.takeOneOf({"sc", "acq_rel", "acquire", "release"});
        instruction.require(!instruction.takeOneOf({"cta", "gl", "gpu", "sys"}).empty());
        return "emu::fence();";
    }
    if (instruction.is({"griddepcontrol"})) { // a kernel here starts only when those before it have ended
        instruction.require(!instruction.takeOneOf({"wait", "launch_dependents"}).empty());
        instruction.needs(900);
        return "";
    }
    if (instruction.is({"nanosleep"}))
        return "__nanosleep(" + instruction.read(0, instruction.takeType()) + ");";
    if (instruction.is({"trap", "brkpt"}))
        return "emu::trap();";
    return std::nullopt;
}

} // namespace emucc::ptx
