#include "core/doctor/examine.h"
#include "core/findings/catalogue.h"
#include "core/machine/compiler_command.h"
#include "core/machine/search.h"
#include "core/machine/tool_discovery.h"

namespace warpdesk {
namespace {

std::optional<Finding> examineVariable(const System& system, const Machine& machine, const QString& name)
{
    const QString place = folderIn(system, name);
    const QString nvcc = findNvcc(system, place);
    // Debian's CUDA_HOME, /usr/lib/cuda, has the headers and the libraries only.
    if (nvcc.isEmpty() && !hasFile(system, place + "/nvvm/libdevice/libdevice.10.bc"))
        return makeFinding(FindingId::VariableWithoutToolkit, {name, place});
    const Toolkit* named = machine.findToolkit(nvcc);
    if (named == nullptr)
        return std::nullopt;
    const auto rightValueFor = [&](const Toolkit& toolkit) {
        const QList<std::pair<QString, QString>> parts{{"CUDACXX", toolkit.nvcc},
            {"CUDA_BIN_PATH", toolkit.binFolder()}, {"CUDA_INC_PATH", toolkit.includeFolder},
            {"CUDA_LIB_PATH", toolkit.libraryFolder}};
        const auto part = std::ranges::find(parts, name, &std::pair<QString, QString>::first);
        return part != parts.end() ? part->second : toolkit.folder();
    };
    const Toolkit* onPath = machine.toolkitOnPath();
    const bool namesItsOwnVersion = name.startsWith("CUDA_PATH_V");
    if (onPath != nullptr && named->release() != onPath->release() && !namesItsOwnVersion)
        return makeFinding(
            FindingId::ToolkitsDisagree, {name, titleOf(*named), titleOf(*onPath), rightValueFor(*onPath)});
    if (rightValueFor(*named) == named->folder()
        && findProgram(system, {place + "/bin", place + "/Library/bin"}, "nvcc").isEmpty())
        return makeFinding(FindingId::VariableNotAToolkit, {name, place, named->folder()});
    return std::nullopt;
}

std::optional<Finding> examineLink(const System& system)
{
    const QString nvcc = findProgram(system, foldersIn(system, "PATH"), "nvcc");
    const auto hasProfile = [&](const QString& file) { return hasFile(system, folderOf(file) + "/nvcc.profile"); };
    if (nvcc.isEmpty() || hasProfile(nvcc) || !hasProfile(system.realFile(nvcc)))
        return std::nullopt;
    return makeFinding(FindingId::NvccSymlinked, {nvcc});
}

} // namespace

QList<Finding> examineToolkitVariables(const System& system, const Machine& machine)
{
    QList<Finding> findings;
    if (const auto link = examineLink(system))
        findings << *link;
    for (const QString& name : toolkitVariables(system))
        if (const auto finding = examineVariable(system, machine, name))
            findings << *finding;
    const Toolkit* onPath = machine.toolkitOnPath();
    for (const char* name : nvccFlagVariables) {
        const QString value = system.variable(name).value_or(QString()).trimmed();
        // An activated conda environment names its own compiler, which is right for its own nvcc.
        const bool isAtHome = onPath != nullptr && onPath->binFolder() == folderIn(system, "CONDA_PREFIX") + "/bin"
            && value.contains(onPath->binFolder() + '/');
        if (!value.isEmpty() && !isAtHome)
            findings << makeFinding(FindingId::NvccFlagsLeaked, {name, value});
    }
    return findings;
}

QList<Finding> examineTempFolder(const System& system)
{
    const QString name = system.traits().tempVariable;
    const QString folder = folderIn(system, name);
    if (folder.isEmpty())
        return {};
    if (!system.canWriteIn(folder))
        return {atMost(Severity::Warning, makeFinding(FindingId::TempFolderUnusable, {name, folder}))};
    if (nvccMisreads(QString(folder).remove('\''), system.traits().shell))
        return {makeFinding(FindingId::TempFolderMisread, {name, folder})};
    return {};
}

} // namespace warpdesk
