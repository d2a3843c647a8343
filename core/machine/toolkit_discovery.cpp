// Where toolkits are looked for.

#include "core/base/tr.h"
#include "core/machine/tool_probe.h"

#include <QDir>
#include <QRegularExpression>

namespace warpdesk {
namespace {

QStringList standardFolders(const System& system)
{
    if (system.isWindows())
        return expand(system, folderIn(system, "ProgramFiles"), "NVIDIA GPU Computing Toolkit/CUDA/v*");
    return expand(system, "/usr/local", "cuda*") + expand(system, "/opt", "cuda*")
        + expand(system, "/opt/nvidia", "hpc_sdk/*/*/cuda/*") + expand(system, homeFolder(system), "cuda*")
        + QStringList{"/usr/lib/nvidia-cuda-toolkit", "/usr/lib/cuda", "/usr"};
}

// CUDA 13's wheels share nvidia/cu13. Those of CUDA 12 have a folder each, and none of them has nvcc.
QStringList wheelFolders(const System& system, QStringList prefixes)
{
    const QString home = homeFolder(system);
    prefixes << folderIn(system, "VIRTUAL_ENV") << home + "/.local" << expand(system, home, ".pyenv/versions/*");
    for (const QString& folder : foldersIn(system, "PATH"))
        prefixes << folderOf(folder);
    prefixes.removeAll(QString());
    prefixes.removeDuplicates();
    QStringList packages = foldersIn(system, "PYTHONPATH");
    for (const QString& prefix : std::as_const(prefixes))
        packages << expand(system, prefix, system.traits().pythonPackages);
    QStringList wheels;
    for (const QString& folder : std::as_const(packages))
        wheels << expand(system, folder, "nvidia/cu1*") << expand(system, folder, "nvidia/cuda_runtime*");
    return wheels;
}

// What PyTorch and its like bring: people take it for a toolkit.
QList<FaultyTool> runtimesWithoutNvcc(const System& system, const QStringList& folders)
{
    QList<FaultyTool> runtimes;
    for (const QString& folder : folders)
        if (findNvcc(system, folder).isEmpty()
            && !(expand(system, folder, "lib/libcudart.so*") + expand(system, folder, "bin/cudart64*")).isEmpty())
            runtimes.append({folder, FaultyTool::Kind::Toolkit, FaultyTool::Fault::RuntimeOnly});
    return runtimes;
}

// Wrapper scripts lead to a toolkit that is often found by itself too.
QList<Toolkit> withoutRepeats(const QList<Toolkit>& toolkits)
{
    QList<Toolkit> kept;
    for (const Toolkit& toolkit : toolkits)
        if (std::ranges::count(kept, toolkit.nvcc, &Toolkit::nvcc) == 0)
            kept << toolkit;
    return kept;
}

} // namespace

// Links are resolved because nvcc finds its headers from its own path.
QString findNvcc(const System& system, const QString& place)
{
    static const QRegularExpression part("/(include|lib|lib64|lib/x64|lib/Win32|bin/x64)/?$");
    const QString root = QString(place).remove(part);
    const QString nvcc = findProgram(system, {place + "/bin", place, place + "/Library/bin", root + "/bin"}, "nvcc");
    const bool namesNvcc = place.endsWith("nvcc") || place.endsWith("nvcc.exe");
    const QString found = nvcc.isEmpty() && namesNvcc ? place : nvcc;
    const QString real = system.realFile(found);
    return real.isEmpty() || real.section('/', -1).startsWith("nvcc") ? real : found; // ccache goes by the link's name
}

QStringList toolkitVariables(const System& system)
{
    static const QRegularExpression known(
        R"(\A(CUDA_(HOME|ROOT|PATH(_V\d+_\d+)?|(BIN|INC|LIB)_PATH)|CUDAToolkit_ROOT|CUDACXX)\z)");
    QStringList names = system.variableNames().filter(known);
    names.removeIf([&](const QString& name) { return !folderIn(system, name).contains('/'); });
    names.sort();
    return names;
}

Toolkit inspectToolkit(const System& system, const QString& place)
{
    const QString nvcc = findNvcc(system, QDir::fromNativeSeparators(place));
    if (nvcc.isEmpty())
        throw InputError(Tr::tr("%1 is not a CUDA toolkit: it has no bin/nvcc.").arg(place));
    return inspectNvcc(system, nvcc);
}

Found<Toolkit> discoverToolkits(const System& system, const QStringList& chosen)
{
    QStringList places;
    for (const QString& folder : foldersIn(system, "PATH"))
        places << findProgram(system, {folder}, "nvcc");
    places.removeAll(QString());
    const QString onPath = places.isEmpty() ? QString() : findNvcc(system, places.first());
    for (const QString& name : toolkitVariables(system))
        places << folderIn(system, name);
    const QStringList environments = condaEnvironments(system);
    const QStringList packaged = environments + wheelFolders(system, environments);
    places << standardFolders(system) << packaged << chosen;
    places.removeAll(QString());

    QStringList compilers;
    for (const QString& place : std::as_const(places))
        compilers << findNvcc(system, place);
    compilers.removeAll(QString());
    compilers.removeDuplicates();
    const auto found = inspectEach<Toolkit>(compilers, FaultyTool::Kind::Toolkit, [&](const QString& nvcc) {
        Toolkit toolkit = inspectNvcc(system, nvcc);
        toolkit.onPath = nvcc == onPath;
        for (const char* name : {"CUDA_HOME", "CUDA_PATH"})
            toolkit.isCudaHome |= system.variable(name) && findNvcc(system, folderIn(system, name)) == toolkit.nvcc;
        return toolkit;
    });
    return {withoutRepeats(found.tools), found.faulty + runtimesWithoutNvcc(system, packaged)};
}

} // namespace warpdesk
