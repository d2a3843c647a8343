// SPDX-License-Identifier: MIT
#include "driver/ptx_syntax.h"

#include "driver/source.h"

#include <cctype>

namespace emucc::ptx {
namespace {

constexpr std::size_t mostDigitsOfRegisterCount = 3;

bool isDigit(char character)
{
    return std::isdigit(static_cast<unsigned char>(character)) != 0;
}

std::size_t wordLength(std::string_view text)
{
    std::size_t end = 0;
    while (end < text.size()) {
        const bool isExponentSign = end > 0 && isDigit(text[0]) && text.substr(0, end).find('.') != std::string::npos
            && (text[end - 1] | 0x20) == 'e' && (text[end] == '-' || text[end] == '+');
        if (startsWith(text.substr(end), "::") || startsWith(text.substr(end), "%="))
            end += 2;
        else if (std::isalnum(static_cast<unsigned char>(text[end])) != 0 || isExponentSign
            || std::string_view("_$%.").find(text[end]) != std::string_view::npos)
            ++end;
        else
            break;
    }
    return end;
}

std::vector<std::string> wordsOf(std::string_view text)
{
    std::vector<std::string> words;
    while (!text.empty()) {
        std::size_t length = std::max<std::size_t>(wordLength(text), 1);
        if (startsWith(text, "//"))
            length = text.find('\n');
        else if (startsWith(text, "/*"))
            length = std::min(text.find("*/", 2), text.size()) + 2;
        else if (startsWith(text, "%%"))
            length = 1;
        else if (static_cast<unsigned char>(text[0]) > ' ')
            words.emplace_back(text.substr(0, length));
        text.remove_prefix(std::min(length, text.size()));
    }
    return words;
}

class Parser {
public:
    explicit Parser(const std::string& text)
        : m_words(wordsOf(text))
    {
    }

    std::vector<Statement> statements()
    {
        std::vector<Statement> all;
        while (m_next < m_words.size()) {
            if (take("{"))
                all.push_back({Statement::Kind::Open, {}});
            else if (take("}"))
                all.push_back({Statement::Kind::Close, {}});
            else if (!take(";"))
                all.push_back(statement());
        }
        return all;
    }

private:
    [[nodiscard]] std::string_view peek() const
    {
        return m_next < m_words.size() ? std::string_view(m_words[m_next]) : std::string_view();
    }

    bool take(std::string_view word)
    {
        const bool isNext = peek() == word;
        m_next += isNext ? 1 : 0;
        return isNext;
    }

    [[noreturn]] void fail() const
    {
        throw Unsupported("this PTX, which it cannot read "
            + (peek().empty() ? "at its end" : "at '" + std::string(peek()) + '\'')
            + (m_name.empty() ? "" : " (" + m_name + ')'));
    }

    void expect(std::string_view word)
    {
        if (!take(word))
            fail();
    }

    std::string word()
    {
        if (wordLength(peek()) == 0)
            fail();
        return m_words[m_next++];
    }

    Term term()
    {
        const bool isNegated = take("-") || take("!");
        return {word(), isNegated};
    }

    std::vector<Term> sum()
    {
        std::vector<Term> terms{term()};
        while (take("+") || peek() == "-")
            terms.push_back(term());
        return terms;
    }

    Operand operand()
    {
        Operand result;
        if (take("[")) {
            result = {Operand::Kind::Address, sum()};
            if (peek() == ",") // a texture's or a tensor's coordinates
                throw Unsupported("the PTX instruction " + m_name);
            expect("]");
        } else if (take("{")) {
            result.kind = Operand::Kind::Vector;
            do
                result.terms.push_back(term());
            while (take(","));
            expect("}");
        } else {
            result.terms = sum();
            if (take("|"))
                result = {Operand::Kind::Pair, {result.terms.front(), term()}};
        }
        return result;
    }

    // "r<3>" declares r0, r1 and r2.
    void readRegisters(std::vector<Operand>& names)
    {
        const std::string name = word();
        if (!take("<")) {
            names.push_back({Operand::Kind::Scalar, {{name}}});
            return;
        }
        if (peek().size() > mostDigitsOfRegisterCount)
            fail();
        const long count = std::strtol(word().c_str(), nullptr, 10);
        for (long i = 0; i < count; ++i)
            names.push_back({Operand::Kind::Scalar, {{name + std::to_string(i)}}});
        expect(">");
    }

    Statement statement()
    {
        Statement result;
        if (take("@"))
            result.guard = term();
        result.name = word();
        if (take(":"))
            return {Statement::Kind::Label, result.name};
        while (startsWith(peek(), ".") && !isDigit(peek().back() == '.' ? '0' : peek()[1]))
            result.name += word();
        m_name = result.name;
        if (startsWith(m_name, ".reg.") && m_name.find(".v") == std::string::npos
            && m_name.find("128") == std::string::npos)
            result.kind = Statement::Kind::Registers;
        else if (m_name[0] == '.')
            throw Unsupported("the PTX directive " + m_name);
        while (!take(";")) {
            if (!result.operands.empty())
                expect(",");
            if (result.kind == Statement::Kind::Registers)
                readRegisters(result.operands);
            else
                result.operands.push_back(operand());
        }
        return result;
    }

    std::vector<std::string> m_words;
    std::size_t m_next = 0;
    std::string m_name; // of the statement being read
};

} // namespace

std::vector<Statement> parse(const std::string& text)
{
    return Parser(text).statements();
}

} // namespace emucc::ptx
