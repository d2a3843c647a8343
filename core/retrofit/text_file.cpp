#include "core/retrofit/text_file.h"

#include "core/base/input_error.h"
#include "core/base/tr.h"

#include <QDir>
#include <QStringConverter>

#include <numeric>

namespace warpdesk {
namespace {

std::optional<QStringConverter::Encoding> wideEncodingOf(const QByteArray& stored)
{
    const auto encoding = QStringConverter::encodingForData(stored);
    return encoding == QStringConverter::Utf8 ? std::nullopt : encoding;
}

} // namespace

ByteText withoutUtf16(const QByteArray& stored)
{
    const auto encoding = wideEncodingOf(stored);
    return encoding ? ByteText::encode(QStringDecoder(*encoding, QStringConverter::Flag::ConvertInitialBom)(stored))
                    : ByteText::fromBytes(stored);
}

QString textOf(const QByteArray& stored)
{
    return withoutUtf16(stored).decoded();
}

TextFile::TextFile(QString path)
    : m_path(std::move(path))
{
    if (QFileInfo(m_path).size() > largestEditedBytes)
        throw InputError(
            Tr::tr("Cannot edit %1: it is larger than %2 MiB.").arg(m_path, QString::number(largestEditedBytes >> 20)));
    m_stored = contentsOf(m_path);
    m_text = m_original = withoutUtf16(m_stored.value_or(Contents()).bytes);
    m_hasCarriageReturns = 2 * m_text.count("\r\n") > m_text.count("\n");
    if (m_stored && bytes() != m_stored->bytes)
        throw InputError(Tr::tr("Cannot edit %1: its UTF-16 is damaged. Save it again as UTF-8.").arg(m_path));
}

qsizetype TextFile::start() const
{
    const ByteText mark = ByteText::encode(QChar(QChar::ByteOrderMark));
    qsizetype offset = 0;
    while (text({offset, offset + mark.size()}) == mark)
        offset += mark.size();
    return offset;
}

ByteText TextFile::encode(const QString& unicode) const
{
    return ByteText::encode(m_hasCarriageReturns ? QString(unicode).replace('\n', "\r\n") : unicode);
}

void TextFile::applySplices()
{
    if (m_splices.isEmpty())
        return;
    if (m_origins.empty()) {
        m_origins.resize(m_text.size());
        std::iota(m_origins.begin(), m_origins.end(), 0);
    }
    std::ranges::stable_sort(m_splices, {}, [](const Splice& splice) { return splice.span.start; });
    insert(m_text.size(), {});
    ByteText text;
    std::vector<int> origins;
    qsizetype copied = 0;
    for (const Splice& splice : std::as_const(m_splices)) {
        if (splice.span.start < copied)
            continue;
        text += m_text[{copied, splice.span.start}];
        text += splice.text;
        origins.insert(origins.end(), m_origins.begin() + copied, m_origins.begin() + splice.span.start);
        origins.resize(text.size(), -1);
        copied = splice.span.end;
    }
    m_text = text;
    m_origins = std::move(origins);
    m_splices.clear();
    xmlTree.reset();
}

void TextFile::appendParagraph(const QString& lines)
{
    const QString gap = m_text.size() == start() ? "" : "\n";
    insert(m_text.size(), encode((m_text.endsWith("\n") ? gap : gap + gap) + lines));
    applySplices();
}

QByteArray TextFile::bytes() const
{
    const auto encoding = wideEncodingOf(m_stored.value_or(Contents()).bytes);
    return encoding ? QStringEncoder(*encoding)(m_text.decoded()) : m_text.bytes();
}

FileChange TextFile::change(const QString& folder) const
{
    return {QDir(folder).relativeFilePath(m_path), m_stored, Contents{bytes()}, hunks()};
}

// A line is kept if it starts where an equal one did. That takes linear time, which no search for a diff could promise.
QList<Hunk> TextFile::hunks() const
{
    const QList<Span> oldLines = m_original.lines();
    const QList<Span> newLines = m_text.lines();
    QList<Hunk> found;
    Hunk open;
    const auto keep = [&](int oldLine, int newLine) {
        if (oldLine > open.oldFirst || newLine > open.newFirst)
            found.append({open.oldFirst, oldLine - open.oldFirst, open.newFirst, newLine - open.newFirst});
        open = {oldLine + 1, 0, newLine + 1, 0};
    };
    int oldLine = 0;
    for (int newLine = 0; newLine < newLines.size(); ++newLine) {
        const int origin = m_origins.at(newLines[newLine].start);
        while (oldLine < oldLines.size() && oldLines[oldLine].start < origin)
            ++oldLine;
        if (oldLine < oldLines.size() && oldLines[oldLine].start == origin
            && m_original[oldLines[oldLine]] == m_text[newLines[newLine]])
            keep(oldLine, newLine);
    }
    keep(static_cast<int>(oldLines.size()), static_cast<int>(newLines.size()));
    return found;
}

} // namespace warpdesk
