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

QString textOf(const QByteArray& stored)
{
    const auto encoding = wideEncodingOf(stored);
    return encoding ? fromUnicode(QStringDecoder(*encoding, QStringConverter::Flag::ConvertInitialBom)(stored))
                    : QString::fromLatin1(stored);
}

QString toUnicode(QStringView text)
{
    return QStringDecoder(QStringConverter::Utf8,
        QStringConverter::Flag::ConvertInitialBom | QStringConverter::Flag::Stateless)(text.toLatin1());
}

QString fromUnicode(const QString& words)
{
    return QString::fromLatin1(words.toUtf8());
}

QList<QStringView> linesOf(const QString& text)
{
    QList<QStringView> lines;
    for (qsizetype start = 0; start < text.size(); start += lines.last().size()) {
        const qsizetype ending = text.indexOf('\n', start);
        lines << QStringView(text).mid(start, ending < 0 ? -1 : ending + 1 - start);
    }
    return lines;
}

TextFile::TextFile(QString path)
    : m_path(std::move(path))
{
    if (QFileInfo(m_path).size() > largestEditedBytes)
        throw InputError(
            Tr::tr("Cannot edit %1: it is larger than %2 MiB.").arg(m_path, QString::number(largestEditedBytes >> 20)));
    m_stored = contentsOf(m_path);
    m_text = m_original = textOf(m_stored.value_or(Contents()).bytes);
    m_hasCarriageReturns = 2 * m_text.count("\r\n") > m_text.count('\n');
    if (m_stored && bytes() != m_stored->bytes)
        throw InputError(Tr::tr("Cannot edit %1: its UTF-16 is damaged. Save it again as UTF-8.").arg(m_path));
}

qsizetype TextFile::start() const
{
    const QString mark = fromUnicode(QChar(QChar::ByteOrderMark));
    qsizetype offset = 0;
    while (QStringView(m_text).mid(offset).startsWith(mark))
        offset += mark.size();
    return offset;
}

QString TextFile::spelt(const QString& words) const
{
    return m_hasCarriageReturns ? fromUnicode(words).replace('\n', "\r\n") : fromUnicode(words);
}

void TextFile::settle()
{
    if (m_splices.isEmpty())
        return;
    if (m_origins.empty()) {
        m_origins.resize(m_text.size());
        std::iota(m_origins.begin(), m_origins.end(), 0);
    }
    std::ranges::stable_sort(m_splices, {}, [](const Splice& splice) { return splice.span.start; });
    insert(m_text.size(), {});
    QString text;
    std::vector<int> origins;
    qsizetype copied = 0;
    for (const Splice& splice : std::as_const(m_splices)) {
        if (splice.span.start < copied)
            continue;
        text += QStringView(m_text).mid(copied, splice.span.start - copied);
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
    insert(m_text.size(), spelt((m_text.endsWith('\n') ? gap : gap + gap) + lines));
    settle();
}

QByteArray TextFile::bytes() const
{
    const auto encoding = wideEncodingOf(m_stored.value_or(Contents()).bytes);
    return encoding ? QStringEncoder(*encoding)(toUnicode(m_text)) : m_text.toLatin1();
}

FileChange TextFile::change(const QString& folder) const
{
    return {QDir(folder).relativeFilePath(m_path), m_stored, Contents{bytes()}, hunks()};
}

// A line is kept if it starts where an equal one did. That takes linear time, which no search for a diff could promise.
QList<Hunk> TextFile::hunks() const
{
    const QList<QStringView> oldLines = linesOf(m_original);
    const QList<QStringView> newLines = linesOf(m_text);
    QList<Hunk> found;
    Hunk open;
    const auto keep = [&](int oldLine, int newLine) {
        if (oldLine > open.oldFirst || newLine > open.newFirst)
            found.append({open.oldFirst, oldLine - open.oldFirst, open.newFirst, newLine - open.newFirst});
        open = {oldLine + 1, 0, newLine + 1, 0};
    };
    int oldLine = 0;
    for (int newLine = 0; newLine < newLines.size(); ++newLine) {
        const int origin = m_origins.at(newLines[newLine].data() - m_text.constData());
        while (oldLine < oldLines.size() && oldLines[oldLine].data() - m_original.constData() < origin)
            ++oldLine;
        if (oldLine < oldLines.size() && oldLines[oldLine].data() - m_original.constData() == origin
            && oldLines[oldLine] == newLines[newLine])
            keep(oldLine, newLine);
    }
    keep(static_cast<int>(oldLines.size()), static_cast<int>(newLines.size()));
    return found;
}

} // namespace warpdesk
