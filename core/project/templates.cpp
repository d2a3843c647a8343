#include "core/project/templates.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/project/exercises.h"
#include "core/project/harness_copy.h"
#include "core/run/lesson_text.h"

#include <QDir>

namespace warpdesk {
namespace {

constexpr int firstLessonPosition = 100;

} // namespace

QString Template::suggestedName() const
{
    if (isExercise())
        return QFileInfo(exerciseFolder).fileName() + "-exercise";
    return "my-" + (lesson.isEmpty() ? id : lesson);
}

QList<Template> templates()
{
    QList<Template> all;
    for (const QFileInfo& file : QDir(":/templates").entryInfoList(QDir::Files)) {
        auto found = json::read<Template>(json::resourceValue(file.filePath(), "template"));
        found.title = translateResource(found.title);
        found.summary = translateResource(found.summary);
        all << found;
    }
    for (const QString& id : lessonIds()) {
        const LessonText text = lessonText(id);
        all.append({templateIdOfLesson(id), firstLessonPosition + text.position, ProgramKind::Bench,
            Tr::tr("Lesson: %1").arg(text.title), text.question, "lesson.cpp", id});
    }
    std::ranges::sort(all, {}, &Template::position);
    return all + findExercises().usable;
}

QString templateIdOfLesson(const QString& lessonId)
{
    return "lesson-" + lessonId;
}

Template findTemplate(const QString& id)
{
    const QList<Template> all = templates();
    QStringList ids;
    for (const Template& each : all)
        ids << each.id;
    // A lesson's own name will do, where no template has it.
    const QString lesson = templateIdOfLesson(id);
    const bool namesLesson = !ids.contains(id, Qt::CaseInsensitive) && ids.contains(lesson, Qt::CaseInsensitive);
    const bool isKnown = namesLesson || ids.contains(id.trimmed(), Qt::CaseInsensitive);
    if (id.contains('/') || (!isKnown && QFileInfo::exists(id)))
        return readExercise(id);
    if (const QDir own(ownExercisesFolder()); !isKnown && id.startsWith("exercise-") && own.exists(id.section('-', 1)))
        return readExercise(own.filePath(id.section('-', 1))); // which says why it is not listed
    return all[indexOfChoice(namesLesson ? lesson : id, ids)];
}

QList<SourceFile> sourcesOf(const Template& origin)
{
    if (origin.isExercise())
        return exerciseSources(origin.exerciseFolder) << harnessFiles();
    QList<SourceFile> files
        = filesIn(origin.lesson.isEmpty() ? ":/templates/" + origin.id : lessonSourceFolder(origin.lesson));
    return origin.kind == ProgramKind::Bench ? files << harnessFiles() : files;
}

} // namespace warpdesk
