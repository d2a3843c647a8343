// SPDX-License-Identifier: MIT
#pragma once

#include <algorithm>
#include <initializer_list>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace emucc {

// A mistake in the user's code, worded as a compiler would: "file:line: error: ...".
class SourceError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct SourceFile {
    std::string_view quoted; // as in its line markers
    std::string path;
    bool isSystem = false;
};

struct Token {
    enum class Kind { Name, Literal, Punctuation, Pragma, Include, End };

    Kind kind = Kind::End;
    std::string_view text;
    std::string_view leading; // the spaces and line markers before it
    std::size_t file = 0;
    int line = 0;
    std::size_t partner = 0; // the matching bracket, or the token itself

    [[nodiscard]] bool is(std::string_view other) const { return text == other; }
    [[nodiscard]] bool isAnyOf(std::initializer_list<std::string_view> others) const
    {
        return std::find(others.begin(), others.end(), text) != others.end();
    }
    [[nodiscard]] bool isName() const { return kind == Kind::Name; }
    [[nodiscard]] bool isDirective() const { return kind == Kind::Pragma || kind == Kind::Include; }
};

struct Range {
    std::size_t begin = 0;
    std::size_t end = 0;
};

// The preprocessor's output as tokens. Edits add no lines, so the compiler's messages still name the user's own.
class Source {
public:
    // Throws SourceError.
    explicit Source(std::string text);
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;

    // Past either end, an End token.
    [[nodiscard]] const Token& operator[](std::size_t index) const { return m_tokens[std::min(index, size())]; }
    [[nodiscard]] std::size_t size() const { return m_tokens.size() - 1; }
    [[nodiscard]] Range all() const { return {0, size()}; }
    [[nodiscard]] const std::vector<SourceFile>& files() const { return m_files; }
    [[nodiscard]] const SourceFile& fileOf(std::size_t index) const { return m_files[(*this)[index].file]; }
    [[nodiscard]] bool bracketsMatch() const { return m_bracketsMatch; }

    // The next token at the same depth of brackets.
    [[nodiscard]] std::size_t after(std::size_t index) const { return std::max(index, (*this)[index].partner) + 1; }
    [[nodiscard]] std::optional<std::size_t> find(Range range, std::initializer_list<std::string_view> texts) const;
    [[nodiscard]] std::vector<std::size_t> findAll(Range range, std::initializer_list<std::string_view> texts) const;
    [[nodiscard]] bool has(Range range, std::initializer_list<std::string_view> texts) const
    {
        return find(range, texts).has_value();
    }
    // On one line, without edits.
    [[nodiscard]] std::string textOf(Range range) const;
    [[nodiscard]] SourceError errorAt(std::size_t index, const std::string& message) const;

    void replace(std::size_t index, std::string text) { m_edits[index].replacement = std::move(text); }
    void erase(Range range);
    void insertBefore(std::size_t index, const std::string& text) { m_edits[index].before += text; }
    void insertAfter(std::size_t index, const std::string& text) { m_edits[index].after += text; }
    [[nodiscard]] std::string edited() const;

private:
    struct Edit {
        std::string before;
        std::optional<std::string> replacement;
        std::string after;
    };

    void readTokens();
    void readLineMarker(std::string_view marker, Token& next);
    void matchBrackets();

    std::string m_text;
    std::vector<SourceFile> m_files{SourceFile{}};
    std::vector<Token> m_tokens;
    std::map<std::size_t, Edit> m_edits;
    bool m_bracketsMatch = true;
};

[[nodiscard]] inline bool startsWith(std::string_view text, std::string_view start)
{
    return text.substr(0, start.size()) == start;
}

} // namespace emucc
