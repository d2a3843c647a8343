// SPDX-License-Identifier: MIT
#include "driver/ptx_instruction.h"

#include "driver/source.h"

#include <cstdlib>
#include <cstring>

namespace emucc::ptx {
namespace {

const std::map<std::string, unsigned> typeWidths{{"pred", 8}, {"s4", 4}, {"u4", 4}, {"b8", 8}, {"s8", 8}, {"u8", 8},
    {"b16", 16}, {"s16", 16}, {"u16", 16}, {"b32", 32}, {"s32", 32}, {"u32", 32}, {"b64", 64}, {"s64", 64}, {"u64", 64},
    {"f16", 16}, {"bf16", 16}, {"f16x2", 32}, {"bf16x2", 32}, {"tf32", 32}, {"f32", 32}, {"f64", 64}};

const std::map<std::string, std::string> indices{
    {"%tid", "::threadIdx"}, {"%ntid", "::blockDim"}, {"%ctaid", "::blockIdx"}, {"%nctaid", "::gridDim"}};

const std::map<std::string, std::string> specialRegisters{
    {"WARP_SZ", "32"},
    {"%laneid", "emu::laneIndex()"},
    {"%warpid", "ptx::threadInBlock() / 32"},
    {"%nwarpid", "ptx::architecture == 750 ? 32 : ptx::architecture % 100 != 0 || ptx::architecture > 1000 ? 48 : 64"},
    {"%smid", "ptx::processorIndex()"},
    {"%nsmid", "ptx::processorCount()"},
    {"%clock", "emu::deviceClock()"},
    {"%clock_hi", "emu::deviceClock() >> 32"},
    {"%clock64", "emu::deviceClock()"},
    {"%globaltimer", "emu::deviceClock()"},
    {"%globaltimer_lo", "emu::deviceClock()"},
    {"%globaltimer_hi", "emu::deviceClock() >> 32"},
    {"%lanemask_eq", "1U << emu::laneIndex()"},
    {"%lanemask_lt", "(1U << emu::laneIndex()) - 1"},
    {"%lanemask_le", "(2U << emu::laneIndex()) - 1"},
    {"%lanemask_ge", "~0U << emu::laneIndex()"},
    {"%lanemask_gt", "~1U << emu::laneIndex()"},
    {"%dynamic_smem_size", "ptx::dynamicSharedBytes()"},
};

std::optional<std::string> specialRegister(const std::string& name)
{
    if (const auto found = specialRegisters.find(name); found != specialRegisters.end())
        return found->second;
    for (const auto& [index, variable] : indices)
        for (const char* axis : {".x", ".y", ".z"})
            if (name == index + axis)
                return variable + axis;
    return std::nullopt;
}

template <typename Word, typename Real>
Word wordOf(Real value)
{
    Word word = 0;
    std::memcpy(&word, &value, sizeof word);
    return word;
}

// Such as 12, 0xFFU, 1.5, or 0f3FC00000 for a float's bits.
std::optional<std::uint64_t> literalBits(const Term& term, const Type& type)
{
    const char* const text = term.text.c_str();
    const int prefix = text[0] == '0' ? text[1] | 0x20 : 0;
    const bool isInHexadecimal = prefix == 'f' || prefix == 'd';
    char* end = nullptr;
    if (!isInHexadecimal && (prefix == 'x' || term.text.find_first_of(".eE") == std::string::npos)) {
        const std::uint64_t value = prefix == 'b' ? std::strtoull(text + 2, &end, 2) : std::strtoull(text, &end, 0);
        if ((*end != '\0' && std::string_view(end) != "U") || (type.isReal() && value != 0))
            return std::nullopt;
        return term.isNegated ? 0 - value : value;
    }
    const std::uint64_t bits = isInHexadecimal ? std::strtoull(text + 2, &end, 16) : 0;
    double value = prefix == 'f' ? wordOf<float>(static_cast<std::uint32_t>(bits))
        : prefix == 'd'          ? wordOf<double>(bits)
                                 : std::strtod(text, &end);
    value = term.isNegated ? -value : value;
    if (*end != '\0' || type.width < 32 || type.isPair())
        return std::nullopt;
    return type.width == 32 ? wordOf<std::uint32_t>(static_cast<float>(value)) : wordOf<std::uint64_t>(value);
}

} // namespace

std::string Type::integer() const
{
    return std::string(isSigned() ? "signed " : "unsigned ")
        + (width <= 8         ? "char"
                : width == 16 ? "short"
                : width == 32 ? "int"
                              : "long long");
}

Type bitsOfWidth(unsigned width, bool isSigned)
{
    return {(isSigned ? 's' : 'b') + std::to_string(width), width};
}

std::string fill(std::string_view pattern, const std::vector<std::string>& parts)
{
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        if (pattern[i] == '$')
            text += parts.at(pattern[++i] - '1');
        else
            text += pattern[i];
    }
    return text;
}

Instruction::Instruction(const Statement& statement, const Scopes& scopes)
    : m_statement(statement)
    , m_scopes(scopes)
    , m_opcode(statement.name.substr(0, statement.name.find('.')))
{
    const std::string& name = statement.name;
    for (std::size_t dot = m_opcode.size(), end = 0; dot < name.size(); dot = end) {
        end = std::min(name.find('.', dot + 1), name.size());
        m_modifiers.push_back(name.substr(dot + 1, end - dot - 1));
    }
}

bool Instruction::is(Words opcodes) const
{
    return std::find(opcodes.begin(), opcodes.end(), m_opcode) != opcodes.end();
}

void Instruction::refuse() const
{
    throw Unsupported("the PTX instruction " + m_statement.name);
}

void Instruction::require(bool holds) const
{
    if (!holds)
        refuse();
}

void Instruction::finish() const
{
    require(m_modifiers.empty());
    if (m_operandsUsed != operandCount())
        throw Unsupported("the PTX instruction " + m_statement.name + " with these operands");
}

std::string Instruction::takeOneOf(Words modifiers)
{
    const auto found = std::find_first_of(m_modifiers.begin(), m_modifiers.end(), modifiers.begin(), modifiers.end());
    if (found == m_modifiers.end())
        return {};
    std::string taken = *found;
    m_modifiers.erase(found);
    return taken;
}

std::string Instruction::takeStartingWith(std::string_view start)
{
    for (const std::string& modifier : m_modifiers)
        if (startsWith(modifier, start))
            return takeOneOf({modifier});
    return {};
}

Type Instruction::takeType()
{
    for (const std::string& modifier : m_modifiers)
        if (const auto found = typeWidths.find(modifier); found != typeWidths.end())
            return {takeOneOf({found->first}), found->second};
    refuse();
}

bool Instruction::hasRealType() const
{
    return std::any_of(m_modifiers.begin(), m_modifiers.end(),
        [](const std::string& modifier) { return typeWidths.count(modifier) > 0 && Type{modifier}.isReal(); });
}

const Operand& Instruction::operand(std::size_t index)
{
    if (index >= operandCount())
        throw Unsupported("the PTX instruction " + m_statement.name + " with so few operands");
    m_operandsUsed = std::max(m_operandsUsed, index + 1);
    return m_statement.operands[index];
}

const Term& Instruction::single(std::size_t index)
{
    require(operand(index).terms.size() == 1 && operand(index).kind != Operand::Kind::Address);
    return operand(index).terms.front();
}

bool Instruction::isPredicate(std::size_t index)
{
    const Variable* const found = variable(operand(index).terms.front().text);
    return found != nullptr && found->isPredicate;
}

const Variable* Instruction::variable(const std::string& name) const
{
    for (auto scope = m_scopes.rbegin(); scope != m_scopes.rend(); ++scope)
        if (const auto found = scope->find(name); found != scope->end())
            return &found->second;
    return nullptr;
}

std::string Instruction::bitsOf(const Term& term, const Type& type)
{
    const Variable* const found = variable(term.text);
    if (const std::optional<std::string> value = found != nullptr ? found->name : specialRegister(term.text)) {
        require(!term.isNegated || !type.isReal());
        return (!term.isNegated ? "" : type.isPredicate() ? "!" : "-") + ("ptx::bits(" + *value + ')');
    }
    if (const std::optional<std::uint64_t> bits = literalBits(term, type))
        return std::to_string(*bits) + "ULL";
    throw Unsupported("the PTX operand " + term.text + " (in " + m_statement.name + ')');
}

std::string Instruction::read(const Term& term, const Type& type)
{
    return fill("ptx::Bits(($1)$2)", {type.isPredicate() ? "bool" : type.integer(), bitsOf(term, type)});
}

std::string Instruction::read(std::size_t index, const Type& type)
{
    const Operand& sum = operand(index);
    if (sum.kind != Operand::Kind::Scalar || sum.terms.size() == 1)
        return read(single(index), type);
    std::string text;
    for (const Term& term : sum.terms)
        text += " + " + bitsOf(term, type);
    return fill("ptx::Bits(($1)($2))", {type.integer(), text});
}

std::string Instruction::number(std::size_t index, const Type& type)
{
    return type.isSigned() ? "static_cast<long long>(" + read(index, type) + ')' : read(index, type);
}

std::string Instruction::predicate(const Term& term)
{
    return '(' + read(term, {"pred", 8}) + " != 0)";
}

std::string Instruction::readVector(std::size_t index, std::size_t count, const Type& type)
{
    require(operand(index).terms.size() == count && (count == 1 || operand(index).kind == Operand::Kind::Vector));
    std::string text;
    for (const Term& term : operand(index).terms)
        text += fill("($1)$2, ", {type.integer(), bitsOf(term, type)});
    return text;
}

std::string Instruction::write(const Term& term, const Type& type, const std::string& bits) const
{
    if (term.text == "_")
        return "(void)(" + bits + ");";
    const Variable* const target = variable(term.text);
    if (target == nullptr || term.isNegated)
        throw Unsupported("the PTX operand " + term.text + " (as the result of " + m_statement.name + ')');
    return fill("ptx::set($1, ($2)($3));", {target->name, type.integer(), bits});
}

std::string Instruction::writeVector(std::size_t count, const Type& type, const std::string& array)
{
    require(operand(0).terms.size() == count && (count == 1 || operand(0).kind == Operand::Kind::Vector));
    std::string text;
    for (std::size_t i = 0; i < count; ++i)
        text += write(operand(0).terms[i], type, array + '[' + std::to_string(i) + ']');
    return text;
}

} // namespace emucc::ptx
