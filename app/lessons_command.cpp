#include "app/command_line.h"
#include "core/base/json.h"
#include "core/base/locations.h"
#include "core/base/text_table.h"
#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/project/exercises.h"
#include "core/run/bench_program.h"
#include "core/run/lesson_text.h"

namespace warpdesk {
namespace {

QJsonArray exercisesAsJson(const QList<Template>& exercises)
{
    QJsonArray array;
    for (const Template& exercise : exercises) {
        const Template untranslated = readExercise(exercise.exerciseFolder);
        array.append(QJsonObject{{"id", exercise.id}, {"lesson", exercise.lesson}, {"title", untranslated.title},
            {"task", untranslated.summary}});
    }
    return array;
}

QString exercisesAsText(const QList<Template>& exercises)
{
    QList<QStringList> rows;
    for (const Template& exercise : exercises)
        rows.append({exercise.id, exercise.title});
    return Tr::tr("\nExercises, for “warpdesk new DIR --template NAME”:\n") + alignColumns(rows);
}

} // namespace

ExitCode lessonsCommand(CommandLine& line)
{
    line.parse();
    const BenchProgram bench = describeBenchProgram(builtInLessonsProgram());
    QJsonArray lessons;
    QList<QStringList> rows;
    for (const Lesson& lesson : bench.lessons) {
        const LessonText text = untranslatedLessonText(lesson.id);
        QJsonObject object = json::write(lesson).toObject();
        object["title"] = text.title;
        object["question"] = text.question;
        object["predict"] = json::write(text.prediction);
        object["try"] = json::write(text.thingsToTry);
        lessons.append(object);
        rows.append({lesson.id, lessonText(lesson.id).question});
    }
    const Exercises exercises = findExercises();
    for (const QString& error : exercises.errors)
        printMessage("warpdesk: " + error + '\n');
    printMessage(findingsAsText(bench.findings));
    printResult(line.has("json") ? json::indented({{"lessons", lessons},
                    {"exercises", exercisesAsJson(exercises.usable)}, {"findings", findingsAsJson(bench.findings)}})
                                 : (alignColumns(rows) + exercisesAsText(exercises.usable)).toUtf8());
    return bench.findings.isEmpty() ? ExitCode::Done : ExitCode::Failed;
}

} // namespace warpdesk
