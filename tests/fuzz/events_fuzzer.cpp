// What a bench program prints: first as its description of itself, and then as the output of a run.

#include "core/base/event_line.h"
#include "core/run/bench_program.h"
#include "core/run/run_file.h"
#include "core/run/run_recorder.h"
#include "tests/fuzz/mutators.h"
#include "tests/fuzz/runs.h"

#include <QJsonDocument>

namespace warpdesk::fuzz {
namespace {

QByteArray eventsOf(const Run& run)
{
    QByteArray text;
    const auto print = [&text](const char* name, const auto& value) {
        text += formatEventLine(name, json::write(value).toObject());
    };
    print("program", run.program);
    print("lesson", run.lesson);
    if (run.ceilings)
        print("ceilings", *run.ceilings);
    for (const Occupancy& kernel : run.occupancy)
        print("occupancy", kernel);
    for (const AccessCount& count : run.accesses.value_or(QList<AccessCount>()))
        print("access", count);
    text += "The program's own words" + formatEventLine("working", {{"series", "cpu"}, {"size", 1000}});
    for (const Point& point : run.points)
        print("point", point);
    text += formatEventLine("progress", {{"done", 1}, {"total", 2}});
    for (const Finding& finding : run.findings)
        print("problem", finding);
    return text + formatEventLine("done", {});
}

void requireReopening(const Run& run)
{
    try {
        discard(parseRun(json::compact(runDocument(run))));
    } catch (const InputError& error) {
        qFatal("The Run would be kept, but would not open again: %s", error.what());
    }
}

} // namespace

QByteArrayList seeds()
{
    QByteArrayList outputs;
    for (const Run& run : smallRuns())
        outputs << eventsOf(run);
    return outputs;
}

QByteArray mutate(const QByteArray& input, QRandomGenerator& random)
{
    QByteArrayList lines = input.split('\n');
    const qsizetype beforePoints = std::min<qsizetype>(lines.size(), 5);
    QByteArray& line = lines[random.bounded(random.bounded(2) == 0 ? beforePoints : lines.size())];
    const qsizetype start = line.indexOf('{');
    if (start < 0 || random.bounded(4) == 0)
        return mutateText(input, random);
    line = line.left(start) + json::compact(mutateJson(QJsonDocument::fromJson(line.mid(start)).object(), random));
    return lines.join('\n');
}

void exercise(const QByteArray& input)
{
    static const Run sound = smallRuns().last();
    const QString output = QString::fromUtf8(input);
    answerCommand = [output](const Command&) { return CommandOutput{{}, output}; };
    const BenchProgram bench = describeBenchProgram("bench");
    discard(bench.deviceCode());

    Run run;
    run.lesson = (bench.lessons + bench.cardTests).value(0, sound.lesson);
    run.machine = sound.machine;
    run.device = sound.device;
    discard(makeCountingSweep(run.lesson, {}, {}));
    run.sweep = makeSweep(run.lesson, {}, input.size() % 2 == 0 && run.lesson.defaultBlockSize != 0 ? "32, 1024" : "");
    discard(formatCounts(run.sweep.sizes, run.lesson.sizeUnit));

    RunRecorder recorder(run);
    for (const QString& line : output.split('\n'))
        if (recorder.readLine(line) == RunRecorder::Change::Progress)
            discard(describeProgress(recorder.progress()));
    recorder.finish("bench", {});
    requireReopening(run);
    useRun(run, run);
}

} // namespace warpdesk::fuzz
