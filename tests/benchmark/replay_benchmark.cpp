#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/workspace/replays.h"
#include "tests/benchmark/benchmark.h"
#include "tests/support/replay_source.h"
#include "tests/support/support.h"
#include "ui/replay/replay_picture.h"

namespace warpdesk::benchmark {
namespace {

// From the request to the first picture. The median leaves out the first round, which builds the program.
QStringList timeToOpenReplay(const QString& name, ReplayRequest request)
{
    qsizetype steps = 0;
    const Seconds time = medianTime([&] {
        ReplayJob job(request);
        job.wait();
        if (!job.result().replay)
            qFatal("%s", qPrintable(findingsAsText(job.findings())));
        request.builds = {job.result().build};
        const ReplayStudy study(*job.result().replay);
        QImage picture(plotSize, QImage::Format_RGB32);
        QPainter painter(&picture);
        ReplayFrame frame{painter, currentTheme(), study, study.openingStep()};
        paintReplay(frame, picture.rect(), false);
        steps = study.replay().steps.size();
    });
    return {name, timeText(time), QString::number(steps)};
}

} // namespace

Rows measureReplays()
{
    if (test::thisMachine().hostCompilers.isEmpty())
        return {};
    const QTemporaryDir folder;
    writeFile(folder.filePath("kernels.cu"), test::replaySource);
    const Project file = openProject(folder.filePath("kernels.cu"));
    const Place place{test::thisMachine(), withEmulatedPrograms(describeBenchProgram(builtInLessonsProgram()))};
    Rows rows{{"Opening a replay (1 s)", "Median", "Steps"}};
    rows << timeToOpenReplay("A tiled transpose", replayRequest(place, {}, file, {"transpose", 1, {3, 3}}));
    rows << timeToOpenReplay("A loop that is cut short", replayRequest(place, {}, file, {"spin", 2}));

    Wishes racing;
    racing.input.arguments = "race";
    ReplayJob finder(replayRequest(place, racing, file, {"transpose"}));
    finder.wait();
    ReplayChoice race;
    race.problem = finder.result().replay.value().problem;
    rows << timeToOpenReplay("“Show me” for a race", replayRequest(place, racing, file, race));

    for (const Lesson& lesson : place.builtIn.emuDebug.lessons) {
        ReplayChoice listing;
        listing.onlyLists = true;
        ReplayJob lister(replayRequest(place, {}, lesson, listing));
        lister.wait();
        const QString last = lister.result().launches.value(lister.result().launches.size() - 1).kernel;
        rows << timeToOpenReplay(lesson.id + ", " + last, replayRequest(place, {}, lesson, {last}));
    }
    return rows;
}

} // namespace warpdesk::benchmark
