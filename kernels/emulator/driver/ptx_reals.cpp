// SPDX-License-Identifier: MIT
#include "driver/ptx_instruction.h"

// PTX's floating-point arithmetic and conversions. f32 and f64 are C++'s own types, and the 16-bit ones become doubles.
namespace emucc::ptx {
namespace {

struct RealFormula {
    unsigned operands;
    const char* plain;
    const char* roundedFloat = nullptr; // CUDA's intrinsics, without "_rz" and the like
    const char* roundedDouble = nullptr;
};

const std::map<std::string, RealFormula> realFormulas{
    {"add", {2, "$1 + $2", "__fadd", "__dadd"}},
    {"sub", {2, "$1 - $2", "__fsub", "__dsub"}},
    {"mul", {2, "$1 * $2", "__fmul", "__dmul"}},
    {"div", {2, "$1 / $2", "__fdiv", "__ddiv"}},
    {"fma", {3, "::std::fma($1, $2, $3)", "__fmaf", "__fma"}},
    {"mad", {3, "::std::fma($1, $2, $3)", "__fmaf", "__fma"}},
    {"rcp", {1, "1 / $1", "__frcp", "__drcp"}},
    {"sqrt", {1, "::std::sqrt($1)", "__fsqrt", "__dsqrt"}},
    {"rsqrt", {1, "1 / ::std::sqrt(double($1))"}},
    {"sin", {1, "::std::sin($1)"}},
    {"cos", {1, "::std::cos($1)"}},
    {"lg2", {1, "::std::log2($1)"}},
    {"ex2", {1, "::std::exp2($1)"}},
    {"tanh", {1, "::std::tanh($1)"}},
    {"abs", {1, "::std::fabs($1)"}},
    {"neg", {1, "-$1"}},
    {"copysign", {2, "::std::copysign($2, $1)"}},
    {"min", {2, "ptx::least($1, $2, keepsNan)"}},
    {"max", {2, "-ptx::least(-$1, -$2, keepsNan)"}},
};

struct RoundingNames {
    const char* enumerator;
    const char* intrinsic;
    const char* function;
};

const std::map<std::string, RoundingNames> roundings{
    {"rn", {"Nearest", "_rn", "::std::nearbyint"}},
    {"rna", {"NearestAway", nullptr, nullptr}},
    {"rz", {"TowardZero", "_rz", "::std::trunc"}},
    {"rm", {"Down", "_rd", "::std::floor"}},
    {"rp", {"Up", "_ru", "::std::ceil"}},
};

bool isNarrow(const Type& type)
{
    return type.name.find("f16") != std::string::npos;
}

bool isBfloat(const Type& type)
{
    return type.name[0] == 'b' && type.isReal();
}

std::string formatOf(const Type& type)
{
    return std::string("emu::Element::")
        + (isBfloat(type)             ? "Bf16"
                : isNarrow(type)      ? "F16"
                : type.name == "tf32" ? "Tf32"
                                      : "F32");
}

std::string flushed(const std::string& value, const Type& type)
{
    const char* leastNormal = type.width == 64  ? "0x1p-1022"
        : type.name[0] == 'f' && isNarrow(type) ? "0x1p-14"
                                                : "0x1p-126";
    return "ptx::flush(" + value + ", " + leastNormal + ')';
}

// What the modifiers do to a result.
struct Finish {
    explicit Finish(Instruction& instruction)
        : flushes(instruction.take("ftz"))
        , saturates(instruction.take("sat"))
        , rectifies(instruction.take("relu"))
    {
        if (rectifies)
            instruction.needs(800);
    }

    [[nodiscard]] std::string limited(const std::string& value) const
    {
        return saturates ? "ptx::saturate(" + value + ')' : rectifies ? "ptx::rectify(" + value + ')' : value;
    }

    bool flushes;
    bool saturates;
    bool rectifies;
};

std::string encoded(const std::string& value, const Type& type, const std::string& rounding)
{
    if (type.width == 64)
        return "ptx::bits(double(" + value + "))";
    if (type.name == "f32" && rounding == "rn")
        return "ptx::result(" + value + ')';
    return fill("ptx::encode($1, $2, ptx::Rounding::$3)", {formatOf(type), value, roundings.at(rounding).enumerator});
}

std::string arithmetic(Instruction& instruction, const RealFormula& formula)
{
    const Type type = instruction.takeType();
    const Finish finish(instruction);
    const std::string rounding = instruction.takeOneOf({"rn", "rz", "rm", "rp", "approx", "full"});
    const bool keepsNan = instruction.is({"min", "max"}) && instruction.take("NaN");
    if (isBfloat(type))
        instruction.needs(instruction.is({"fma", "min", "max", "abs", "neg"}) ? 800 : 900);
    if (keepsNan || (isNarrow(type) && instruction.is({"min", "max"})))
        instruction.needs(800);

    std::string pattern = isNarrow(type) && formula.operands == 3 ? "ptx::fuse($1, $2, $3)" : formula.plain;
    if (rounding == "rz" || rounding == "rm" || rounding == "rp") {
        instruction.require(formula.roundedFloat != nullptr && !isNarrow(type));
        pattern = std::string(type.width == 64 ? formula.roundedDouble : formula.roundedFloat)
            + roundings.at(rounding).intrinsic + '(' + std::string("$1, $2, $3").substr(0, 4 * formula.operands - 2)
            + ')';
    }
    const auto resultOf = [&](unsigned half) {
        std::vector<std::string> operands;
        for (unsigned i = 1; i <= formula.operands; ++i)
            operands.push_back(realOperand(instruction, i, type, finish.flushes, half));
        const std::string value = finish.limited(fill(pattern, operands));
        return encoded(finish.flushes ? flushed(value, type) : value, type, "rn");
    };
    return "[[maybe_unused]] const bool keepsNan = " + truth(keepsNan) + ';'
        + instruction.write(type, type.isPair() ? resultOf(0) + " | " + resultOf(1) + " << 16" : resultOf(0));
}

std::string fromInteger(Instruction& instruction, const Type& to, const Type& from, const std::string& rounding)
{
    const std::string value = instruction.number(1, from);
    instruction.require(!rounding.empty() && rounding != "rna" && !to.isPair() && (!isBfloat(to) || from.width < 64));
    if (isNarrow(to))
        return "double(" + value + ')';
    return fill("__$1ll2$2$3($4)",
        {from.isSigned() ? "" : "u", to.width == 64 ? "double" : "float", roundings.at(rounding).intrinsic, value});
}

std::string realConversion(Instruction& instruction)
{
    const Type to = instruction.takeType();
    const Type from = instruction.takeType();
    const Finish finish(instruction);
    const std::string rounding = instruction.takeOneOf({"rn", "rna", "rz", "rm", "rp"});
    const std::string toWhole = instruction.takeOneOf({"rni", "rzi", "rmi", "rpi"}).substr(0, 2);
    instruction.require(!from.isPair() && (to.isReal() || !toWhole.empty()));
    if (to.isPair() || isBfloat(to) || isBfloat(from) || to.name == "tf32")
        instruction.needs(to.name == "tf32" && rounding != "rna" ? 900 : 800);

    const auto resultOf = [&](std::size_t operand) {
        std::string value = from.isReal()
            ? realOperand(instruction, operand, from, finish.flushes && from.name == "f32")
            : fromInteger(instruction, to, from, rounding);
        if (!toWhole.empty())
            value = roundings.at(toWhole).function + ('(' + value + ')');
        if (!to.isReal())
            return fill("ptx::toInteger<$1>($2, $3)", {to.integer(), value, truth(from.width == 64 || to.width == 64)});
        value = finish.limited(value);
        return encoded(
            finish.flushes && to.name == "f32" ? flushed(value, to) : value, to, rounding.empty() ? "rn" : rounding);
    };
    return instruction.write(to, to.isPair() ? resultOf(1) + " << 16 | " + resultOf(2) : resultOf(1));
}

} // namespace

std::string realOperand(Instruction& instruction, std::size_t index, const Type& type, bool flushes, unsigned half)
{
    const std::string bits = instruction.read(index, type);
    const std::string value = isNarrow(type)
        ? fill("ptx::decode($1, $2 >> $3 & 0xFFFF)", {formatOf(type), bits, std::to_string(16 * half)})
        : fill("ptx::as<$1>($2)", {type.width == 64 ? "double" : "float", bits});
    return flushes ? flushed(value, type) : value;
}

Translation translateReal(Instruction& instruction)
{
    if (!instruction.hasRealType())
        return std::nullopt;
    if (instruction.is({"cvt"}))
        return realConversion(instruction);
    const auto formula = realFormulas.find(instruction.opcode());
    instruction.require(formula != realFormulas.end());
    return arithmetic(instruction, formula->second);
}

} // namespace emucc::ptx
