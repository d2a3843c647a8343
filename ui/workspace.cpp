#include "ui/workspace.h"

#include "core/base/input_error.h"
#include "core/doctor/diagnose.h"
#include "core/machine/discovery.h"
#include "core/machine/tool_discovery.h"
#include "ui/settings.h"

namespace warpdesk {

Workspace::Workspace(const QString& builtInProgram, QObject* parent)
    : QObject(parent)
{
    try {
        if (const QByteArray stored = settings::profile(); !stored.isEmpty())
            m_profile = restoreProfile(stored);
    } catch (const InputError& error) {
        m_notices << makeFinding("profile-unreadable", {}, error.message());
    }
    m_background.run([builtInProgram] { return describeBenchProgram(builtInProgram); },
        [this](const BenchProgram& bench) {
            m_builtIn = bench;
            emit lessonsFound();
        });
    scan();
}

Profile Workspace::editableProfile() const
{
    if (!m_profile.isBuiltIn())
        return m_profile;
    Profile fresh;
    fresh.nvcc = m_machine.toolkits.value(0).nvcc;
    return fresh;
}

QList<Finding> Workspace::findings() const
{
    QList<Finding> findings = m_builtIn.findings;
    if (!m_scanning)
        findings << diagnose(m_machine);
    if (!m_builtIn.lessons.isEmpty() && m_builtIn.program.cudaVersion.isNull() && m_profile.isBuiltIn())
        findings << makeFinding("built-without-cuda");
    return findings << m_notices;
}

DeviceCode Workspace::deviceCodeOf(const Profile& profile) const
{
    const Toolkit* toolkit = m_machine.findToolkit(profile.nvcc);
    if (toolkit == nullptr)
        return m_builtIn.deviceCode();
    return {toolkit->version, targetsInFlags(nvccFlags(resolveProfile(profile, m_machine)))};
}

void Workspace::scan()
{
    if (std::exchange(m_scanning, true))
        return;
    emit machineChanged();
    m_background.run(
        [chosen = settings::toolkits() << m_profile.nvcc] { return discoverMachine(LocalSystem(), chosen); },
        [this](const Machine& machine) { adopt(machine); });
}

void Workspace::adopt(const Machine& machine)
{
    m_scanning = false;
    m_machine = machine;
    if (machine.findGpu(m_device) == nullptr)
        m_device = machine.gpus.isEmpty() ? std::nullopt : std::optional(machine.gpus.first().index);
    // Not stored: the toolkit may be on a disk or a module that is back next time.
    if (!m_profile.isBuiltIn() && machine.findToolkit(m_profile.nvcc) == nullptr)
        m_notices << makeFinding("toolkit-gone", {std::exchange(m_profile.nvcc, {})});
    emit machineChanged();
}

void Workspace::setProfile(const Profile& profile)
{
    m_profile = profile;
    m_notices.clear();
    settings::setProfile(storeProfile(profile));
    emit choiceChanged();
}

void Workspace::applyEdit(const Profile& edited)
{
    if (edited != editableProfile())
        setProfile(edited);
}

void Workspace::setDevice(std::optional<int> device)
{
    m_device = device;
    emit choiceChanged();
}

void Workspace::addToolkit(const QString& folder)
{
    m_background.run([folder] { return inspectToolkit(LocalSystem(), folder); },
        [this](const Toolkit& toolkit) {
            Profile profile = m_profile;
            profile.nvcc = toolkit.nvcc;
            settings::addToolkit(profile.nvcc);
            setProfile(profile);
            scan(); // also finds the compilers that it brings
        },
        [this](const QString& reason) { emit toolkitRejected(reason); });
}

void Workspace::apply(Fix fix)
{
    Profile profile = editableProfile();
    switch (fix) {
    case Fix::LookAgain:
        scan();
        break;
    case Fix::UseDetectedArchitectures:
        profile.targets.clear();

        setProfile(profile);
        break;
    case Fix::UseBuiltIn:
        profile.nvcc.clear();
        setProfile(profile);
        break;
    case Fix::None:
    case Fix::ShowRecorded:
        break;
    }
}

} // namespace warpdesk
