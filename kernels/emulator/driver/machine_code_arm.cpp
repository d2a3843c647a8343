// SPDX-License-Identifier: MIT
// AArch64, as g++ and clang++ write it.
#include "driver/machine_code_syntax.h"
#include "driver/source.h"

#include <cctype>
#include <cstdlib>

namespace emucc::arm {
namespace {

namespace registers = warpdesk_emu::estimates;
using Flow = MachineInstruction::Flow;
using Kind = OperationKind;
using Known = KnownValue::Kind;
using registers::flagsRegister;
using registers::loadedRegister;
using registers::noRegister;

constexpr Register x0 = registers::firstMachineRegister;
constexpr Register x19 = x0 + 19; // the first that a call keeps
constexpr Register sp = x0 + 31;
constexpr Register v0 = x0 + 32;
constexpr Register between = v0 + 32; // the two halves of one instruction
constexpr long largestOperand = 4095; // of a sum
static_assert(between < registers::firstStackRegister);

bool isAnyOf(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::find(words.begin(), words.end(), word) != words.end();
}

// All the widths of a register are one.
Register registerNamed(std::string_view name)
{
    if (name == "sp")
        return sp;
    if (name.size() < 2 || std::isdigit(static_cast<unsigned char>(name[1])) == 0
        || std::string_view("xwbhsdqv").find(name[0]) == std::string_view::npos)
        return noRegister;
    return static_cast<Register>(
        (name[0] == 'x' || name[0] == 'w' ? x0 : v0) + std::strtol(&name[1], nullptr, 10) % 32);
}

// As in "16", "#-0x10" or "lsl #12".
long numberIn(std::string_view text)
{
    const std::size_t at = text.find_first_of("-0123456789");
    return at == std::string_view::npos ? 0 : std::strtol(&text[at], nullptr, 0);
}

Register slotAt(long offset)
{
    constexpr unsigned slots = registers::registerCount - registers::firstStackRegister;
    return static_cast<Register>(registers::firstStackRegister + static_cast<unsigned>(offset) / 4 % slots);
}

Meaning meaningOfReal(std::string_view mnemonic, bool isDouble)
{
    const auto routine = [&](std::string_view forDouble, std::string_view forFloat) {
        return Meaning{Kind::Intrinsic, isDouble ? forDouble : forFloat};
    };
    if (isAnyOf(mnemonic, {"fmul", "fnmul"}))
        return {isDouble ? Kind::DoubleMultiply : Kind::FloatMultiply};
    if (isAnyOf(mnemonic, {"fadd", "fsub", "fabd"}))
        return {isDouble ? Kind::DoubleAdd : Kind::FloatAdd};
    if (mnemonic == "fdiv")
        return routine("divide", "dividef");
    if (mnemonic == "fsqrt")
        return routine("sqrt", "sqrtf");
    if (mnemonic == "frinta")
        return routine("round", "roundf");
    if (beginsWithAny(mnemonic, {"fminnm", "fmaxnm"}))
        return routine("fmin", "fminf");
    if (beginsWithAny(mnemonic, {"fcvt", "frint"}) || (isDouble && isAnyOf(mnemonic, {"scvtf", "ucvtf"})))
        return routine("convert", "convertf");
    if (isAnyOf(mnemonic, {"scvtf", "ucvtf", "fcsel"}))
        return {Kind::Integer};
    return {isDouble ? Kind::Double : Kind::Float};
}

// One instruction that neither calls nor branches.
class Instruction {
public:
    Instruction(std::string_view mnemonic, std::string_view operands, KnownValues& known)
        : m_mnemonic(mnemonic)
        , m_text(operands)
        , m_operands(splitOperands(operands))
        , m_known(known)
    {
    }

    std::vector<Operation> decode()
    {
        if (m_operands.size() < 2 || at(0) == sp || begins({"prf", "msr"}))
            return {};
        if (begins({"ld", "st"}))
            access();
        else if (isFree())
            copy();
        else if (begins({"f"}) || is({"scvtf", "ucvtf"}))
            calculateReal();
        else if (is({"add", "adds", "sub", "subs"}))
            sum();
        else if (is({"madd", "msub", "smaddl", "umaddl", "smsubl", "umsubl"}))
            multiplyAndAdd();
        else
            calculateInteger();
        if (is({"adds", "subs", "ands", "bics", "negs"}))
            add({Kind::Move, flagsRegister, {at(0)}});
        return std::move(m_operations);
    }

private:
    [[nodiscard]] bool is(std::initializer_list<std::string_view> names) const { return isAnyOf(m_mnemonic, names); }
    [[nodiscard]] bool begins(std::initializer_list<std::string_view> starts) const
    {
        return beginsWithAny(m_mnemonic, starts);
    }
    [[nodiscard]] std::string_view text(std::size_t i) const { return i < m_operands.size() ? m_operands[i] : ""; }
    [[nodiscard]] Register at(std::size_t i) const { return registerNamed(text(i)); }
    [[nodiscard]] std::string_view width() const { return startsWith(text(0), "x") ? registers::wideNote : ""; }
    [[nodiscard]] KnownValue known(Register name) const
    {
        return name == sp ? KnownValue{Known::StackAddress} : m_known[name];
    }
    [[nodiscard]] bool isConstant(Register name) const
    {
        return name == noRegister || known(name).kind == Known::Constant;
    }

    [[nodiscard]] std::vector<Register> sourcesFrom(std::size_t first) const
    {
        std::vector<Register> sources;
        for (std::size_t i = first; i < m_operands.size(); ++i)
            if (at(i) != noRegister)
                sources.push_back(at(i));
        if (begins({"cs", "cinc", "cinv", "cneg", "ccm", "fcsel", "fccmp", "adc", "sbc"}))
            sources.push_back(flagsRegister);
        return sources;
    }

    void add(Operation operation, KnownValue value = {})
    {
        if (operation.target != noRegister)
            m_known[operation.target] = value;
        m_operations.push_back(std::move(operation));
    }

    // A variable's address is a constant, and a GPU's operands can be negated or narrowed.
    [[nodiscard]] bool isFree() const
    {
        const bool narrows = is({"and"}) && at(2) == noRegister
            && isAnyOf(
                text(2).substr(text(2).find('#') + 1), {"255", "0xff", "65535", "0xffff", "4294967295", "0xffffffff"});
        const bool isOnBits = at(0) >= v0 && is({"and", "orr", "eor", "bic", "bif", "bit", "bsl"});
        return narrows || isOnBits || m_text.find(':') != std::string_view::npos
            || begins({"mov", "fmov", "mvni", "adr", "mrs", "sxt", "uxt", "fneg", "fabs", "dup", "ins", "umov", "smov",
                "addv", "uaddlv"});
    }

    void copy()
    {
        const std::vector<Register> sources = sourcesFrom(1);
        if (is({"movk"})) { // a further part of a constant
            if (numberIn(text(2)) == 32)
                add({Kind::Integer, at(0), {}, registers::wideNote});
            m_known[at(0)] = {at(0) < x19 ? Known::Constant : Known::Step};
        } else if (begins({"adr", "mrs"})) { // whose operand may look like a register
            add({Kind::Move, at(0)});
        } else if (at(0) < x19) {
            add({Kind::Move, at(0), sources}, sources.empty() ? KnownValue{Known::Constant} : known(at(1)));
        } else if (sources.empty()) { // a small one is more likely to be where a variable starts
            add({Kind::Move, at(0)}, {std::labs(numberIn(text(1))) > largestOperand ? Known::Step : Known::Unknown});
        } else {
            add({Kind::Move, at(0), sources}, isConstant(at(1)) ? KnownValue{} : known(at(1)));
        }
    }

    void access()
    {
        const auto bracket = std::find_if(
            m_operands.begin(), m_operands.end(), [](std::string_view each) { return startsWith(each, "["); });
        if (bracket == m_operands.end() || bracket->find(":got") != std::string_view::npos
            || bracket->find(":.L") != std::string_view::npos) {
            add({Kind::Move, at(0)}); // of a constant
            return;
        }
        const std::vector<std::string_view> parts = splitOperands(bracket->substr(1, bracket->rfind(']') - 1));
        const Register base = registerNamed(parts.front());
        const std::string_view offset = parts.size() > 1 ? parts[1] : "";
        const bool steps = bracket->back() == '!' || bracket + 1 != m_operands.end();
        if (steps && base == sp) // a push or a pop
            return;
        const KnownValue address = steps ? KnownValue{} : known(base);
        for (std::size_t i = 0; m_operands[i].data() != bracket->data(); ++i) {
            const long bytes = beginsWithAny(text(i), {"w", "s"}) ? 4 : startsWith(text(i), "q") ? 16 : 8;
            transfer(at(i), address, {base, registerNamed(offset)}, numberIn(offset) + static_cast<long>(i) * bytes);
        }
        if (steps)
            add({Kind::Increment, base, {base}, registers::wideNote});
    }

    void transfer(Register value, KnownValue base, const std::vector<Register>& address, long offset)
    {
        const bool stores = begins({"st"});
        const bool isOnStack = base.kind == Known::StackAddress;
        if (isOnStack && address.back() == noRegister) {
            const Register slot = slotAt(base.offset + offset);
            // Lines after a return still need what the function had in the registers that it restores.
            const KnownValue kept = known(stores || (is({"ldp"}) && value >= x19) ? value : slot);
            add({Kind::Move, stores ? slot : value, {stores ? value : slot}},
                kept.kind == Known::Constant ? KnownValue{} : kept);
            return;
        }
        const bool isLocal = isOnStack || base.kind == Known::LocalElement;
        if (isLocal)
            add({Kind::Local, loadedRegister, address, stores ? registers::storeNote : ""});
        add({Kind::Move, stores ? loadedRegister : value, {stores ? value : loadedRegister}});
        if (stores && !isLocal)
            add({Kind::Store, noRegister, {loadedRegister}});
    }

    void calculateReal()
    {
        const bool isDouble = startsWith(text(0), "d") || startsWith(text(1), "d");
        if (is({"fmadd", "fmsub", "fnmadd", "fnmsub"})) {
            add({meaningOfReal("fmul", isDouble).kind, between, {at(1), at(2)}});
            add({meaningOfReal("fadd", isDouble).kind, at(0), {between, at(3)}});
        } else if (begins({"fcmp", "fccmp"})) {
            add({isDouble ? Kind::Double : Kind::Float, flagsRegister, sourcesFrom(0)});
        } else {
            const Meaning meaning = meaningOfReal(m_mnemonic, isDouble);
            add({meaning.kind, at(0), is({"fdiv"}) ? std::vector{at(2), at(1)} : sourcesFrom(1), meaning.name});
        }
    }

    // An offset from one register is part of an access on a GPU.
    void sum()
    {
        const KnownValue first = known(at(1));
        const bool isOnStack = first.kind == Known::StackAddress || first.kind == Known::LocalElement;
        const bool steps = at(0) == at(1) && text(0) != "x0"; // which is where an address is made for a hook
        if (!isConstant(at(2)) && (isOnStack || known(at(2)).kind == Known::StackAddress)) {
            add({Kind::Move, at(0), {at(1), at(2)}}, {Known::LocalElement});
        } else if (steps && known(at(2)).kind == Known::Step) {
            add({Kind::Increment, at(0), {at(2), at(1)}, width()});
        } else if (!isConstant(at(2))) {
            add({Kind::IntegerAdd, at(0), {at(1), shifted(2, {"lsr", "asr"})}, width()});
        } else if (steps || is({"adds", "subs"})) {
            add({Kind::Increment, at(0), {at(1)}, width()}, first.kind == Known::LocalElement ? first : KnownValue{});
        } else {
            const long offset = numberIn(text(2)) * (text(3).empty() ? 1 : largestOperand + 1) * (is({"sub"}) ? -1 : 1);
            add({Kind::Move, at(0), {at(1)}}, isOnStack ? KnownValue{first.kind, first.offset + offset} : KnownValue{});
        }
    }

    // That operand, after an instruction of its own if the next operand is one of those shifts.
    Register shifted(std::size_t operand, std::initializer_list<std::string_view> shifts)
    {
        if (!beginsWithAny(text(operand + 1), shifts))
            return at(operand);
        add({startsWith(text(operand + 1), "lsl") ? Kind::IntegerMultiply : Kind::Integer, between, {at(operand)},
            width()});
        return between;
    }

    void multiplyAndAdd()
    {
        const Register quotient = known(at(1)).kind == Known::Quotient ? at(1) : at(2);
        if (is({"msub"}) && known(quotient).kind == Known::Quotient) { // the division's routine gives the remainder too
            add({Kind::Move, at(0), {quotient}});
            return;
        }
        add({Kind::IntegerMultiply, between, {at(1), at(2)}, width()});
        add({Kind::IntegerAdd, at(0), {between, at(3)}, width()});
    }

    void calculateInteger()
    {
        if (is({"sdiv", "udiv"})) {
            add({Kind::Intrinsic, at(0), {at(2), at(1)}, width().empty() ? "dividei" : "dividel"}, {Known::Quotient});
        } else if (is({"cmp", "cmn", "tst", "ccmp", "ccmn"})) {
            add({Kind::Compare, flagsRegister, sourcesFrom(0), width()});
        } else if (is({"ubfiz", "sbfiz", "ubfx", "sbfx", "bfi", "bfxil"})) {
            moveField();
        } else if (is({"mul", "mneg", "smull", "umull", "smulh", "umulh", "lsl"})) {
            add({Kind::IntegerMultiply, at(0), sourcesFrom(1), width()});
        } else if (is({"cnt"})) {
            add({Kind::Intrinsic, at(0), {at(1)}, "__popc"});
        } else if (const Register second = shifted(2, {"lsl", "lsr", "asr", "ror"}); second == between) {
            add({Kind::Integer, at(0), {at(1), second}, width()});
        } else {
            const bool masksUpperHalf = begins({"and"}) && at(2) == noRegister && numberIn(text(2)) >> 32 == 0;
            add({Kind::Integer, at(0), sourcesFrom(1), masksUpperHalf || begins({"cs"}) ? "" : width()});
        }
    }

    // A shift, and a mask unless the field is as wide as a type. g++ names whole registers even for 32 bits.
    void moveField()
    {
        const long bits = numberIn(text(3));
        const bool needsMask = bits != 8 && bits != 16 && bits != 32;
        if (needsMask)
            add({Kind::Integer, between, {at(1)}});
        const Register field = needsMask ? between : at(1);
        if (is({"ubfiz", "sbfiz"}))
            add({Kind::IntegerMultiply, at(0), {field}, width()});
        else
            add({Kind::Integer, at(0), {begins({"bf"}) ? at(0) : noRegister, field},
                numberIn(text(2)) + bits > 32 ? width() : ""});
    }

    std::string_view m_mnemonic;
    std::string_view m_text;
    std::vector<std::string_view> m_operands;
    KnownValues& m_known;
    std::vector<Operation> m_operations;
};

// g++ writes "bne", and clang++ "b.ne".
bool branchesOnFlags(std::string_view mnemonic)
{
    return startsWith(mnemonic, "b.")
        || (startsWith(mnemonic, "b")
            && isAnyOf(mnemonic.substr(1),
                {"eq", "ne", "cs", "hs", "cc", "lo", "mi", "pl", "vs", "vc", "hi", "ls", "ge", "lt", "gt", "le"}));
}

MachineInstruction decode(std::string_view line, KnownValues& known)
{
    const auto [mnemonic, rest] = splitInstruction(line, "//");
    if (mnemonic == "bl" && startsWith(rest, "__aarch64_")) // one atomic instruction, on the processors that have it
        return {Flow::Onwards, {}, {{Kind::Integer, x0, {x0}}}};
    if (isAnyOf(mnemonic, {"bl", "blr"})) {
        known.erase(known.begin(), known.lower_bound(x19));
        return {Flow::Calls, mnemonic == "bl" ? rest : "", {}};
    }
    if (isAnyOf(mnemonic, {"b", "br", "brk", "udf"}) || startsWith(mnemonic, "ret"))
        return {Flow::Leaves, {}, {}, rest};
    const Operation branch{Kind::Branch, noRegister, {flagsRegister}};
    if (branchesOnFlags(mnemonic))
        return {Flow::Leaves, {}, {branch}, rest};
    if (isAnyOf(mnemonic, {"cbz", "cbnz", "tbz", "tbnz"}))
        return {Flow::Leaves, {}, {{Kind::Compare, flagsRegister, {registerNamed(rest)}}, branch},
            splitOperands(rest).back()};
    return {Flow::Onwards, {}, Instruction(mnemonic, rest, known).decode()};
}

std::string pointerInCode(const std::string& label)
{
    return "\tb .+12\n\t.long 0x4457, " + label + " - .\n";
}

// A test of one bit reaches only 32 KiB.
std::string withLongReach(std::string_view line)
{
    if (!beginsWithAny(line, {"\ttbz\t", "\ttbnz\t"}))
        return std::string(line);
    const auto [mnemonic, rest] = splitInstruction(line, "//");
    const std::size_t label = rest.rfind(',') + 1;
    return std::string(mnemonic == "tbz" ? "\ttbnz\t" : "\ttbz\t")
        .append(rest.substr(0, label))
        .append(" .+8\n\tb")
        .append(rest.substr(label));
}

} // namespace

const Processor& processor()
{
    static const Processor description{decode, pointerInCode, withLongReach, "\tbl\t",
        {{x0, x0 + 1, x0 + 2, v0, v0 + 1, v0 + 2}, x0, v0, {x0 + 1, x0 + 2}}};
    return description;
}

} // namespace emucc::arm
