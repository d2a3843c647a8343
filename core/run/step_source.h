#pragma once

#include "core/run/access_counts.h"
#include "core/run/lesson.h"

#include <QMap>

// The source of each series of a bench program.
namespace warpdesk {

// A program's own files: each one's text, by its relative path.
using SourceTexts = QMap<QString, QString>;

// Some lines of a program's files.
struct Excerpt {
    struct Line {
        QString file; // the name alone
        int number = 0; // in that file, or 0 for a line that only says where the next ones are from
        QString text;
    };

    QList<Line> lines;
    bool isWholeFile = true;

    [[nodiscard]] QString text() const;
    // Returns the text without the lines that name places, which would all differ from another excerpt's.
    [[nodiscard]] QString code() const;
    // Returns the counts that fall on these lines, with their places in text() as their lines.
    [[nodiscard]] QList<AccessCount> countsOn(const QList<AccessCount>& counts) const;
};

[[nodiscard]] SourceTexts lessonSources(const QString& lessonId);
// Lists the files that are not the whole source of any series, such as what several steps share.
[[nodiscard]] QStringList otherSourcesOf(const Lesson& lesson, const SourceTexts& sources);
// Returns the whole of a file, which may be given by its name alone.
[[nodiscard]] Excerpt wholeFile(const QString& file, const SourceTexts& sources);
// Returns a series' own file, or else the call that declares it, after the kernels and functions that the call leads
// to.
[[nodiscard]] Excerpt sourceOf(const Series& series, const SourceTexts& sources);

// Lists the steps whose source is not that of `step`, each source once. There are none for a series that is no step.
[[nodiscard]] QList<Series> otherSteps(const Lesson& lesson, const Series& step);
// The step whose source comes before this one's in the ladder. Nothing for the first, and for a series that is no step.
[[nodiscard]] std::optional<Series> stepBefore(const Lesson& lesson, const Series& step);

} // namespace warpdesk
