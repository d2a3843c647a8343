#include "core/work/nvcc_opinion.h"

#include "core/base/files.h"
#include "core/base/short_hash.h"
#include "core/build/build_folder.h"
#include "core/build/scratch.h"
#include "core/doctor/diagnose.h"
#include "core/findings/catalogue.h"
#include "core/machine/compiler_command.h"
#include "core/profile/libraries.h"
#include "core/project/project_build.h"
#include "core/project/project_tools.h"

namespace warpdesk {
namespace {

// Unless the user has named architectures, the code may use all that the emulated device has.
Profile profileToAskWith(const Project& project, const Profile& asked, const Machine& machine)
{
    Profile profile = chooseTools({asked}, project.kind(), machine).resolved.gpu;
    const Toolkit* toolkit = machine.findToolkit(profile.nvcc);
    if (toolkit == nullptr)
        return profile;
    if (asked.targets.isEmpty()) {
        Gpu emulated;
        emulated.capability = emulatedCapability;
        profile.targets = detectedTargets(*toolkit, {emulated});
    }
    // The emulator has these without being asked, and whether they are linked says nothing of the code.
    if (!project.system)
        for (const CudaLibrary library : {CudaLibrary::Cublas, CudaLibrary::Curand})
            if (!profile.libraries.contains(library)
                && QFile::exists(libraryFile(library, *toolkit, profile.usesMsvc())))
                profile.libraries << library;
    return profile;
}

QString answerPath(const Project& project, const SourceState& sources, const Profile& profile, const Toolkit& toolkit)
{
    QByteArray key = json::compact({{"profile", json::write(profile)}, {"toolkit", json::write(toolkit)}});
    for (auto source = sources.begin(); source != sources.end(); ++source)
        key += (source.key() + source.value()).toUtf8();
    return cacheFolder() + "/nvcc-answers/" + shortHash(key + project.path.toUtf8(), 24) + "/errors";
}

// What nvcc says of the first .cu file in a folder that it refuses. It is far quicker than a project's own build, but
// knows nothing of what the user added to the build files.
std::optional<QString> firstRefusalIn(const QString& folder, const Profile& profile)
{
    const QTemporaryDir scratch(scratchTemplate());
    for (const QString& file : QDir(folder).entryList({"*.cu"}, QDir::Files)) {
        // --cuda stops before the host compiler, whose errors the emulator's own build reports.
        Command command = compileCommand(profile, {"-I.", "--cuda", "./" + file, "-o", scratch.filePath("host.ii")});
        command.workingFolder = folder;
        keepTemporariesIn(scratch.path(), command);
        if (const CommandOutput output = runToEnd(command, std::chrono::minutes(15)); !output.result.succeeded())
            return output.text;
    }
    return std::nullopt;
}

// The first error, if it is about the user's code. A toolkit that does not suit the system fails in its own headers.
std::optional<Diagnostic> errorInOwnCode(const QString& output, const Project& project, const SourceState& sources)
{
    const QList<Diagnostic> diagnostics = parseDiagnostics(output);
    const auto first = std::ranges::find(diagnostics, Severity::Blocker, &Diagnostic::severity);
    if (first == diagnostics.end())
        return std::nullopt;
    const bool isOwn = first->file.isEmpty()
        ? output.contains("ptxas error") || output.contains("Unresolved extern")
        : sources.contains(project.locate(first->file)) && !first->file.endsWith(".txt");
    if (isOwn)
        return *first;
    // Thrust and CUB fail in their own headers if they are given a function that only the host can call.
    static const QRegularExpression ofLibrary(R"([/\\](thrust|cub)[/\\])");
    return first->file.contains(ofLibrary) && first->message.contains("__host__ function") ? std::optional(*first)
                                                                                           : std::nullopt;
}

NvccOpinion rejection(const Diagnostic& error, const QString& output, const Profile& profile)
{
    const QString place = error.line > 0 ? error.file + ':' + QString::number(error.line) + ": " : QString();
    QList<Finding> causes = diagnoseBuild(profile.nvcc, {ProcessResult::Ending::Exited, 1}, output);
    causes.removeIf([](const Finding& finding) { return finding.id == FindingId::BuildFailed; });
    return {causes << makeFinding(FindingId::NvccRejects, {}, place + error.message), output};
}

void keepAnswer(const QString& path, const QString& errors)
{
    const QString folder = QFileInfo(path).path();
    try {
        dropOldBuilds(QFileInfo(folder).path());
        makeFolder(folder);
        writeFile(path, errors.toUtf8());
    } catch (const InputError&) { // it will be asked again
    }
}

} // namespace

NvccOpinion askNvccOfCopy(const QString& copy, const Project& project, const SourceState& sources, const Profile& asked,
    const Machine& machine)
{
    const Profile profile = profileToAskWith(project, asked, machine);
    const QString errors
        = machine.findToolkit(profile.nvcc) != nullptr ? firstRefusalIn(copy, profile).value_or(QString()) : QString();
    const std::optional<Diagnostic> error = errorInOwnCode(errors, project, sources);
    return error ? rejection(*error, errors, profile) : NvccOpinion();
}

NvccOpinion askNvcc(const Project& project, const SourceState& sources, const Profile& asked, const Machine& machine)
{
    const Profile profile = profileToAskWith(project, asked, machine);
    const Toolkit* toolkit = machine.findToolkit(profile.nvcc);
    if (toolkit == nullptr)
        return {};
    const QString path = answerPath(project, sources, profile, *toolkit);
    QString errors;
    if (QFile kept(path); kept.open(QIODevice::ReadOnly)) {
        errors = QString::fromUtf8(kept.readAll());
    } else if (!project.system || firstRefusalIn(project.path, profile)) {
        ProjectBuildJob job(project, profile, machine);
        job.wait();
        const Build& build = job.result();
        if (build.program.isEmpty() && !errorInOwnCode(build.output, project, sources))
            return {{makeFinding(FindingId::NvccNotAsked, {}, adviceFor(build.findings.value(0)).seen)}, {}};
        errors = build.program.isEmpty() ? build.output : QString();
    }
    if (sourceStateOf(project) == sources)
        keepAnswer(path, errors);
    const std::optional<Diagnostic> error = errorInOwnCode(errors, project, sources);
    return error ? rejection(*error, errors, profile) : NvccOpinion();
}

} // namespace warpdesk
