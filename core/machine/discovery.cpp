#include "core/machine/discovery.h"

#include "core/base/event_line.h"
#include "core/base/json.h"
#include "core/base/locations.h"
#include "core/machine/tool_discovery.h"

#include <QRegularExpression>
#include <QThread>

namespace warpdesk {
namespace {

GpuSurvey unanswered(DriverState state, const QString& detail)
{
    return {{state, {}, {}, detail}, {}};
}

GpuSurvey readSurvey(const CommandOutput& output)
{
    try {
        for (const QString& line : output.text.split('\n'))
            if (const auto event = parseEventLine(line))
                return json::read<GpuSurvey>(event->fields);
    } catch (const InputError& error) {
        return unanswered(DriverState::Failed, error.message());
    }
    if (output.result.ending == ProcessResult::Ending::TimedOut)
        return unanswered(DriverState::Hung, {});
    return unanswered(DriverState::Failed, (output.result.detail + ' ' + output.text).simplified());
}

Cpu describeCpu(const System& system)
{
    static const QRegularExpression modelName(R"(model name\s*:\s*(.+))");
    const QString name = modelName.match(system.readText("/proc/cpuinfo")).captured(1).simplified();
    return {name.isEmpty() ? QSysInfo::currentCpuArchitecture() : name, QThread::idealThreadCount()};
}

} // namespace

GpuSurvey surveyGpus(const System& system, std::chrono::milliseconds limit)
{
    GpuSurvey survey = readSurvey(system.run({probeProgram()}, limit));
    const std::optional<QString> visibleDevices = system.variable("CUDA_VISIBLE_DEVICES");
    if (survey.driver.state == DriverState::NoDevice && visibleDevices) {
        survey.driver.state = DriverState::DeviceHidden;
        survey.driver.detail = *visibleDevices;
    }
    return survey;
}

Machine discoverMachine(const System& system, const QStringList& chosenToolkits)
{
    const GpuSurvey survey = surveyGpus(system);
    const QList<Toolkit> toolkits = discoverToolkits(system, chosenToolkits);
    return {QSysInfo::prettyProductName(), describeCpu(system), survey.driver, survey.gpus, toolkits,
        discoverHostCompilers(system, toolkits)};
}

} // namespace warpdesk
