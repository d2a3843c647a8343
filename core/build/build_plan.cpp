#include "core/build/build_plan.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/locations.h"
#include "core/machine/compiler_command.h"

#include <QCryptographicHash>
#include <QDirIterator>

namespace warpdesk {
namespace {

QList<SourceFile> sourcesOf(const QString& lessonId)
{
    QList<SourceFile> sources
        = filesIn(lessonSourceFolder(lessonId), "lessons/" + lessonId + '/') + filesIn(":/kernels/harness", "harness/");
    // Lessons first: their files take longest, and are the likeliest to fail.
    std::ranges::sort(sources, std::greater(), &SourceFile::path);
    return sources;
}

QString fingerprint(const QList<SourceFile>& sources, const Profile& profile, const Machine& machine)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const SourceFile& source : sources)
        hash.addData(source.contents);
    // With the tools' versions, because an upgrade leaves their paths the same.
    const Toolkit* toolkit = machine.findToolkit(profile.nvcc);
    hash.addData(json::indented({{"app", WARPDESK_VERSION}, {"profile", json::write(profile)},
        {"toolkit", toolkit != nullptr ? json::write(*toolkit) : QJsonValue()},
        {"compilers", json::write(machine.hostCompilers)}}));
    if (profile.isEmulated()) // it has no version of its own
        hash.addData(QFileInfo(emulatorCompiler()).lastModified().toUTC().toString(Qt::ISODateWithMs).toUtf8());
    return hash.result().toHex().left(12);
}

// Whatever the Profile, the CPU series are optimised and the checker can see a NaN.
QStringList hostFlags(bool usesMsvc)
{
    if (!usesMsvc)
        return {"-O3", "-Xcompiler=-O3,-fno-fast-math,-fno-math-errno,-fopenmp"};
    return {"-O3",
        QString("-Xcompiler=/O2,/EHsc,/fp:precise,/openmp") + (platform::mayCompileForAvx2() ? ",/arch:AVX2" : "")};
}

} // namespace

QList<SourceFile> filesIn(const QString& folder, const QString& prefix)
{
    QList<SourceFile> found;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        found.append({prefix + path.mid(folder.size() + 1), readFile(path)});
    }
    std::ranges::sort(found, {}, &SourceFile::path);
    return found;
}

QStringList BuildPlan::commandLines() const
{
    QStringList lines{changeFolderLine(folder)};
    lines << link.shellLines();
    lines.removeLast();
    for (const Command& compile : compiles)
        lines << compile.toShell();
    return lines << link.toShell();
}

BuildPlan planLessonBuild(const QString& lessonId, const Profile& resolved, const Machine& machine)
{
    BuildPlan plan;
    plan.sources = sourcesOf(lessonId);
    plan.folder = QString("%1/%2-%3").arg(buildCacheFolder(), lessonId, fingerprint(plan.sources, resolved, machine));
    const bool usesMsvc = resolved.usesMsvc();
    const QString program = usesMsvc ? lessonId + ".exe" : lessonId;
    plan.program = plan.folder + '/' + program;

    // nvcc hands paths to a shell and splits them at commas, so it sees only plain relative ones.
    const auto nvcc = [&](const Profile& profile, const QStringList& arguments) {
        Command command = compileCommand(profile, arguments);
        command.workingFolder = plan.folder;
        keepTemporariesIn(".", command);
        return command;
    };
    Profile hostProfile = resolved;
    if (resolved.isEmulated())
        hostProfile.type = BuildType::EmuRelease;
    QStringList objects;
    for (const SourceFile& source : std::as_const(plan.sources)) {
        const bool isHostCode = source.path.endsWith(".cpp");
        if (!isHostCode && !source.path.endsWith(".cu"))
            continue;
        objects << source.path + (usesMsvc ? ".obj" : ".o");
        QStringList files{"-I.", "-c", source.path, "-o", objects.last()};
        if (usesMsvc && resolved.type == BuildType::Debug) // or the compiles would compete for one such file
            files.prepend("-Xcompiler=/Fd" + source.path + ".pdb");
        plan.compiles << (isHostCode ? nvcc(hostProfile, hostFlags(usesMsvc) + files) : nvcc(resolved, files));
    }
    QStringList linkFlags = runtimePathFlags(resolved, machine);
    if (!usesMsvc) // whose objects name OpenMP's library themselves
        linkFlags << "-Xcompiler=-fopenmp";
    plan.link = nvcc(resolved, linkFlags << objects << "-o" << program);
    return plan;
}

QString lessonSourceFolder(const QString& lessonId)
{
    return ":/kernels/lessons/" + lessonId;
}

} // namespace warpdesk
