#pragma once

#include "core/retrofit/file_change.h"

#include <memory>
#include <vector>

// A user's file is held as one character for each byte, as CMake and make read it. So no encoding need be known, and
// none is disturbed. UTF-16 alone is converted, to UTF-8 and back.
namespace warpdesk {

inline constexpr qint64 largestEditedBytes = qint64{32} << 20;

[[nodiscard]] QString textOf(const QByteArray& stored);
// Between that form and Unicode.
[[nodiscard]] QString toUnicode(QStringView text);
[[nodiscard]] QString fromUnicode(const QString& words);
// Each with its ending.
[[nodiscard]] QList<QStringView> linesOf(const QString& text);

struct Span {
    qsizetype start = 0;
    qsizetype end = 0;

    [[nodiscard]] qsizetype size() const { return end - start; }
};

struct XmlTree;

class TextFile {
public:
    // One that is not there starts empty. Throws InputError.
    explicit TextFile(QString path);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] bool existed() const { return m_stored.has_value(); }
    [[nodiscard]] const QString& text() const { return m_text; }
    [[nodiscard]] QString text(Span span) const { return m_text.mid(span.start, span.size()); }
    // Past any byte order marks.
    [[nodiscard]] qsizetype start() const;
    // Unicode as text for this file, with its line endings.
    [[nodiscard]] QString spelt(const QString& words) const;

    // These wait for settle(), so that all offsets are into the same text. Of two that overlap, the first counts.
    void replace(Span span, const QString& text) { m_splices.append({span, text}); }
    void insert(qsizetype offset, const QString& text) { replace({offset, offset}, text); }
    void settle();
    // Unicode lines at the end, after a blank line, which also ends a last line that is continued. Settles.
    void appendParagraph(const QString& lines);

    [[nodiscard]] bool isChanged() const { return m_text != m_original; }
    [[nodiscard]] QByteArray bytes() const;
    [[nodiscard]] FileChange change(const QString& folder) const;

    std::shared_ptr<const XmlTree> xmlTree; // kept for XmlFile until the text changes

private:
    struct Splice {
        Span span;
        QString text;
    };

    [[nodiscard]] QList<Hunk> hunks() const;

    QString m_path;
    std::optional<Contents> m_stored;
    QString m_original;
    QString m_text;
    bool m_hasCarriageReturns = false;
    QList<Splice> m_splices;
    std::vector<int> m_origins; // where each character was in the original, or -1; empty until the first splice
};

} // namespace warpdesk
