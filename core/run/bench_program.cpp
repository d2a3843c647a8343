#include "core/run/bench_program.h"

#include "core/base/event_line.h"
#include "core/base/json.h"
#include "core/doctor/diagnose.h"
#include "core/findings/catalogue.h"
#include "core/run/lesson_text.h"

namespace warpdesk {

const Lesson& BenchProgram::lesson(const QString& id) const
{
    QStringList ids;
    for (const Lesson& known : lessons)
        ids << known.id;
    return lessons[indexOfChoice(id, ids)];
}

BenchProgram describeBenchProgram(const QString& path, const QList<EnvironmentChange>& variables)
{
    BenchProgram bench;
    bench.path = path;
    const CommandOutput output = runToEnd({path, {"--describe"}, {}, variables}, std::chrono::seconds(10));
    if (!output.result.succeeded()) {
        bench.findings = diagnoseEnding(path, output.result, output.text);
        return bench;
    }
    try {
        for (const QString& line : output.text.split('\n')) {
            const auto event = parseEventLine(line);
            if (event && event->name == "program")
                bench.program = json::read<Program>(event->fields);
            else if (event && event->name == "lesson")
                bench.lessons << json::read<Lesson>(event->fields);
        }
    } catch (const InputError& error) {
        bench.findings << makeFinding(FindingId::EventsUnreadable, {}, error.message());
    }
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
