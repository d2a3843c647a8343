#include "app/output_files.h"
#include "app/place_options.h"
#include "core/base/tr.h"
#include "core/doctor/device_report.h"
#include "core/doctor/diagnose.h"

namespace warpdesk {

ExitCode devicesCommand(CommandLine& line)
{
    line.addOption("out", Tr::tr("Also save the report, as .txt, .html or .json."), "FILE");
    line.addOption(
        "speed", Tr::tr("Measure the card's copies, arithmetic and launches. --out then saves .txt or .json."));
    line.addOption(
        "card-file", Tr::tr("With --speed: also save the card's numbers, for estimates with --card."), "FILE");
    line.addOption("sustain",
        Tr::tr("With --speed: load the card this long, and read its clocks, power and temperature."), "SECONDS");
    line.addOption("device", Tr::tr("With --speed: the GPU's number. Default: 0."), "N");
    line.addOption("recorded", Tr::tr("With --speed: measure nothing, and give the results recorded on an H100."));
    line.addOption("no-keep", Tr::tr("With --speed: do not keep it among the Results."));
    addPlaceOptions(line);
    line.parse();
    if (line.has("speed"))
        return testSpeed(line);
    for (const char* option : {"card-file", "sustain", "device", "recorded", "no-keep"})
        if (line.has(option))
            throw InputError(Tr::tr("--%1 goes only with --speed.").arg(option));
    const ReportFormat format = line.has("out") ? reportFormatFor(line.value("out")) : ReportFormat::Text;
    requireOutputFiles(line, {{"out", OutputKind::DeviceReport}});

    const Machine machine = findPlace(line).machine;
    const bool saved = saveOutput(line, "out", [&] { return deviceReport(machine, format); });
    printResult(deviceReport(machine, line.has("json") ? ReportFormat::Json : ReportFormat::Text));

    // Having no GPU is an answer; a broken driver is a failure to get one.
    const std::optional<Finding> driver = diagnoseDriver(machine);
    return !saved || (driver && driver->severity == Severity::Blocker) ? ExitCode::Failed : ExitCode::Done;
}

} // namespace warpdesk
