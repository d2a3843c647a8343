#include "core/doctor/diagnose.h"

#include "core/doctor/catalogue.h"

#include <QFileInfo>

namespace warpdesk {
namespace {

// The first line that speaks of an error, or failing that the last.
QString tellingLine(const QString& output)
{
    const QStringList lines = output.split('\n', Qt::SkipEmptyParts);
    const auto error = std::ranges::find_if(
        lines, [](const QString& line) { return line.contains("error") || line.contains("fatal"); });
    return (error != lines.end() ? *error : lines.value(lines.size() - 1)).left(400);
}

} // namespace

std::optional<Finding> diagnoseDriver(const Driver& driver)
{
    switch (driver.state) {
    case DriverState::Ready:
        break;
    case DriverState::Missing:
        return makeFinding("driver-missing");
    case DriverState::Stub:
        return makeFinding("stub-driver-loaded", {}, driver.detail);
    case DriverState::NoDevice:
        return makeFinding("no-device-visible", {}, driver.detail);
    case DriverState::DeviceHidden:
        return makeFinding("gpu-hidden", {driver.detail});
    case DriverState::Mismatched:
        return makeFinding("driver-library-mismatch", {}, driver.detail);
    case DriverState::Hung:
        return makeFinding("driver-hung");
    case DriverState::Failed:
        return makeFinding("driver-state-broken", {}, driver.detail);
    }
    return std::nullopt;
}

QList<Finding> diagnose(const Machine& machine)
{
    QList<Finding> findings;
    if (const auto driver = diagnoseDriver(machine.driver))
        findings << *driver;
    if (machine.toolkits.isEmpty())
        findings << makeFinding("nvcc-not-found");
    return findings;
}

std::optional<Finding> diagnoseBuiltInCode(const DeviceCode& code, const Machine& machine)
{
    if (machine.gpus.isEmpty())
        return diagnoseDriver(machine.driver).value_or(makeFinding("no-device-visible"));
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

QList<Finding> diagnoseBuild(const QString& compiler, const ProcessResult& result, const QString& output)
{
    if (result.ending == ProcessResult::Ending::Cancelled)
        return {makeFinding("build-cancelled")};
    if (result.ending == ProcessResult::Ending::Exited && explainLog(output).isEmpty())
        return {makeFinding("build-failed", {}, tellingLine(output))};
    return diagnoseEnding(compiler, result, output);
}

} // namespace warpdesk
