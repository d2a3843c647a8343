#pragma once

#include "core/retrofit/byte_text.h"
#include "core/retrofit/file_change.h"

#include <memory>
#include <vector>

namespace warpdesk {

inline constexpr qint64 largestEditedBytes = qint64{32} << 20;

// A file's bytes as they are, except that UTF-16 is converted to UTF-8.
[[nodiscard]] ByteText withoutUtf16(const QByteArray& stored);
// A file's text in Unicode, for searching only.
[[nodiscard]] QString textOf(const QByteArray& stored);

struct XmlTree;

// A user's file, edited by splices, so that its encoding need not be known and nothing else in it changes.
class TextFile {
public:
    // A file that is not there starts empty. Throws InputError.
    explicit TextFile(QString path);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] bool existed() const { return m_stored.has_value(); }
    [[nodiscard]] const ByteText& text() const { return m_text; }
    [[nodiscard]] ByteText text(Span span) const { return m_text[span]; }
    // The offset past any byte order marks.
    [[nodiscard]] qsizetype start() const;
    // Unicode as text for this file, with its line endings.
    [[nodiscard]] ByteText encode(const QString& unicode) const;

    // Splices wait for applySplices(), so that all offsets are into the same text. Of two that overlap, the first
    // counts.
    void replace(Span span, const ByteText& text) { m_splices.append({span, text}); }
    void insert(qsizetype offset, const ByteText& text) { replace({offset, offset}, text); }
    void applySplices();
    // Adds lines at the end, after a blank line, which also ends a last line that is continued. Applies all splices.
    void appendParagraph(const QString& lines);

    [[nodiscard]] bool isChanged() const { return m_text != m_original; }
    [[nodiscard]] QByteArray bytes() const;
    [[nodiscard]] FileChange change(const QString& folder) const;

    std::shared_ptr<const XmlTree> xmlTree; // kept for XmlFile until the text changes

private:
    struct Splice {
        Span span;
        ByteText text;
    };

    [[nodiscard]] QList<Hunk> hunks() const;

    QString m_path;
    std::optional<Contents> m_stored;
    ByteText m_original;
    ByteText m_text;
    bool m_hasCarriageReturns = false;
    QList<Splice> m_splices;
    std::vector<int> m_origins; // where each character was in the original, or -1; empty until the first splice
};

} // namespace warpdesk
