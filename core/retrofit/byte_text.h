#pragma once

#include <QRegularExpression>

namespace warpdesk {

// A range of offsets into a text.
struct Span {
    qsizetype start = 0;
    qsizetype end = 0;

    [[nodiscard]] qsizetype size() const { return end - start; }
};

class ByteMatch;
class ByteMatches;

// Text in an unknown encoding, as CMake and make read it: a sequence of bytes, which can be searched and spliced
// without disturbing any. It is no QString, so that mixing it with Unicode takes encode() or decoded().
class ByteText {
public:
    ByteText() = default;
    // NOLINTNEXTLINE(google-explicit-constructor): a literal is bytes already
    ByteText(const char* bytes)
        : m_latin1(QString::fromLatin1(bytes))
    {
    }
    [[nodiscard]] static ByteText fromBytes(const QByteArray& bytes) { return ByteText(QString::fromLatin1(bytes)); }
    // To UTF-8, and back. What is not UTF-8 decodes to replacement characters.
    [[nodiscard]] static ByteText encode(const QString& unicode) { return fromBytes(unicode.toUtf8()); }
    [[nodiscard]] QString decoded() const;
    [[nodiscard]] QByteArray bytes() const { return m_latin1.toLatin1(); }

    [[nodiscard]] qsizetype size() const { return m_latin1.size(); }
    [[nodiscard]] bool isEmpty() const { return m_latin1.isEmpty(); }
    [[nodiscard]] char operator[](qsizetype offset) const { return m_latin1[offset].toLatin1(); }
    [[nodiscard]] ByteText operator[](Span span) const { return ByteText(m_latin1.mid(span.start, span.size())); }
    // Each with its ending.
    [[nodiscard]] QList<Span> lines() const;

    [[nodiscard]] bool startsWith(const ByteText& part) const { return m_latin1.startsWith(part.m_latin1); }
    [[nodiscard]] bool endsWith(const ByteText& part) const { return m_latin1.endsWith(part.m_latin1); }
    [[nodiscard]] bool contains(const ByteText& part, Qt::CaseSensitivity cases = Qt::CaseSensitive) const
    {
        return m_latin1.contains(part.m_latin1, cases);
    }
    [[nodiscard]] bool contains(const QRegularExpression& pattern) const { return m_latin1.contains(pattern); }
    [[nodiscard]] qsizetype count(const ByteText& part) const { return m_latin1.count(part.m_latin1); }
    [[nodiscard]] qsizetype indexOf(const ByteText& part) const { return m_latin1.indexOf(part.m_latin1); }
    [[nodiscard]] qsizetype lastIndexOf(char byte, qsizetype from) const { return m_latin1.lastIndexOf(byte, from); }
    // The pattern sees each byte as one Latin-1 character.
    [[nodiscard]] ByteMatch match(const QRegularExpression& pattern, qsizetype from = 0) const;
    [[nodiscard]] ByteMatches matches(const QRegularExpression& pattern, qsizetype from = 0) const;

    void replace(const QRegularExpression& pattern, const ByteText& by) { m_latin1.replace(pattern, by.m_latin1); }
    // Puts spaces over all but line endings, so that every offset stays the same.
    void blank(Span span);
    ByteText& operator+=(const ByteText& more);
    friend ByteText operator+(ByteText text, const ByteText& more) { return text += more; }
    bool operator==(const ByteText&) const = default;

private:
    friend ByteMatch;
    explicit ByteText(QString latin1)
        : m_latin1(std::move(latin1))
    {
    }

    QString m_latin1; // which QRegularExpression can search
};

// A match in a ByteText. A group is given by its number or its name.
class ByteMatch {
public:
    explicit ByteMatch(QRegularExpressionMatch match)
        : m_match(std::move(match))
    {
    }

    [[nodiscard]] bool hasMatch() const { return m_match.hasMatch(); }
    [[nodiscard]] int lastGroup() const { return m_match.lastCapturedIndex(); }
    [[nodiscard]] bool has(auto group) const { return span(group).start >= 0; }
    template <typename Group = int>
    [[nodiscard]] Span span(Group group = 0) const
    {
        return {m_match.capturedStart(group), m_match.capturedEnd(group)};
    }
    template <typename Group = int>
    [[nodiscard]] ByteText text(Group group = 0) const
    {
        return ByteText(m_match.captured(group));
    }
    template <typename Group = int>
    [[nodiscard]] QString decoded(Group group = 0) const
    {
        return text(group).decoded();
    }

private:
    QRegularExpressionMatch m_match;
};

// All matches in a ByteText, found one at a time by a range-based for.
class ByteMatches {
public:
    explicit ByteMatches(QRegularExpressionMatchIterator matches)
        : m_matches(std::move(matches))
    {
    }

    [[nodiscard]] ByteMatches begin() const { return *this; }
    [[nodiscard]] static std::default_sentinel_t end() { return {}; }
    [[nodiscard]] ByteMatch operator*() const { return ByteMatch(m_matches.peekNext()); }
    void operator++() { m_matches.next(); }
    bool operator==(std::default_sentinel_t /*end*/) const { return !m_matches.hasNext(); }

private:
    QRegularExpressionMatchIterator m_matches;
};

} // namespace warpdesk
