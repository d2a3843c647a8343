// SPDX-License-Identifier: MIT
#include "driver/inline_ptx.h"

#include "driver/declarations.h"
#include "driver/ptx_instruction.h"
#include "driver/refusals.h"

#include <cctype>

namespace emucc {
namespace {

constexpr std::string_view errorMark = "inline PTX at ";

struct AsmOperand {
    std::string constraint;
    std::size_t first; // the constraint's token
    std::size_t open; // the expression's bracket
    bool isOutput;
};

struct AsmStatement {
    std::string text;
    std::vector<AsmOperand> operands;
    std::size_t close = 0;
};

bool isString(const Token& token)
{
    return token.kind == Token::Kind::Literal && token.text.size() > 1 && token.text.back() == '"';
}

// Of adjacent literals, past which it moves the index.
std::string readString(const Source& source, std::size_t& index)
{
    std::string text;
    for (; isString(source[index]); ++index) {
        const std::string_view literal = source[index].text;
        if (literal[0] == 'R') {
            const std::size_t start = literal.find('(') + 1;
            text += literal.substr(start, literal.rfind(')') - start);
            continue;
        }
        for (std::size_t i = 1; i + 1 < literal.size(); ++i) {
            const bool isEscape = literal[i] == '\\';
            const char character = literal[isEscape ? ++i : i];
            text += !isEscape || character == '"' ? character : character == 'n' ? '\n' : ' ';
        }
    }
    return text;
}

AsmStatement readStatement(const Source& source, std::size_t keyword)
{
    const auto malformed = [&] {
        return source.errorAt(keyword, R"(an asm statement is written asm("PTX" : "=r"(output) : "r"(input)))");
    };
    std::size_t index = keyword + 1;
    while (source[index].isName())
        ++index;
    if (!source[index].is("(") || !isString(source[index + 1]))
        throw malformed();
    AsmStatement statement;
    statement.close = source[index++].partner;
    statement.text = readString(source, index);
    for (std::size_t colons = 0; index < statement.close && colons < 3;) {
        if (source[index].isAnyOf({":", "::", ","})) {
            colons += source[index].is(",") ? 0 : source[index].text.size();
            ++index;
            continue;
        }
        const std::size_t first = index;
        const std::string constraint = readString(source, index);
        if (colons == 0 || constraint.empty() || !source[index].is("("))
            throw malformed();
        statement.operands.push_back({constraint, first, index, colons == 1});
        index = source.after(index);
    }
    return statement;
}

std::string assemblerError(const SourceError& error)
{
    std::string message(errorMark);
    for (const char character : std::string_view(error.what()))
        message += character == '"' || character == '\\' || character == '\n' ? '?' : character;
    return R"(__asm__(".error \")" + message + R"(\"");)";
}

// Without optimisation, g++ compiles a static function that nothing calls, unless it is inline.
void letUnusedFunctionsGo(Source& source, Range scope, bool isPrivate)
{
    for (const Declaration& declaration : declarationsIn(source, scope)) {
        const Range head = declaration.head();
        if (declaration.kind == Declaration::Kind::Namespace)
            letUnusedFunctionsGo(
                source, inside(source, declaration.open), isPrivate || source[declaration.open - 1].is("namespace"));
        if (declaration.kind != Declaration::Kind::Function || !source.has(head, {"__device__"})
            || source.has(head, {"inline", "__inline__", "__inline", "constexpr", "__noinline__"}))
            continue;
        const std::size_t name = declaration.parameters - 1;
        if ((isPrivate || source.has(head, {"static"})) && source[name].isName()) {
            const std::size_t first = source.find(head, {"static"}).value_or(name - 1);
            if (source[first].isAnyOf({"static", "void", "int", "unsigned", "float", "double", "bool"}))
                source.replace(first, "inline " + std::string(source[first].text));
        }
    }
}

bool isInKernel(const Source& source, Range code)
{
    const std::size_t body = source[code.end - 1].partner;
    for (std::size_t i = body - 1; i > 0 && !source[i].isAnyOf({";", "{", "}"}); i = std::min(i, source[i].partner) - 1)
        if (source[i].is("__global__"))
            return true;
    return false;
}

// Whether a `return` there would end the thread, and not a lambda.
bool isInKernelItself(const Source& source, Range code)
{
    for (std::size_t i = code.begin; i > source[code.end - 1].partner; i = std::min(i, source[i].partner) - 1) {
        const bool followsControl = source[i - 1].is(")")
            && source[source[i - 1].partner - 1].isAnyOf({"if", "constexpr", "for", "while", "switch"});
        if (source[i].is("{") && !followsControl && !source[i - 1].isAnyOf({"else", "do", "{", "}", ";", ":"}))
            return false;
    }
    return isInKernel(source, code);
}

std::string labelFor(const std::string& name)
{
    std::string label = "label_";
    for (const char character : name)
        label += std::isalnum(static_cast<unsigned char>(character)) != 0 ? character : '_';
    return label;
}

class Translator {
public:
    Translator(const Source& source, std::size_t keyword, const AsmStatement& statement)
        : m_source(source)
        , m_keyword(keyword)
        , m_statement(statement)
    {
    }

    [[nodiscard]] std::string parameters() const
    {
        std::string text;
        for (std::size_t i = 0; i < m_statement.operands.size(); ++i)
            text += ptx::fill("$1[[maybe_unused]] auto$2 $3",
                {i > 0 ? ", " : "", m_statement.operands[i].isOutput ? "&" : "", nameOf(i)});
        return text;
    }

    // Throws ptx::Unsupported.
    [[nodiscard]] std::string body()
    {
        for (std::size_t i = 0; i < m_statement.operands.size(); ++i)
            declareOperand(i);
        std::string text;
        for (const ptx::Statement& statement : ptx::parse(m_statement.text))
            text += translate(statement);
        if (m_scopes.size() != 1)
            throw ptx::Unsupported("PTX braces that close in another asm statement");
        return m_declarations + text;
    }

    [[nodiscard]] bool dependsOnArchitecture() const { return m_dependsOnArchitecture; }
    [[nodiscard]] bool mayExit() const { return m_mayExit; }

private:
    static std::string nameOf(std::size_t operand) { return "operand" + std::to_string(operand); }

    void declareOperand(std::size_t index)
    {
        const std::string& constraint = m_statement.operands[index].constraint;
        const std::string letter = constraint.substr(std::min(constraint.find_first_not_of("=+&"), constraint.size()));
        if (letter.size() != 1 || std::string_view("hrlfdn").find(letter) == std::string_view::npos)
            throw ptx::Unsupported("the asm constraint '" + constraint + '\'');
        const std::string name = '%' + std::to_string(index);
        m_scopes.front()[name] = {nameOf(index)};
        m_declarations += ptx::fill(
            R"(static_assert(ptx::fits<'$1', decltype($2)>, "the type of asm operand $3 does not match its constraint '$1'");)",
            {letter, nameOf(index), name});
    }

    std::string translate(const ptx::Statement& statement)
    {
        using Kind = ptx::Statement::Kind;
        if (statement.kind == Kind::Instruction)
            return translateInstruction(statement);
        if (statement.kind == Kind::Label)
            return labelFor(statement.name) + ":;";
        if (statement.kind == Kind::Open)
            m_scopes.emplace_back();
        if (statement.kind == Kind::Close && m_scopes.size() == 1)
            throw ptx::Unsupported("PTX braces that open in another asm statement");
        if (statement.kind == Kind::Close)
            m_scopes.pop_back();
        for (const ptx::Operand& declared : statement.operands) { // ahead of any goto
            const std::string name = "register" + std::to_string(m_registerCount++);
            m_scopes.back()[declared.terms.front().text] = {name, statement.name == ".reg.pred"};
            m_declarations += "[[maybe_unused]] ptx::Bits " + name + " = 0;";
        }
        return {};
    }

    std::string translateInstruction(const ptx::Statement& statement)
    {
        ptx::Instruction instruction(statement, m_scopes);
        ptx::Translation code;
        if (instruction.is({"bra"})) {
            instruction.take("uni");
            code = "goto " + labelFor(instruction.operand(0).terms.front().text) + ';';
        }
        if (instruction.is({"exit"})) {
            m_mayExit = true;
            code = "return true;";
        }
        for (const auto family : {ptx::translateMemory, ptx::translateCooperation, ptx::translateSelection,
                 ptx::translateReal, ptx::translateInteger})
            if (!code)
                code = family(instruction);
        if (!code)
            instruction.refuse();
        instruction.finish();
        const std::string guard = statement.guard.text.empty() ? "" : "if " + instruction.predicate(statement.guard);
        return architectureCheck(statement.name, instruction.architecture()) + guard + '{' + *code + '}';
    }

    std::string architectureCheck(const std::string& name, int architecture)
    {
        if (architecture == 0)
            return {};
        m_dependsOnArchitecture = true;
        const SourceError error = m_source.errorAt(m_keyword,
            "the PTX instruction " + name + " needs -arch=sm_" + std::to_string(architecture / 10) + " or later");
        return "if constexpr (ptx::architecture < " + std::to_string(architecture) + ") " + assemblerError(error);
    }

    const Source& m_source;
    std::size_t m_keyword;
    const AsmStatement& m_statement;
    ptx::Scopes m_scopes{1};
    std::string m_declarations;
    unsigned m_registerCount = 0;
    bool m_dependsOnArchitecture = false;
    bool m_mayExit = false;
};

// Leaves the operands' expressions where they are, as the arguments of a call.
void keepOnlyOperands(Source& source, std::size_t keyword, const AsmStatement& statement)
{
    auto operand = statement.operands.begin();
    for (std::size_t i = keyword + 1; i < statement.close; ++i) {
        const std::string_view text = source[i].text;
        const bool isOperand = operand != statement.operands.end();
        if (isOperand && i == operand->open)
            i = source[operand++->open].partner;
        else if (isOperand && i == operand->first && operand != statement.operands.begin())
            source.replace(i, ",");
        else
            source.replace(i, std::string(std::count(text.begin(), text.end(), '\n'), '\n'));
    }
}

} // namespace

void rewriteInlinePtx(Source& source, Range code)
{
    const AsmStatement statement = readStatement(source, code.begin);
    const bool isForTheCpu
        = source.fileOf(code.begin).isSystem && (statement.text == "pause" || statement.text == "yield");
    if (isForTheCpu || (statement.text.empty() && statement.operands.empty()))
        return;
    Translator translator(source, code.begin, statement);
    std::string body;
    bool mayFail = true;
    bool mayExit = false;
    try {
        body = "namespace emu = ::warpdesk_emu; namespace ptx = emu::ptx; " + translator.body();
        if (translator.mayExit() && !isInKernelItself(source, code))
            throw ptx::Unsupported("the PTX instruction exit, except in a kernel's own body");
        mayFail = translator.dependsOnArchitecture();
        mayExit = translator.mayExit();
    } catch (const ptx::Unsupported& unsupported) {
        body = assemblerError(refusalAt(source, code.begin, unsupported.what()));
    }
    if (mayFail && !isInKernel(source, code) && !source.fileOf(code.begin).isSystem)
        letUnusedFunctionsGo(source, source.all(), false);
    // The work is in a lambda ahead of the operands, so that a Finding names the statement's first line.
    const std::string call = "[](" + translator.parameters() + ") __attribute__((always_inline)) { " + body;
    source.replace(code.begin, mayExit ? "do if (" + call + " return false; }(" : "(void)" + call + " }(");
    if (mayExit)
        source.replace(statement.close, ")) return; while (false)");
    keepOnlyOperands(source, code.begin, statement);
}

void refuseCompiledPtx(const std::string& compilerErrors)
{
    const std::size_t mark = compilerErrors.find(errorMark);
    if (mark == std::string::npos)
        return;
    const std::size_t start = mark + errorMark.size();
    throw SourceError(compilerErrors.substr(start, compilerErrors.find_first_of("\"\\\n", start) - start));
}

} // namespace emucc
