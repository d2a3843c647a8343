#include "core/doctor/diagnose.h"

#include "core/doctor/catalogue.h"
#include "core/doctor/explain.h"
#include "core/doctor/remedy.h"

#include <QFileInfo>

namespace warpdesk {

QList<Finding> diagnose(const Machine& machine)
{
    QList<Finding> findings;
    if (const auto driver = diagnoseDriver(machine))
        findings << *driver;
    if (machine.toolkits.isEmpty())
        findings << atMost(Severity::Note, makeFinding("nvcc-not-found"));
    return withRemedies(findings, circumstancesOf(machine));
}

std::optional<Finding> diagnoseBuiltInCode(const DeviceCode& code, const Machine& machine)
{
    if (machine.gpus.isEmpty())
        return withRemedy(diagnoseDriver(machine).value_or(makeFinding("no-device-visible")), circumstancesOf(machine));
    if (machine.host.isWindows())
        return buildsLessonsOnFirstUse(machine) ? std::nullopt : std::optional(makeFinding("lessons-need-toolchain"));
    if (std::ranges::any_of(machine.gpus, [&](const Gpu& gpu) { return runs(fitOf(code, gpu, machine.driver)); }))
        return std::nullopt;
    switch (fitOf(code, machine.gpus.first(), machine.driver)) {
    case Fit::NoDeviceCode:
        return makeFinding("built-without-cuda");
    case Fit::DriverTooOld:
        return makeFinding("driver-missing-or-too-old");
    case Fit::PtxNewerThanDriver:
        return makeFinding("ptx-newer-than-driver");
    default:
        return makeFinding("no-kernel-image");
    }
}

QList<Finding> diagnoseEnding(const QString& program, const ProcessResult& result, const QString& output)
{
    const QString name = QFileInfo(program).fileName();
    switch (result.ending) {
    case ProcessResult::Ending::Cancelled:
        return {makeFinding("cancelled")};
    case ProcessResult::Ending::TimedOut:
        return {makeFinding("program-hung", {name})};
    case ProcessResult::Ending::FailedToStart:
        return {makeFinding("program-not-started", {program}, result.detail)};
    case ProcessResult::Ending::SetUpFailed:
        return {makeFinding("vs-environment-failed", {}, result.detail)};
    case ProcessResult::Ending::Crashed:
        return explainLog(output) << makeFinding("program-crashed", {name, result.detail}, tellingLine(output));
    case ProcessResult::Ending::Exited:
        break;
    }
    const QList<Finding> known = explainLog(output);
    if (!known.isEmpty())
        return known;
    return {makeFinding("program-failed", {name, QString::number(result.exitCode)}, tellingLine(output))};
}

QList<Finding> withCauses(Finding reported)
{
    // A known cause says more than the call that met it, but is only as grave as its effect here.
    QList<Finding> causes = explainLog(reported.evidence);
    for (Finding& cause : causes)
        cause.severity = reported.severity;
    if (!causes.isEmpty())
        reported.evidence.clear();
    return causes << reported;
}

QList<Finding> diagnoseBuild(const QString& compiler, const ProcessResult& result, const QString& output)
{
    if (result.ending == ProcessResult::Ending::Cancelled)
        return {makeFinding("build-cancelled")};
    if (result.ending != ProcessResult::Ending::Exited)
        return diagnoseEnding(compiler, result, output);
    const QList<Finding> known = explainLog(output);
    return known.isEmpty() ? QList{makeFinding("build-failed", {}, tellingLine(output))} : known;
}

} // namespace warpdesk
