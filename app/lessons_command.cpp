#include "app/command_line.h"
#include "core/base/json.h"
#include "core/base/locations.h"
#include "core/base/text_table.h"
#include "core/doctor/catalogue.h"
#include "core/run/bench_program.h"
#include "core/run/lesson_text.h"

namespace warpdesk {

ExitCode lessonsCommand(CommandLine& line)
{
    line.parse();
    const BenchProgram bench = describeBenchProgram(builtInLessonsProgram());
    QJsonArray lessons;
    QList<QStringList> rows;
    for (const Lesson& lesson : bench.lessons) {
        const LessonText text = lessonText(lesson.id);
        QJsonObject object = json::write(lesson).toObject();
        object["title"] = text.title;
        object["question"] = text.question;
        lessons.append(object);
        rows.append({lesson.id, text.question});
    }
    printMessage(findingsAsText(bench.findings));
    printResult(line.has("json") ? json::indented({{"lessons", lessons}, {"findings", findingsAsJson(bench.findings)}})
                                 : alignColumns(rows).toUtf8());
    return bench.findings.isEmpty() ? ExitCode::Done : ExitCode::Failed;
}

} // namespace warpdesk
