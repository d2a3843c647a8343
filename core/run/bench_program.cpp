#include "core/run/bench_program.h"

#include "core/base/event_line.h"
#include "core/base/json.h"
#include "core/doctor/diagnose.h"
#include "core/findings/catalogue.h"
#include "core/run/lesson_text.h"
#include "core/run/sweep.h"

namespace warpdesk {

const Lesson& BenchProgram::lesson(const QString& id) const
{
    QStringList ids;
    for (const Lesson& known : lessons)
        ids << known.id;
    return lessons[indexOfChoice(id, ids)];
}

BenchProgram describeBenchProgram(const QString& path)
{
    return describeBenchProgram(Command{path});
}

BenchProgram describeBenchProgram(Command program, const QList<QList<qint64>>& shapes)
{
    if (!shapes.isEmpty()) {
        BenchProgram own = describeBenchProgram(program);
        if (own.lessons.isEmpty())
            return own;
        requireDimensions(own.lessons.first(), shapes);
        program.arguments << "--lesson" << own.lessons.first().id << "--shapes" << formatShapes(shapes);
    }
    BenchProgram bench;
    bench.path = program.program;
    program.arguments << "--describe";
    const CommandOutput output = runToEnd(program, std::chrono::seconds(60)); // it makes the smallest size's data
    try {
        for (const QString& line : output.text.split('\n')) {
            const auto event = parseEventLine(line);
            if (event && event->name == "program")
                bench.program = json::read<Program>(event->fields);
            else if (event && event->name == "lesson")
                bench.lessons << json::read<Lesson>(event->fields);
            else if (event && event->name == "problem" && !output.result.succeeded())
                bench.findings << findingFromEvent(event->fields);
        }
    } catch (const InputError& error) {
        bench.findings << makeFinding(FindingId::EventsUnreadable, {}, error.message());
    }
    if (!output.result.succeeded())
        return {bench.path, {}, {}, {},
            hasBlocker(bench.findings) ? bench.findings : diagnoseEnding(bench.path, output.result, output.text)};
    std::ranges::copy_if(bench.lessons, std::back_inserter(bench.cardTests), &Lesson::testsCard);
    bench.lessons.removeIf(std::mem_fn(&Lesson::testsCard));
    std::ranges::stable_sort(bench.lessons, {}, [](const Lesson& lesson) { return lessonText(lesson.id).position; });
    return bench;
}

QString builtInProgramFor(const QString& gpuProgram, BuildType type)
{
    const qsizetype beforeSuffix = gpuProgram.size() - (gpuProgram.endsWith(".exe") ? 4 : 0);
    const BuildType built = type == BuildType::EmuDebug ? type : BuildType::EmuRelease;
    return isEmulated(type) ? QString(gpuProgram).insert(beforeSuffix, '-' + nameOf(built)) : gpuProgram;
}

} // namespace warpdesk
