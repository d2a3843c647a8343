#include "app/profile_options.h"
#include "app/run_output.h"
#include "core/base/locations.h"
#include "core/base/platform.h"
#include "core/base/tr.h"
#include "core/doctor/catalogue.h"
#include "core/run/bench_program.h"
#include "core/run/run_file.h"
#include "core/run/run_job.h"

#include <QEventLoop>

namespace warpdesk {
namespace {

void addRunOptions(CommandLine& line)
{
    line.addOperand("LESSON", Tr::tr("One of “warpdesk lessons”."));
    line.addOption("sizes", Tr::tr("Such as 50000,1M,2^28, or the doubling range 1k..1M."), "LIST");
    line.addOption("blocks", Tr::tr("Threads per block. Several sweep block sizes, at one size."), "LIST");
    line.addOption("device", Tr::tr("The GPU's number in “warpdesk devices”. Default: 0."), "N");
    line.addOption("cpu-only", Tr::tr("Leave the GPU series out."));
    line.addOption("verify-only", Tr::tr("Check the results, and time nothing."));
    line.addOption("samples", Tr::tr("Take at least this many samples of each point."), "N");
    line.addOption("timeout", Tr::tr("Give up when one step is silent this long. Default: 60."), "SECONDS");
    line.addOption("recorded", Tr::tr("Measure nothing, and give the Run recorded on an H100."));
    RunOutput::addOptions(line);
    addProfileOptions(line);
}

RunRequest requestFrom(const CommandLine& line, const BenchProgram& bench, const Lesson& lesson)
{
    RunRequest request{bench.path, lesson, makeSweep(lesson, line.joinedValues("sizes"), line.joinedValues("blocks")),
        {}, {}, line.number("device", 0, 1023), line.has("verify-only"), line.number("samples", 1, 10'000)};
    if (const auto seconds = line.number("timeout", 1, 86'400))
        request.silenceLimit = std::chrono::seconds(*seconds);
    if (request.verifyOnly && line.has("plot"))
        throw InputError(Tr::tr("--verify-only times nothing, so there would be nothing for --plot to draw."));

    const ChosenProfile chosen = chooseProfile(line);
    request.machine = chosen.machine;
    request.profile = chosen.profile;
    if (request.device && request.machine.findGpu(request.device) == nullptr)
        throw InputError(Tr::tr("There is no GPU %1. “warpdesk devices” lists the GPUs, or says why there are none.")
                             .arg(*request.device));
    if (line.has("cpu-only") || request.machine.gpus.isEmpty())
        request.device.reset();
    else
        request.device = request.device.value_or(0);
    return request;
}

Run measure(const RunRequest& request)
{
    QEventLoop loop;
    RunJob job(request);
    QObject::connect(&job, &RunJob::progressed, [&](const Progress& progress) {
        if (progress.stage == Progress::Stage::Building && progress.done == 0)
            printMessage(Command{job.run().profile.nvcc, job.run().program.flags}.toShell() + " …\n");
        else if (progress.done > 0)
            printMessage(describeProgress(progress, request.sweep) + '\n');
    });
    QObject::connect(&job, &RunJob::finished, &loop, &QEventLoop::quit);
    platform::onInterrupt(job, [&job] { job.cancel(); });
    job.start();
    loop.exec();
    printMessage(job.output());
    return job.run();
}

} // namespace

ExitCode runCommand(CommandLine& line)
{
    addRunOptions(line);
    line.parse();
    const BenchProgram bench = describeBenchProgram(builtInLessonsProgram());
    if (!bench.findings.isEmpty()) {
        printMessage(findingsAsText(bench.findings));
        if (line.has("json"))
            printResult(json::indented({{"findings", findingsAsJson(bench.findings)}}));
        return ExitCode::Failed;
    }
    const Lesson& lesson = bench.lesson(line.operand(0));
    const RunOutput output(line, lesson);
    if (line.has("recorded"))
        line.allowOnlyWith("recorded", {"json", "out", "csv", "plot", "view", "all-series"});
    const Run run = line.has("recorded") ? recordedRun(lesson.id) : measure(requestFrom(line, bench, lesson));
    return output.deliver(run) && run.outcome == Outcome::Completed ? ExitCode::Done : ExitCode::Failed;
}

} // namespace warpdesk
