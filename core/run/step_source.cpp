#include "core/run/step_source.h"

#include "core/build/build_plan.h"
#include "core/run/call_trail.h"

namespace warpdesk {
namespace {

QString withoutFolders(const QString& path)
{
    return path.section('/', -1);
}

// Of several files with that name, the one nearest the top.
QString pathAmong(const SourceTexts& sources, const QString& file)
{
    QStringList paths = sources.keys();
    paths.removeIf([&](const QString& path) { return path != file && withoutFolders(path) != file; });
    return paths.isEmpty() ? QString() : std::ranges::min(paths, {}, [](const QString& path) { return path.size(); });
}

bool haveSameSource(const Series& a, const Series& b)
{
    return a.sourceFile == b.sourceFile && a.line == b.line;
}

// With the comment above it, and without its indentation.
void appendPassage(Excerpt& excerpt, const Passage& passage, const SourceTexts& sources)
{
    const QStringList lines = sources[passage.path].split('\n');
    const QString file = withoutFolders(passage.path);
    int first = passage.firstLine;
    while (first > 1 && lines.value(first - 2).trimmed().startsWith("//"))
        --first;
    const QString top = lines.value(first - 1);
    const QString indentation = top.left(top.indexOf(top.trimmed()));
    if (!excerpt.lines.isEmpty())
        excerpt.lines.append({file, 0, {}});
    excerpt.lines.append({file, 0, QString("// %1:%2").arg(passage.path, QString::number(first))});
    for (int number = first; number <= passage.lastLine; ++number) {
        const QString text = lines.value(number - 1);
        excerpt.lines.append({file, number, text.startsWith(indentation) ? text.mid(indentation.size()) : text});
    }
}

} // namespace

QString Excerpt::text() const
{
    QStringList texts;
    for (const Line& line : lines)
        texts << line.text;
    return texts.join('\n');
}

QString Excerpt::code() const
{
    Excerpt bare = *this;
    bare.lines.removeIf([](const Line& line) { return line.number == 0 && !line.text.isEmpty(); });
    return bare.text();
}

QList<AccessCount> Excerpt::countsOn(const QList<AccessCount>& counts) const
{
    QList<AccessCount> placed;
    for (const AccessCount& count : counts) {
        const auto line = std::ranges::find_if(
            lines, [&](const Line& each) { return each.number == count.line && each.file == count.file; });
        if (line != lines.end()) {
            placed << count;
            placed.last().line = static_cast<int>(line - lines.begin()) + 1;
        }
    }
    return placed;
}

SourceTexts lessonSources(const QString& lessonId)
{
    SourceTexts sources;
    for (const SourceFile& file : filesIn(lessonSourceFolder(lessonId)))
        sources[file.path] = QString::fromUtf8(file.contents);
    return sources;
}

QStringList otherSourcesOf(const Lesson& lesson, const SourceTexts& sources)
{
    QStringList files = sources.keys();
    for (const Series& series : lesson.series)
        if (series.line == 0)
            files.removeAll(pathAmong(sources, series.sourceFile));
    return files;
}

Excerpt wholeFile(const QString& file, const SourceTexts& sources)
{
    Excerpt excerpt;
    const QString name = withoutFolders(file);
    for (const QString& text : sources[pathAmong(sources, file)].split('\n'))
        excerpt.lines.append({name, static_cast<int>(excerpt.lines.size()) + 1, text});
    return excerpt;
}

Excerpt sourceOf(const Series& series, const SourceTexts& sources)
{
    const QString path = pathAmong(sources, series.sourceFile);
    if (series.line <= 0 || path.isEmpty())
        return wholeFile(series.sourceFile, sources);
    Excerpt excerpt{{}, false};
    for (const Passage& passage : followCall(series, path, sources))
        appendPassage(excerpt, passage, sources);
    return excerpt;
}

QList<Series> otherSteps(const Lesson& lesson, const Series& step)
{
    QList<Series> steps{step};
    for (const Series& series : lesson.series)
        if (lesson.isStep(step) && lesson.isStep(series)
            && std::ranges::none_of(steps, std::bind_front(haveSameSource, series)))
            steps << series;
    return steps.mid(1);
}

std::optional<Series> stepBefore(const Lesson& lesson, const Series& step)
{
    std::optional<Series> before;
    for (const Series& series : lesson.series) {
        if (!lesson.isStep(series))
            continue;
        if (haveSameSource(series, step))
            return before;
        before = series;
    }
    return std::nullopt;
}

} // namespace warpdesk
