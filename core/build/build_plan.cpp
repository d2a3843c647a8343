#include "core/build/build_plan.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/locations.h"
#include "core/base/short_hash.h"
#include "core/build/scratch.h"
#include "core/machine/compiler_command.h"

#include <QDirIterator>

namespace warpdesk {
namespace {

QList<SourceFile> sourcesOf(const QString& lessonId)
{
    QList<SourceFile> sources = joinedHarness();
    sources << filesIn(lessonSourceFolder(lessonId), "lessons/" + lessonId + '/');
    // Lessons first: their files take longest, and are the likeliest to fail.
    std::ranges::sort(sources, std::greater(), &SourceFile::path);
    return sources;
}

QString fingerprint(const QList<SourceFile>& sources, const Profile& profile, const Machine& machine)
{
    QByteArray key;
    for (const SourceFile& source : sources)
        key += source.contents;
    // With the tools' versions, because an upgrade leaves their paths the same.
    const Toolkit* toolkit = machine.findToolkit(profile.nvcc);
    key += json::indented({{"app", WARPDESK_VERSION}, {"profile", json::write(profile)},
        {"toolkit", toolkit != nullptr ? json::write(*toolkit) : QJsonValue()},
        {"compilers", json::write(machine.hostCompilers)}});
    if (profile.isEmulated()) // it has no version of its own
        key += QFileInfo(emulatorCompiler()).lastModified().toUTC().toString(Qt::ISODateWithMs).toUtf8();
    return shortHash(key, 12);
}

// Whatever the Profile, the CPU series are optimised and the checker can see a NaN.
QStringList hostFlags(bool usesMsvc)
{
    if (!usesMsvc)
        return {"-O3", "-Xcompiler=-O3,-fno-fast-math,-fno-math-errno,-fopenmp"};
    return {"-O3",
        QString("-Xcompiler=/O2,/EHsc,/fp:precise,/openmp") + (platform::mayCompileForAvx2() ? ",/arch:AVX2" : "")};
}

// nvcc hands paths to a shell and splits them at commas, so it sees only plain relative ones.
Command commandInFolder(const QString& folder, const Profile& profile, const QStringList& arguments)
{
    Command command = compileCommand(profile, arguments);
    command.workingFolder = folder;
    keepTemporariesIn(".", command);
    return command;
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

QList<SourceFile> joinedHarness()
{
    QList<SourceFile> files = filesIn(":/kernels/harness", "harness/");
    for (const QString suffix : {".cu", ".cpp"}) {
        SourceFile all{"harness/all" + suffix, "// The harness's " + suffix.toUtf8() + " files, compiled as one.\n"};
        for (const SourceFile& file : std::as_const(files))
            if (file.path.endsWith(suffix))
                all.contents += "#include \"" + file.path.toUtf8() + "\"\n";
        files << all;
    }
    return files;
}

QStringList BuildPlan::commandLines() const
{
    QStringList lines{changeFolderLine(folder)};
    for (const Command& command : (compiles + QList{link}).mid(0, commandCount())) // which share one set-up script
        lines << (lines.size() == 1 ? command.shellLines() : QStringList{command.toShell()});
    return lines;
}

QString objectOf(const QString& source, const Profile& profile)
{
    return source + (profile.usesMsvc() ? ".obj" : ".o");
}

Command compileInFolder(const QString& folder, Profile resolved, const QString& source)
{
    QStringList arguments{"-I.", "-c", source, "-o", objectOf(source, resolved)};
    if (resolved.usesMsvc() && resolved.type == BuildType::Debug) // or the compiles would compete for one such file
        arguments.prepend("-Xcompiler=/Fd" + source + ".pdb");
    if (!source.endsWith(".cpp"))
        return commandInFolder(folder, resolved, arguments);
    if (resolved.isEmulated())
        resolved.type = BuildType::EmuRelease;
    resolved.estimates = false;
    return commandInFolder(folder, resolved, hostFlags(resolved.usesMsvc()) + arguments);
}

bool isCompiled(const QString& path)
{
    return path.endsWith(".cpp") || path.endsWith(".cu");
}

QStringList BuildPlan::addCompiles(const QStringList& paths, const Profile& resolved)
{
    QStringList objects;
    for (const QString& path : paths) {
        if (isCompiled(path)) {
            objects << objectOf(path, resolved);
            compiles << compileInFolder(folder, resolved, path);
        }
    }
    return objects;
}

void BuildPlan::addLink(
    const QString& name, const QStringList& objects, const Profile& resolved, const Machine& machine)
{
    const QString file = resolved.usesMsvc() ? name + ".exe" : name;
    program = folder + '/' + file;
    QStringList flags = runtimePathFlags(resolved, machine);
    if (!resolved.usesMsvc()) // whose objects name OpenMP's library themselves
        flags << "-Xcompiler=-fopenmp";
    link = commandInFolder(folder, resolved, flags << objects << "-o" << file);
}

BuildPlan planLessonBuild(const QString& lessonId, const Profile& resolved, const Machine& machine)
{
    const QList<SourceFile> sources = sourcesOf(lessonId);
    QStringList paths;
    for (const SourceFile& source : sources) // of the harness, only the two files that include the rest are compiled
        if (!source.path.startsWith("harness/") || source.path.startsWith("harness/all."))
            paths << source.path;
    BuildPlan plan;
    plan.folder = QString("%1/builds/%2-%3").arg(plainCacheFolder(), lessonId, fingerprint(sources, resolved, machine));
    plan.addLink(lessonId, plan.addCompiles(paths, resolved), resolved, machine);
    plan.sources = sources;
    return plan;
}

QString lessonSourceFolder(const QString& lessonId)
{
    return ":/kernels/lessons/" + lessonId;
}

} // namespace warpdesk
