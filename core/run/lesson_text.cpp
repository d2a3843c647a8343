#include "core/run/lesson_text.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <QDirIterator>

namespace warpdesk {
namespace {

struct SeriesEntry {
    QString id;
    std::optional<QString> label;
    QString note;

    static void fields(auto& self, auto&& field)
    {
        field("id", self.id);
        field("label", self.label);
        field("note", self.note);
    }
};

struct LessonEntry {
    QString id;
    int position = 0;
    QString title;
    QString question;
    QList<SeriesEntry> series;

    static void fields(auto& self, auto&& field)
    {
        field("id", self.id);
        field("position", self.position);
        field("title", self.title);
        field("question", self.question);
        field("series", self.series);
    }
};

LessonEntry findLesson(const QString& id)
{
    static const QList<LessonEntry> lessons = [] {
        QList<LessonEntry> all;
        for (QDirIterator files(":/lessons"); files.hasNext();)
            all << json::read<LessonEntry>(json::resourceValue(files.next(), "lesson"));
        return all;
    }();
    const auto lesson = std::ranges::find(lessons, id, &LessonEntry::id);
    return lesson != lessons.end() ? *lesson : LessonEntry{id, std::numeric_limits<int>::max(), id, {}, {}};
}

QString defaultLabel(const Series& series, int cpuThreads)
{
    if (series.role == Role::CpuOneThread)
        return Tr::tr("CPU, 1 thread");
    if (series.role == Role::CpuAllThreads)
        return cpuThreads > 1 ? Tr::tr("CPU, %1 threads").arg(cpuThreads) : Tr::tr("CPU, all threads");
    return series.id;
}

} // namespace

LessonText lessonText(const QString& lessonId)
{
    const LessonEntry lesson = findLesson(lessonId);
    return {lesson.position, translateResource(lesson.title), translateResource(lesson.question)};
}

SeriesText seriesText(const QString& lessonId, const Series& series, int cpuThreads)
{
    const LessonEntry lesson = findLesson(lessonId);
    const auto entry = std::ranges::find(lesson.series, series.id, &SeriesEntry::id);
    if (entry == lesson.series.end())
        return {defaultLabel(series, cpuThreads), {}};
    return {entry->label ? translateResource(*entry->label) : defaultLabel(series, cpuThreads),
        translateResource(entry->note)};
}

} // namespace warpdesk
