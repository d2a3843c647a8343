#include "core/machine/tool_discovery.h"

#include "core/base/input_error.h"
#include "core/base/tr.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace warpdesk {
namespace {

constexpr std::chrono::seconds toolLimit{10};

QString ask(const System& system, const QString& program, const QString& option)
{
    return system.run(compilerCommand(program, {option}), toolLimit).text;
}

QString folderOf(const QString& path)
{
    return path.section('/', 0, -2);
}

QStringList searchPath(const System& system)
{
    return system.variable("PATH").value_or(QString()).split(QDir::listSeparator(), Qt::SkipEmptyParts);
}

// Links are resolved because nvcc finds its headers from its own path.
QString findNvcc(const System& system, const QString& place)
{
    for (const QString& candidate : QStringList{place + "/bin/nvcc", place + "/nvcc", place})
        if (candidate.endsWith("nvcc"))
            if (QString nvcc = system.realFile(candidate); !nvcc.isEmpty())
                return nvcc;
    return {};
}

// --list-gpu-code leaves out the "a" and "f" targets, which only --help names.
QList<Architecture> acceptedArchitectures(const System& system, const QString& nvcc)
{
    static const QRegularExpression listed(R"(\bsm_([1-9][0-9]{1,2})\b)");
    static const QRegularExpression suffixed(R"('sm_([1-9][0-9]{1,2}[af])')");
    std::set<Architecture> accepted;
    for (const auto& match : listed.globalMatch(ask(system, nvcc, "--list-gpu-code")))
        accepted.insert(Architecture::parse(match.captured(1)));
    for (const auto& match : suffixed.globalMatch(ask(system, nvcc, "--help")))
        if (const auto architecture = Architecture::parse(match.captured(1));
            accepted.contains({architecture.capability}))
            accepted.insert(architecture);
    return {accepted.begin(), accepted.end()};
}

QString sharedRuntimeFolder(const System& system, const QString& nvcc)
{
    const QString root = folderOf(folderOf(nvcc));
    for (const char* folder : {"/lib64/", "/lib/"})
        for (const QString& name : system.entries(root + folder))
            if (name.startsWith("libcudart.so"))
                return folderOf(system.realFile(root + folder + name));
    return {};
}

// Keeps the first of each real file, and drops what does not answer as such a tool.
template <typename Inspect>
auto inspectEach(const System& system, const QStringList& paths, Inspect inspect)
{
    QList<decltype(inspect(system, QString()))> tools;
    QStringList seen{QString()};
    for (const QString& path : paths) {
        const QString file = system.realFile(path);
        if (seen.contains(file))
            continue;
        seen << file;
        try {
            tools << inspect(system, path);
        } catch (const InputError&) {
            continue;
        }
    }
    return tools;
}

} // namespace

Command compilerCommand(const QString& program, const QStringList& arguments)
{
    return {program, arguments, {},
        {{"LC_ALL", "C"}, {"NVCC_PREPEND_FLAGS", {}}, {"NVCC_APPEND_FLAGS", {}}, {"NVCC_CCBIN", {}}}};
}

Toolkit inspectToolkit(const System& system, const QString& place)
{
    const QString nvcc = findNvcc(system, place);
    if (nvcc.isEmpty())
        throw InputError(Tr::tr("%1 is not a CUDA toolkit: it has no bin/nvcc.").arg(place));
    // "Cuda compilation tools, release 12.9, V12.9.86"
    static const QRegularExpression release(R"(release [0-9.]+, V([0-9.]+))");
    const QVersionNumber version
        = QVersionNumber::fromString(release.match(ask(system, nvcc, "--version")).captured(1));
    if (version.isNull())
        throw InputError(Tr::tr("%1 does not run, or does not tell its version.").arg(nvcc));
    return {nvcc, version, acceptedArchitectures(system, nvcc), sharedRuntimeFolder(system, nvcc)};
}

QList<Toolkit> discoverToolkits(const System& system, const QStringList& chosen)
{
    QStringList places = searchPath(system);
    for (const char* name : {"CUDA_HOME", "CUDA_PATH", "CONDA_PREFIX"})
        places << system.variable(name).value_or(QString());
    for (const char* parent : {"/usr/local/", "/opt/"})
        for (const QString& name : system.entries(parent))
            if (name.startsWith("cuda"))
                places << parent + name;
    places << chosen;
    places.removeAll(QString());
    for (QString& place : places)
        place = findNvcc(system, place);
    return inspectEach(system, places, inspectToolkit);
}

HostCompiler inspectHostCompiler(const System& system, const QString& nameOrPath)
{
    QStringList candidates;
    if (nameOrPath.contains('/'))
        candidates << QDir::current().absoluteFilePath(nameOrPath);
    else
        for (const QString& folder : searchPath(system))
            candidates << folder + '/' + nameOrPath;
    const auto path
        = std::ranges::find_if(candidates, [&](const QString& file) { return !system.realFile(file).isEmpty(); });
    if (path == candidates.end())
        throw InputError(Tr::tr("There is no compiler called %1.").arg(nameOrPath));

    // "g++ (Debian 12.2.0-14) 12.2.0" or "Debian clang version 14.0.6". Links stay: the name tells clang++ from clang.
    static const QRegularExpression banner(R"(\A.*?(clang version|\)) ([0-9]+\.[0-9.]+))");
    const QRegularExpressionMatch match = banner.match(ask(system, *path, "--version"));
    if (!match.hasMatch())
        throw InputError(Tr::tr("%1 does not answer as g++ or clang++ would.").arg(*path));
    return {*path, match.captured(1) == ")" ? HostCompiler::Family::Gcc : HostCompiler::Family::Clang,
        QVersionNumber::fromString(match.captured(2))};
}

QList<HostCompiler> discoverHostCompilers(const System& system, const QList<Toolkit>& toolkits)
{
    static const QRegularExpression compilerName(R"(\A(\w+-conda-linux-gnu-)?(g|clang)\+\+(-[0-9]+)?\z)");
    QStringList folders = searchPath(system);
    for (const Toolkit& toolkit : toolkits)
        folders << folderOf(toolkit.nvcc); // conda keeps a matching compiler there
    QStringList paths;
    for (const QString& folder : std::as_const(folders))
        for (const QString& name : system.entries(folder).filter(compilerName))
            paths << folder + '/' + name;
    return inspectEach(system, paths, inspectHostCompiler);
}

} // namespace warpdesk
