#include "core/project/project_tools.h"

#include "core/base/locations.h"
#include "core/machine/compiler_command.h"
#include "core/machine/search.h"
#include "core/profile/pairing.h"

namespace warpdesk {

Profile withEmulatorsCompiler(const System& system, Profile profile, const std::function<Machine()>& tools)
{
    const auto isOnPath
        = [&](const char* name) { return !findProgram(system, foldersIn(system, "PATH"), name).isEmpty(); };
    if (profile.hostCompiler.isEmpty() && !isOnPath("g++") && !isOnPath("clang++") && !isOnPath("c++"))
        profile.hostCompiler = compilerForEmulator(tools()).value_or(HostCompiler()).path;
    return profile;
}

ProjectTools chooseTools(Profiles asked, ProgramKind kind, const Machine& machine)
{
    if (machine.findToolkit(asked.gpu.nvcc) == nullptr)
        asked.gpu.nvcc.clear();
    for (QString* compiler : {&asked.gpu.hostCompiler, &asked.emulator.hostCompiler})
        if (machine.findCompiler(*compiler) == nullptr && !QFile::exists(*compiler))
            compiler->clear();

    ProjectTools tools;
    tools.emulator = emulatorCompiler();
    tools.usesMsvc = machine.host.traits().usesMsvc;
    asked.emulator.targets = asked.emulatedTargets();
    tools.resolved.emulator = resolveProfile(
        withEmulatorsCompiler(LocalSystem(), asked.forType(BuildType::EmuRelease), [&] { return machine; }), machine);

    Profile& gpu = tools.resolved.gpu = asked.forType(BuildType::Release);
    if (kind == ProgramKind::Driver)
        gpu.hostCompiler.clear();
    gpu.nvcc = defaultToolkit(machine, gpu);
    if (const Toolkit* toolkit = machine.findToolkit(gpu.nvcc)) {
        tools.toolkit = *toolkit;
        gpu = resolveProfile(gpu, machine);
    } else if (gpu.targets.isEmpty()) {
        gpu.targets = detectedTargets({}, machine.gpus);
    }
    tools.kernelCompiler = gpu.hostCompiler;
    if (kind == ProgramKind::Driver && !asked.gpu.hostCompiler.isEmpty())
        gpu.hostCompiler = asked.gpu.hostCompiler;
    return tools;
}

void requireAcceptedTargets(const ProjectTools& tools)
{
    const QStringList errors = targetErrors(tools.resolved.gpu.targets, tools.toolkit.architectures);
    if (!tools.toolkit.nvcc.isEmpty() && !errors.isEmpty())
        throw InputError(errors.join(' '));
}

bool hasItsTools(const Manifest& manifest, BuildType type)
{
    const Profile profile = manifest.resolved.forType(type);
    return manifest.emulator == emulatorCompiler() && QFile::exists(compilerOf(profile))
        && (profile.hostCompiler.isEmpty() || QFile::exists(profile.hostCompiler));
}

QList<EnvironmentChange> toolkitVariablesFor(const Profile& resolved)
{
    if (resolved.nvcc.isEmpty())
        return {};
    const QString nvcc = spelledForNvcc(resolved.nvcc);
    const QString bin = QDir::toNativeSeparators(folderOf(nvcc));
    const QString home = QDir::toNativeSeparators(folderOf(folderOf(nvcc)));
    QList<EnvironmentChange> variables{{"PATH", bin + QDir::listSeparator() + qEnvironmentVariable("PATH")},
        {"CUDA_HOME", home}, {"CUDA_PATH", home}, {"CUDACXX", nvcc}};
    if (!resolved.hostCompiler.isEmpty())
        variables << EnvironmentChange{"NVCC_PREPEND_FLAGS", "-ccbin \"" + resolved.hostCompiler + '"'};
    return variables;
}

QString findToolkitProgram(const QString& nvcc, const QString& name)
{
    const LocalSystem system;
    QStringList folders = foldersIn(system, "PATH");
    if (!nvcc.isEmpty())
        folders = QStringList{folderOf(nvcc), folderOf(folderOf(nvcc)) + '/' + name} + folders;
    return findProgram(system, folders, name);
}

} // namespace warpdesk
