// SPDX-License-Identifier: MIT
#include "driver/source.h"

#include <cstdlib>

namespace emucc {
namespace {

constexpr std::size_t deepestNesting = 2000;
constexpr long largestLineNumber = 1'000'000'000; // #line may name any, and counting goes on from it

bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

// Names in other scripts arrive as UTF-8, or as \U escapes.
bool isNamePart(char character)
{
    const int lower = character | 0x20;
    return (lower >= 'a' && lower <= 'z') || isDigit(character) || character == '_' || character == '$'
        || character == '\\' || static_cast<unsigned char>(character) >= 0x80;
}

std::size_t quotedLength(std::string_view text)
{
    std::size_t end = 1;
    while (end < text.size() && text[end] != text[0] && text[end] != '\n')
        end += text[end] == '\\' ? 2 : 1;
    return end < text.size() && text[end] == text[0] ? end + 1 : std::min(end, text.size());
}

std::size_t rawStringLength(std::string_view text)
{
    const std::string ending = ')' + std::string(text.substr(1, text.find('(') - 1)) + '"';
    return std::min(text.find(ending), text.size() - std::min(text.size(), ending.size())) + ending.size();
}

// Angle brackets stay single, so that <<< reads the same however it is spaced.
std::pair<Token::Kind, std::size_t> measureToken(std::string_view text)
{
    if (text[0] == '"' || text[0] == '\'')
        return {Token::Kind::Literal, quotedLength(text)};
    if (isNamePart(text[0])) {
        const bool isNumber = isDigit(text[0]);
        std::size_t end = 1;
        while (end < text.size() && (isNamePart(text[end]) || (isNumber && (text[end] == '\'' || text[end] == '.'))))
            ++end;
        const std::string_view word = text.substr(0, end);
        if (startsWith(text.substr(end), "\"")
            && Token{Token::Kind::Name, word, {}}.isAnyOf({"R", "LR", "uR", "UR", "u8R"}))
            return {Token::Kind::Literal, end + rawStringLength(text.substr(end))};
        return {isNumber ? Token::Kind::Literal : Token::Kind::Name, end};
    }
    for (const std::string_view joined : {"...", "::", "->", "==", "!=", "<=", ">="})
        if (startsWith(text, joined))
            return {Token::Kind::Punctuation, joined.size()};
    return {Token::Kind::Punctuation, 1};
}

std::string unquoted(std::string_view quoted)
{
    std::string text;
    for (std::size_t i = 1; i + 1 < quoted.size(); ++i) {
        if (quoted[i] != '\\') {
            text += quoted[i];
        } else if (isDigit(quoted[i + 1])) {
            text += static_cast<char>(std::strtol(std::string(quoted.substr(i + 1, 3)).c_str(), nullptr, 8));
            i += 3;
        } else {
            text += quoted[++i];
        }
    }
    return text;
}

} // namespace

Source::Source(std::string text)
    : m_text(std::move(text))
{
    readTokens();
    matchBrackets();
}

void Source::readTokens()
{
    const std::string_view text = m_text;
    Token next;
    std::size_t leadingStart = 0;
    const auto take = [&](Token::Kind kind, std::size_t at, std::size_t length) {
        next.kind = kind;
        next.leading = text.substr(leadingStart, at - leadingStart);
        next.text = text.substr(at, length);
        next.partner = m_tokens.size();
        m_tokens.push_back(next);
        next.line += static_cast<int>(std::count(next.text.begin(), next.text.end(), '\n'));
        return leadingStart = at + next.text.size();
    };
    bool atLineStart = true;
    for (std::size_t at = 0; at < text.size();) {
        if (static_cast<unsigned char>(text[at]) <= ' ') {
            atLineStart |= text[at] == '\n';
            next.line += text[at++] == '\n' ? 1 : 0;
        } else if (atLineStart && text[at] == '#') {
            const std::string_view line = text.substr(at, text.find('\n', at) - at);
            if (startsWith(line, "#pragma") || startsWith(line, "#include"))
                take(line[1] == 'p' ? Token::Kind::Pragma : Token::Kind::Include, at, line.size());
            else if (startsWith(line, "# "))
                readLineMarker(line, next);
            at += line.size();
        } else {
            const auto [kind, length] = measureToken(text.substr(at));
            at = take(kind, at, length);
            atLineStart = false;
        }
    }
    take(Token::Kind::End, text.size(), 0);
}

// Such as: # 12 "/usr/include/stdio.h" 2 3 4
void Source::readLineMarker(std::string_view marker, Token& next)
{
    const std::size_t open = marker.find('"');
    if (open == std::string_view::npos)
        return;
    const std::string_view quoted = marker.substr(open, quotedLength(marker.substr(open)));
    const bool isSystem = marker.find('3', open + quoted.size()) != std::string_view::npos;
    const auto known = std::find_if(m_files.rbegin(), m_files.rend(),
        [&](const SourceFile& file) { return file.quoted == quoted && file.isSystem == isSystem; });
    next.file = known == m_files.rend() ? m_files.size() : static_cast<std::size_t>(m_files.rend() - known - 1);
    if (next.file == m_files.size())
        m_files.push_back({quoted, unquoted(quoted), isSystem});
    const long line = std::clamp(std::strtol(marker.data() + 1, nullptr, 10), 0L, largestLineNumber);
    next.line = static_cast<int>(line) - 1; // the marker's own newline is still to come
}

void Source::matchBrackets()
{
    constexpr std::string_view openers = "([{";
    constexpr std::string_view closers = ")]}";
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < size(); ++i) {
        Token& token = m_tokens[i];
        if (token.kind != Token::Kind::Punctuation)
            continue;
        if (openers.find(token.text[0]) != std::string_view::npos) {
            open.push_back(i);
            if (open.size() > deepestNesting)
                throw errorAt(i, "brackets are nested more than " + std::to_string(deepestNesting) + " deep");
        } else if (const std::size_t shape = closers.find(token.text[0]); shape != std::string_view::npos) {
            if (open.empty() || m_tokens[open.back()].text[0] != openers[shape]) {
                m_bracketsMatch = false;
                continue;
            }
            token.partner = open.back();
            m_tokens[open.back()].partner = i;
            open.pop_back();
        }
    }
    m_bracketsMatch &= open.empty();
}

std::optional<std::size_t> Source::find(Range range, std::initializer_list<std::string_view> texts) const
{
    for (std::size_t i = range.begin; i < range.end; ++i)
        if ((*this)[i].isAnyOf(texts))
            return i;
    return std::nullopt;
}

std::vector<std::size_t> Source::findAll(Range range, std::initializer_list<std::string_view> texts) const
{
    std::vector<std::size_t> found;
    for (std::size_t i = range.begin; i < range.end; ++i)
        if ((*this)[i].isAnyOf(texts))
            found.push_back(i);
    return found;
}

std::string Source::textOf(Range range) const
{
    std::string text;
    for (std::size_t i = range.begin; i < range.end; ++i)
        if (!m_tokens[i].isDirective())
            text.append(m_tokens[i].leading.empty() || text.empty() ? "" : " ").append(m_tokens[i].text);
    return text;
}

SourceError Source::errorAt(std::size_t index, const std::string& message) const
{
    return SourceError(fileOf(index).path + ':' + std::to_string((*this)[index].line) + ": error: " + message);
}

void Source::erase(Range range)
{
    for (std::size_t i = range.begin; i < range.end; ++i)
        replace(i, std::string(m_tokens[i].text.size(), ' '));
}

std::string Source::edited() const
{
    std::string text;
    auto edit = m_edits.begin();
    for (std::size_t i = 0; i < m_tokens.size(); ++i) {
        text += m_tokens[i].leading;
        if (edit == m_edits.end() || edit->first != i) {
            text += m_tokens[i].text;
            continue;
        }
        const auto& [before, replacement, after] = (edit++)->second;
        text.append(before).append(replacement ? *replacement : m_tokens[i].text).append(after);
    }
    return text;
}

} // namespace emucc
