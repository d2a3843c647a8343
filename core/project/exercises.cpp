#include "core/project/exercises.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/project/needed_sources.h"
#include "core/run/lesson_text.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace warpdesk {
namespace {

constexpr json::Format exerciseFormat{"warpdesk-exercise", 1};
constexpr const char* builtInFolder = ":/exercises";
constexpr qsizetype maxExerciseFiles = 100;
constexpr qint64 maxExerciseBytes = 16 << 20;
constexpr qsizetype longestTitle = 200;
constexpr qsizetype longestTask = 10'000;

struct Description {
    QString title;
    QString task;
    QString starter;
    std::optional<QString> lesson;

    static void fields(auto& self, auto&& field)
    {
        field("title", self.title);
        field("task", self.task);
        field("starter", self.starter);
        field("lesson", self.lesson);
    }
};

// A name filter ignores letter case.
QFileInfoList sourceFilesIn(const QString& folder)
{
    static const QRegularExpression plainName(R"(\A\w[\w.-]*\.(cu|cuh|cpp|h|hpp)\z)");
    const QFileInfoList files = QDir(folder).entryInfoList({"*.cu", "*.cuh", "*.cpp", "*.h", "*.hpp"}, QDir::Files);
    qint64 bytes = 0;
    for (const QFileInfo& file : files) {
        bytes += file.size();
        if (!plainName.match(file.fileName()).hasMatch())
            throw InputError(
                Tr::tr("Not every build tool takes the name “%1”. Use English letters, digits, “_” and “-”, "
                       "and an ending in small letters.")
                    .arg(file.fileName()));
    }
    if (files.size() > maxExerciseFiles || bytes > maxExerciseBytes)
        throw InputError(Tr::tr("An exercise may have up to %1 source files, and %2 MiB in all.")
                             .arg(maxExerciseFiles)
                             .arg(maxExerciseBytes >> 20));
    if (std::ranges::count(files, "cu", &QFileInfo::suffix) == 0)
        throw InputError(Tr::tr("It has no .cu file to build."));
    return files;
}

Template describe(const QString& folder)
{
    const QFileInfoList found = QDir(folder).entryInfoList({exerciseFileName}, QDir::Files);
    if (found.isEmpty())
        throw InputError(Tr::tr("It has no %1.").arg(exerciseFileName));
    const auto words = json::read<Description>(json::openDocument(readFile(found[0].filePath()), exerciseFormat));
    if (words.title.trimmed().isEmpty() || words.title.size() > longestTitle || words.task.size() > longestTask)
        throw InputError(Tr::tr("It needs a title of up to %1 characters, and a task of up to %2.")
                             .arg(longestTitle)
                             .arg(longestTask));
    const QFileInfoList files = sourceFilesIn(folder);
    const auto starter = std::ranges::find_if(files, [&](const QFileInfo& file) {
        return file.fileName().compare(words.starter.trimmed(), Qt::CaseInsensitive) == 0;
    });
    if (starter == files.end())
        throw InputError(Tr::tr("Its starter, “%1”, is not one of its source files.").arg(words.starter));
    const QString lesson = words.lesson.value_or(QString()).trimmed();
    const QStringList lessons = lessonIds();
    return {folder, std::numeric_limits<int>::max(), ProgramKind::Bench, words.title.simplified(), words.task.trimmed(),
        starter->fileName(), lesson.isEmpty() ? lesson : lessons[indexOfChoice(lesson, lessons)], folder};
}

} // namespace

QString ownExercisesFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/warpdesk/exercises";
}

Exercises findExercises()
{
    Exercises found;
    QStringList places = QStandardPaths::locateAll(
        QStandardPaths::GenericDataLocation, "warpdesk/exercises", QStandardPaths::LocateDirectory);
    places.prepend(builtInFolder);
    places.removeDuplicates();
    for (const QString& place : std::as_const(places)) {
        for (const QFileInfo& folder : QDir(place).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            try {
                Template exercise = readExercise(folder.filePath());
                if (const QString id = "exercise-" + folder.fileName().toLower();
                    std::ranges::count(found.usable, id, &Template::id) == 0)
                    exercise.id = id;
                if (place == builtInFolder) {
                    exercise.position = lessonText(exercise.lesson).position;
                    exercise.title = translateResource(exercise.title);
                    exercise.summary = translateResource(exercise.summary);
                }
                found.usable << exercise;
            } catch (const InputError& error) {
                found.errors << error.message();
            }
        }
    }
    std::ranges::stable_sort(found.usable, {}, &Template::position);
    return found;
}

Template readExercise(const QString& path)
{
    const QFileInfo place(path);
    const bool namesDescription
        = place.isFile() && place.fileName().compare(exerciseFileName, Qt::CaseInsensitive) == 0;
    const QString folder = QDir::cleanPath(namesDescription ? place.absolutePath() : place.absoluteFilePath());
    try {
        if (!QFileInfo(folder).isDir())
            throw InputError(Tr::tr("There is no such folder."));
        return describe(folder);
    } catch (const InputError& error) {
        throw InputError(
            Tr::tr("%1 is not a usable exercise. %2").arg(QDir::toNativeSeparators(folder), error.message()));
    }
}

InputError exerciseIsNoProject(const QString& name)
{
    return InputError(Tr::tr("An exercise is done in a project of your own. Make one under Lessons, or with: %1")
                          .arg(joinForShell({"warpdesk", "new", "mine", "--template", name})));
}

QList<SourceFile> exerciseSources(const QString& folder)
{
    QList<SourceFile> sources;
    for (const QFileInfo& file : sourceFilesIn(folder))
        sources.append({file.fileName(), readFile(file.filePath())});
    return neededSources(sources, describe(folder).firstFile);
}

} // namespace warpdesk
