#include "core/retrofit/file_change.h"

#include "core/base/files.h"
#include "core/base/input_error.h"
#include "core/base/tr.h"
#include "core/retrofit/text_file.h"

#include <QFileInfo>

namespace warpdesk {
namespace {

constexpr int contextLines = 3;

// One version of a file, whose lines a diff shows.
struct DiffSide {
    ByteText text;
    QList<Span> lines = text.lines();

    [[nodiscard]] QByteArray marked(char mark, int from, int to) const
    {
        QByteArray shown;
        for (qsizetype index = std::max(from, 0); index < std::min<qsizetype>(to, lines.size()); ++index) {
            const QByteArray line = text[lines[index]].bytes();
            shown += mark + line + (line.endsWith('\n') ? "" : "\n\\ No newline at end of file\n");
        }
        return shown;
    }
};

QByteArray range(int first, int count)
{
    return QByteArray::number(count == 0 ? first : first + 1) + ',' + QByteArray::number(count);
}

QByteArray diffOf(const FileChange& change)
{
    const DiffSide before{withoutUtf16(change.before.value_or(Contents()).bytes)};
    const DiffSide after{withoutUtf16(change.after.value_or(Contents()).bytes)};
    // The tab tells patch where a name with spaces ends.
    const QByteArray name = change.path.toUtf8() + (change.path.contains(' ') ? "\t" : "");
    QByteArray text = "--- " + (change.before ? "a/" + name : QByteArray("/dev/null")) + "\n+++ "
        + (change.after ? "b/" + name : QByteArray("/dev/null")) + '\n';
    for (auto hunk = change.hunks.begin(); hunk != change.hunks.end();) {
        const int lead = std::min(contextLines, hunk->oldFirst);
        Hunk shown{hunk->oldFirst - lead, 0, hunk->newFirst - lead, 0};
        QByteArray body;
        int next = shown.oldFirst;
        for (; hunk != change.hunks.end() && hunk->oldFirst - next <= 2 * contextLines; ++hunk) {
            body += before.marked(' ', next, hunk->oldFirst);
            next = hunk->oldFirst + hunk->oldCount;
            body += before.marked('-', hunk->oldFirst, next)
                + after.marked('+', hunk->newFirst, hunk->newFirst + hunk->newCount);
            shown.newCount += hunk->newCount - hunk->oldCount;
        }
        const int end = std::min(next + contextLines, static_cast<int>(before.lines.size()));
        shown.oldCount = end - shown.oldFirst;
        text += "@@ -" + range(shown.oldFirst, shown.oldCount) + " +"
            + range(shown.newFirst, shown.oldCount + shown.newCount) + " @@\n" + body + before.marked(' ', next, end);
    }
    return text;
}

} // namespace

QString Contents::toString() const
{
    return QString::fromLatin1(qCompress(bytes).toBase64());
}

Contents Contents::parse(const QString& text)
{
    const QByteArray packed = QByteArray::fromBase64(text.toLatin1());
    if (packed == qCompress(QByteArray()))
        return {};
    const QByteArray bytes = qUncompress(packed);
    if (bytes.isEmpty())
        throw InputError(Tr::tr("The copy of a file in it is damaged."));
    return {bytes};
}

FileChange FileChange::reversed() const
{
    FileChange back{path, after, before};
    for (const Hunk& hunk : hunks)
        back.hunks.append({hunk.newFirst, hunk.newCount, hunk.oldFirst, hunk.oldCount});
    return back;
}

std::optional<Contents> contentsOf(const QString& path)
{
    const QFileInfo file(path);
    if (file.exists() && !file.isFile())
        throw InputError(Tr::tr("Cannot read %1: it is not an ordinary file.").arg(path));
    return file.exists() ? std::optional(Contents{readFile(path)}) : std::nullopt;
}

QByteArray unifiedDiff(const QList<FileChange>& changes)
{
    QByteArray text;
    for (const FileChange& change : changes)
        text += diffOf(change);
    return text;
}

} // namespace warpdesk
