#include "core/retrofit/draft.h"

#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/retrofit/retrofitter.h"

#include <QDir>
#include <QRegularExpression>

namespace warpdesk {

Draft::Draft(const ChangeRequest& asked)
    : request(asked)
    , tools(chooseTools(asked.profiles, ProgramKind::Program, asked.machine))
    , plan{asked.action, projectFolderOf(asked.project)}
{
    requireAcceptedTargets(tools);
    plan.project.path = plan.folder;
    plan.profile = tools.resolved.gpu;
    plan.build = {{}, {}, asked.variables, true};
}

void Draft::locateProject()
{
    const QFileInfo place(request.project);
    QList<BuildSystem> systems = systemsOf(request.project);
    if (systems.isEmpty() && place.isFile() && QDir::match({"*makefile*", "*.mk", "*.make"}, place.fileName()))
        systems << BuildSystem::Make;
    const QStringList ancient
        = place.isDir() ? QDir(plan.folder).entryList({"*.vcproj"}) : QStringList(place.fileName());
    if (systems.isEmpty() && QDir::match("*.vcproj", ancient.value(0)))
        throw Refusal{makeFinding(FindingId::VcprojTooOld, {ancient.first()})};
    if (systems.isEmpty() && (place.isFile() || request.action == Action::AddCuda))
        throw InputError((place.isDir()
                ? Tr::tr(
                    "%1 has no CMakeLists.txt, Makefile, .pro file or Visual Studio project. Name the folder that has.")
                : Tr::tr(
                    "%1 is not a CMakeLists.txt, a Makefile, a .pro file, or a Visual Studio project or solution."))
                             .arg(request.project));
    if (systems.isEmpty())
        return;

    const BuildSystem system = systems.first();
    const QString name = place.isDir() ? backendOf(system).mainBuildFile(plan.folder) : place.fileName();
    buildFile = name.isEmpty() ? QString() : plan.folder + '/' + name;
    if (const auto refine = retrofitterOf(system).refineBuildFile)
        refine(*this);
    if (!QFile::exists(buildFile))
        throw InputError(
            Tr::tr("The build file in %1 is missing, or its name has the wrong letter case.").arg(plan.folder));
    plan.folder = QFileInfo(buildFile).path();
    plan.project = {plan.folder, system};
    plan.build.buildFile = QFileInfo(buildFile).fileName();
    for (const BuildSystem other : request.action == Action::AddCuda ? systems.mid(1) : QList<BuildSystem>())
        if (const QString rival = backendOf(other).mainBuildFile(plan.folder);
            !rival.isEmpty() && !isGenerated(file(plan.folder + '/' + rival)))
            note(FindingId::OtherBuildSystem, {plan.build.buildFile, rival});
}

TextFile& Draft::file(const QString& path)
{
    const QString clean = QDir::cleanPath(path);
    return m_files.try_emplace(clean, clean).first->second;
}

void Draft::release(const QString& path)
{
    if (!file(path).isChanged())
        m_files.erase(QDir::cleanPath(path));
}

void Draft::create(const QString& path, const QString& contents)
{
    if (TextFile& made = file(path); !made.existed() && made.text().isEmpty()) {
        made.insert(0, file(buildFile).encode(contents));
        made.applySplices();
    }
}

bool Draft::isChanged() const
{
    return std::ranges::any_of(m_files, [](const auto& entry) { return entry.second.isChanged(); });
}

void Draft::widenFolderTo(const QString& folder)
{
    const QStringList above = upwardFrom(folder);
    for (const QString& wider : upwardFrom(plan.folder)) {
        if (above.contains(wider)) {
            plan.folder = wider;
            return;
        }
    }
    throw InputError(Tr::tr("%1 is on another drive than the project.").arg(folder));
}

void Draft::note(const FindingId& findingId, const QStringList& arguments)
{
    if (const Finding finding = makeFinding(findingId, arguments); !plan.findings.contains(finding))
        plan.findings << finding;
}

QString Draft::relativePath(const QString& path) const
{
    return QDir(plan.project.path).relativeFilePath(path);
}

ChangePlan Draft::finished()
{
    std::erase_if(m_files, [](const auto& entry) { return !entry.second.isChanged(); });
    for (const auto& [path, text] : m_files)
        widenFolderTo(QFileInfo(path).path());
    for (const auto& [path, text] : m_files)
        plan.changes << text.change(plan.folder);
    // New files first, so that no build file ever names one that is not there yet.
    std::ranges::stable_sort(plan.changes, {}, [](const FileChange& change) { return change.before.has_value(); });
    if (tools.toolkit.nvcc.isEmpty() && !plan.changes.isEmpty())
        note(FindingId::PlannedWithoutToolkit);
    std::ranges::stable_sort(plan.findings, std::greater(), &Finding::severity);
    return plan;
}

ChangePlan Draft::refused(const Refusal& refusal)
{
    plan.findings = {refusal.reason};
    plan.byHand = refusal.byHand;
    plan.example.reset();
    return plan;
}

bool isGenerated(const TextFile& file)
{
    static const QRegularExpression mark(
        R"(^#.*(CMAKE generated file|generated by (qmake|automake|configure)|autogenerated by premake|Automatically-generated file))",
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    return file.text({file.start(), 600}).contains(mark);
}

} // namespace warpdesk
