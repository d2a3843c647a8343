#include "core/project/templates.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/run/lesson_text.h"

#include <QDir>

namespace warpdesk {
namespace {

constexpr int firstLessonPosition = 100;

QList<SourceFile> harnessFiles()
{
    QList<SourceFile> files = filesIn(":/kernels/harness", "harness/");
    // Two files compile far sooner than fifteen, and keep the build files short.
    for (const QString suffix : {".cpp", ".cu"}) {
        SourceFile all{"harness/all" + suffix, "// The harness's " + suffix.toUtf8() + " files, compiled as one.\n"};
        for (const SourceFile& file : std::as_const(files))
            if (file.path.endsWith(suffix))
                all.contents += "#include \"" + file.path.toUtf8() + "\"\n";
        files << all;
    }
    return files << SourceFile{"harness/LICENSE", readFile(":/kernels/LICENSE")};
}

} // namespace

QList<Template> templates()
{
    QList<Template> all;
    for (const QFileInfo& file : QDir(":/templates").entryInfoList(QDir::Files)) {
        auto found = json::read<Template>(json::resourceValue(file.filePath(), "template"));
        found.title = translateResource(found.title);
        found.summary = translateResource(found.summary);
        all << found;
    }
    for (const QString& id : QDir(":/kernels/lessons").entryList(QDir::Dirs)) {
        const LessonText text = lessonText(id);
        all.append({templateIdOfLesson(id), firstLessonPosition + text.position, ProgramKind::Bench,
            Tr::tr("Lesson: %1").arg(text.title), text.question, "lesson.cpp", id});
    }
    std::ranges::sort(all, {}, &Template::position);
    return all;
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
    return all[indexOfChoice(namesLesson ? lesson : id, ids)];
}

QList<SourceFile> sourcesOf(const Template& origin)
{
    QList<SourceFile> files
        = filesIn(origin.lesson.isEmpty() ? ":/templates/" + origin.id : lessonSourceFolder(origin.lesson));
    return origin.kind == ProgramKind::Bench ? files << harnessFiles() : files;
}

} // namespace warpdesk
