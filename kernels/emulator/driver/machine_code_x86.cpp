// SPDX-License-Identifier: MIT
// x86-64, in AT&T's syntax.
#include "driver/machine_code_syntax.h"
#include "driver/source.h"

#include <array>
#include <cstdlib>

namespace emucc::x86 {
namespace {

namespace registers = warpdesk_emu::estimates;
using Kind = OperationKind;

constexpr Register rax = registers::firstMachineRegister;
constexpr Register rdx = rax + 3;
constexpr Register rsi = rax + 4;
constexpr Register rdi = rax + 5;
constexpr Register rsp = rax + 7;
constexpr Register xmm0 = rax + 16;

// From after the % sign. All the widths of a register are one.
Register registerNamed(std::string_view name)
{
    name = name.substr(0, name.find_first_of(",):"));
    const std::size_t digit = name.find_first_of("0123456789");
    if (digit != std::string_view::npos) {
        const long number = std::strtol(name.data() + digit, nullptr, 10) % 16;
        return static_cast<Register>((name.front() == 'r' ? rax : xmm0) + number);
    }
    if (name.size() == 3 && (name.front() == 'r' || name.front() == 'e'))
        name.remove_prefix(1);
    constexpr std::array<std::string_view, 8> stems{"a", "b", "c", "d", "si", "di", "bp", "sp"};
    for (std::size_t i = stems.size(); i-- > 0;)
        if (startsWith(name, stems[i]) && (i >= 4 || name.size() == 2))
            return static_cast<Register>(rax + i);
    return registers::noRegister;
}

struct MachineOperand {
    enum class Place { Constant, InRegister, LocalArray, Memory };

    explicit MachineOperand(std::string_view text)
    {
        for (std::size_t at = text.find('%'); at != std::string_view::npos; at = text.find('%', at + 1))
            if (const Register named = registerNamed(text.substr(at + 1)); named != registers::noRegister)
                parts.push_back(named);
        const bool isTable = text.find("@got") != std::string_view::npos || text.find("@GOT") != std::string_view::npos;
        if (startsWith(text, "$") || startsWith(text, ".L") || text == "%fs:0" || isTable)
            return;
        if (text.find_first_of("(:") == std::string_view::npos) {
            place = Place::InRegister;
            value = parts.empty() ? registers::noRegister : parts.front();
        } else if (parts.size() == 1 && parts.front() == rsp) {
            constexpr unsigned slots = registers::registerCount - registers::firstStackRegister;
            const auto offset = static_cast<unsigned>(std::strtol(std::string(text).c_str(), nullptr, 10));
            place = Place::InRegister;
            value = static_cast<Register>(registers::firstStackRegister + offset / 4 % slots);
        } else {
            place = !parts.empty() && parts.front() == rsp ? Place::LocalArray : Place::Memory;
            value = registers::loadedRegister;
        }
    }

    Place place = Place::Constant;
    Register value = registers::noRegister;
    std::vector<Register> parts; // of an address
};
using Operands = std::vector<MachineOperand>;

Operands operandsIn(std::string_view text)
{
    const std::vector<std::string_view> texts = splitOperands(text);
    return {texts.begin(), texts.end()};
}

Meaning meaningOfReal(std::string_view mnemonic, bool isDouble)
{
    if (startsWith(mnemonic, "mul"))
        return {isDouble ? Kind::DoubleMultiply : Kind::FloatMultiply};
    if (beginsWithAny(mnemonic, {"add", "sub"}))
        return {isDouble ? Kind::DoubleAdd : Kind::FloatAdd};
    if (startsWith(mnemonic, "div"))
        return {Kind::Intrinsic, isDouble ? "divide" : "dividef"};
    if (startsWith(mnemonic, "sqrt"))
        return {Kind::Intrinsic, isDouble ? "sqrt" : "sqrtf"};
    return {isDouble ? Kind::Double : Kind::Float};
}

Meaning meaningOf(std::string_view mnemonic, const Operands& operands)
{
    const auto isAny = [&](std::initializer_list<std::string_view> starts) { return beginsWithAny(mnemonic, starts); };
    const auto has = [&](std::string_view part) { return mnemonic.find(part) != std::string_view::npos; };
    const bool hasConstant = operands.size() == 2 && operands.front().place == MachineOperand::Place::Constant;
    if (isAny({"movabs"})) // a constant that needs all 64 bits
        return {Kind::Integer, registers::wideNote};
    if (isAny({"mov", "xorp", "andp", "andnp", "pxor", "unpck", "punpck", "shufp", "pshuf"}))
        return {Kind::Move};
    if (isAny({"cvtsi2ss"}))
        return {Kind::Integer};
    if (isAny({"cvt"}))
        return {Kind::Intrinsic, has("sd") ? "convert" : "convertf"};
    if (has("ss") || has("sd"))
        return meaningOfReal(mnemonic, has("sd"));
    if (isAny({"idiv", "div"}))
        return {Kind::Intrinsic, mnemonic.back() == 'q' ? "dividel" : "dividei"};
    const std::string_view note = mnemonic.back() == 'q' ? registers::wideNote : "";
    if (isAny({"cmp", "test", "bt"}))
        return {Kind::Compare, note};
    if (isAny({"imul", "mul", "sal", "shl"}))
        return {Kind::IntegerMultiply, note};
    if (isAny({"inc", "dec"}) || (hasConstant && isAny({"add", "sub"})))
        return {Kind::Increment, note};
    return {isAny({"add", "sub"}) ? Kind::IntegerAdd : Kind::Integer, note};
}

// An offset from one register is part of an access on a GPU, and a variable's own address is a constant.
Operation addressCalculation(std::string_view mnemonic, const Operands& operands, std::string_view text)
{
    const std::vector<Register>& parts = operands.front().parts;
    const bool isFree = parts.empty() || text.find(',') > text.find(')') || parts.front() == rsp;
    return {isFree ? Kind::Move : Kind::IntegerAdd, operands.back().value, parts,
        mnemonic.back() == 'q' ? registers::wideNote : ""};
}

std::vector<Operation> calculation(std::string_view mnemonic, const Operands& operands)
{
    const Meaning meaning = meaningOf(mnemonic, operands);
    const MachineOperand& last = operands.back();
    const bool onlyTests = meaning.kind == Kind::Compare || beginsWithAny(mnemonic, {"comi", "ucomi"});
    const bool isWide = operands.size() == 1 && beginsWithAny(mnemonic, {"imul", "mul", "idiv", "div"});
    const bool clears
        = operands.size() == 2 && operands[0].value == last.value && beginsWithAny(mnemonic, {"xor", "pxor"});
    const bool overwrites = operands.size() == 3 || beginsWithAny(mnemonic, {"mov", "cvt", "sqrt", "set"});
    if (clears)
        return {{Kind::Move, last.value}};

    std::vector<Operation> operations;
    Operation operation{meaning.kind,
        onlyTests    ? registers::flagsRegister
            : isWide ? rax
                     : last.value,
        {}, meaning.name};
    for (const MachineOperand& operand : operands) {
        if (operand.place == MachineOperand::Place::LocalArray)
            operations.push_back({Kind::Local, registers::loadedRegister, operand.parts,
                &operand == &last && !onlyTests ? registers::storeNote : ""});
        if (&operand != &last || !overwrites)
            operation.sources.push_back(operand.value);
    }
    if (isWide)
        operation.sources.push_back(rax);
    if (beginsWithAny(mnemonic, {"cmov", "set", "adc", "sbb"}))
        operation.sources.push_back(registers::flagsRegister);
    operations.push_back(operation);
    if (isWide)
        operations.push_back({Kind::Move, rdx, {rax}});
    else if (!onlyTests && last.place == MachineOperand::Place::Memory)
        operations.push_back({Kind::Store, registers::noRegister, {last.value}});
    else if (!onlyTests && meaning.kind == Kind::Increment)
        operations.push_back({Kind::Move, registers::flagsRegister, {last.value}});
    return operations;
}

MachineInstruction decode(std::string_view line, KnownValues& /*known*/)
{
    using Flow = MachineInstruction::Flow;
    auto [mnemonic, rest] = splitInstruction(line, "#");
    if (startsWith(mnemonic, "call")) {
        const bool isThroughTable = rest.find("@GOTPCREL") != std::string_view::npos; // with -fno-plt
        rest.remove_prefix(isThroughTable ? 1 : 0);
        return {Flow::Calls, startsWith(rest, "*") ? "" : rest.substr(0, rest.find('@')), {}};
    }
    if (beginsWithAny(mnemonic, {"jmp", "ret", "notrack", "ud2"}))
        return {Flow::Leaves, {}, {}, rest};
    if (startsWith(mnemonic, "j"))
        return {Flow::Leaves, {}, {{Kind::Branch, registers::noRegister, {registers::flagsRegister}}}, rest};
    const Operands operands = operandsIn(rest);
    if (operands.empty() || operands.back().value == rsp || beginsWithAny(mnemonic, {"push", "pop", "nop", "rep"}))
        return {};
    if (startsWith(mnemonic, "lea"))
        return {Flow::Onwards, {}, {addressCalculation(mnemonic, operands, rest)}};
    if (startsWith(rest, "%fs:0,") || rest.find("@tpoff,") != std::string_view::npos) // finds a shared variable
        return {Flow::Onwards, {}, calculation(startsWith(mnemonic, "mov") ? "mov" : "andp", operands)};
    return {Flow::Onwards, {}, calculation(mnemonic, operands)};
}

std::string pointerInCode(const std::string& label)
{
    return "\t.byte 0x0f, 0x1f, 0x80\n\t.long " + label + " - .\n";
}

} // namespace

const Processor& processor()
{
    static const Processor description{decode, pointerInCode, [](std::string_view line) { return std::string(line); },
        "\tcall\t", {{rdi, rsi, rdx, xmm0, xmm0 + 1, xmm0 + 2}, rax, xmm0}};
    return description;
}

} // namespace emucc::x86
