#include "core/run/step_source.h"

#include "core/build/build_plan.h"
#include "core/machine/system.h"

#include <QDir>

namespace warpdesk {

QString lessonSource(const QString& lessonId, const QString& file)
{
    return LocalSystem().readText(lessonSourceFolder(lessonId) + '/' + file);
}

QStringList otherSourcesOf(const Lesson& lesson)
{
    QStringList files = QDir(lessonSourceFolder(lesson.id)).entryList(QDir::Files);
    for (const Series& series : lesson.series)
        files.removeAll(series.sourceFile);
    return files;
}

std::optional<Series> stepBefore(const Lesson& lesson, const Series& step)
{
    std::optional<Series> before;
    for (const Series& series : lesson.series) {
        if (!lesson.isStep(series))
            continue;
        if (series.sourceFile == step.sourceFile)
            return before;
        before = series;
    }
    return std::nullopt;
}

QString markChanges(const QString& before, const QString& after)
{
    const QStringList old = before.trimmed().split('\n');
    const QStringList now = after.trimmed().split('\n');
    // common[i][j] is the longest common subsequence of old[i…] and now[j…]. A step has under a hundred lines.
    QList<QList<int>> common(old.size() + 1, QList<int>(now.size() + 1));
    for (qsizetype i = old.size() - 1; i >= 0; --i)
        for (qsizetype j = now.size() - 1; j >= 0; --j)
            common[i][j] = old[i] == now[j] ? common[i + 1][j + 1] + 1 : std::max(common[i + 1][j], common[i][j + 1]);

    QStringList lines;
    for (qsizetype i = 0, j = 0; i < old.size() || j < now.size();) {
        if (i < old.size() && j < now.size() && old[i] == now[j]) {
            lines << ' ' + old[i++];
            ++j;
        } else if (j == now.size() || (i < old.size() && common[i + 1][j] >= common[i][j + 1])) {
            lines << '-' + old[i++];
        } else {
            lines << '+' + now[j++];
        }
    }
    return lines.join('\n');
}

} // namespace warpdesk
