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

struct LessonEntry : LessonText {
    QString id;
    QList<SeriesEntry> series;

    static void fields(auto& self, auto&& field)
    {
        field("id", self.id);
        field("position", self.position);
        field("title", self.title);
        field("question", self.question);
        field("series", self.series);
        field("predict", self.prediction);
        field("try", self.thingsToTry, json::WhenSet{});
        field("demo", self.demo);
    }
};

const QList<LessonEntry>& allLessons()
{
    static const QList<LessonEntry> lessons = [] {
        QList<LessonEntry> all;
        for (QDirIterator files(":/lessons"); files.hasNext();)
            all << json::read<LessonEntry>(json::resourceValue(files.next(), "lesson"));
        std::ranges::sort(all, {}, &LessonEntry::position);
        return all;
    }();
    return lessons;
}

LessonEntry findLesson(const QString& id)
{
    const QList<LessonEntry>& lessons = allLessons();
    const auto lesson = std::ranges::find(lessons, id, &LessonEntry::id);
    return lesson != lessons.end() ? *lesson
                                   : LessonEntry{{std::numeric_limits<int>::max(), id, {}, {}, {}, {}}, id, {}};
}

QStringList translated(QStringList texts)
{
    std::ranges::transform(texts, texts.begin(), translateResource);
    return texts;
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

QStringList lessonIds()
{
    QStringList ids;
    for (const LessonEntry& lesson : allLessons())
        if (!lesson.question.isEmpty())
            ids << lesson.id;
    return ids;
}

LessonText untranslatedLessonText(const QString& lessonId)
{
    return findLesson(lessonId);
}

LessonText lessonText(const QString& lessonId)
{
    LessonText text = untranslatedLessonText(lessonId);
    text.title = translateResource(text.title);
    text.question = translateResource(text.question);
    text.thingsToTry = translated(text.thingsToTry);
    if (text.demo)
        for (Knob* knob : {&text.demo->side, &text.demo->knob})
            knob->label = translateResource(knob->label);
    if (std::optional<Prediction>& asked = text.prediction)
        *asked = {translateResource(asked->question), translated(asked->choices), asked->answer,
            translateResource(asked->explanation)};
    return text;
}

QString textIdOf(const Lesson& lesson)
{
    const QList<SeriesEntry> known = findLesson(lesson.id).series;
    QList<Series> own = lesson.series;
    own.removeIf(
        [](const Series& series) { return isCpu(series.role) || series.role == Role::WithCopies; }); // all have these
    const auto isKnown = [&](const Series& series) {
        return series.line == 0 && std::ranges::count(known, series.id, &SeriesEntry::id) > 0;
    };
    return own.isEmpty() || known.isEmpty() || std::ranges::any_of(own, isKnown) ? lesson.id : QString();
}

QString lessonTitle(const Lesson& lesson)
{
    return textIdOf(lesson).isEmpty() ? lesson.id : lessonText(lesson.id).title;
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
