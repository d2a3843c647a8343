#include "core/retrofit/solution.h"

#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/retrofit/vcxproj.h"

#include <QDir>
#include <QRegularExpression>

namespace warpdesk {
namespace {

constexpr qsizetype levelsSearched = 3;
const auto lineByLine = QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption;

struct Member {
    QString guid; // in upper case; an .slnx has none
    QString path;
};

bool isXml(const QString& solution)
{
    return solution.endsWith(".slnx", Qt::CaseInsensitive);
}

bool isCpp(const QString& path)
{
    return path.endsWith(".vcxproj", Qt::CaseInsensitive);
}

QString memberPath(const QString& solution, const QString& written)
{
    return locateIgnoringCase(QDir::cleanPath(QFileInfo(solution).dir().filePath(QString(written).replace('\\', '/'))));
}

QList<Member> membersOf(TextFile& file)
{
    static const QRegularExpression entry(
        R"re(^\s*Project\s*\("[^"]*"\)\s*=\s*"[^"]*"\s*,\s*"([^"]*)"\s*,\s*"([^"]*)")re", lineByLine);
    QList<Member> members;
    if (isXml(file.path())) {
        const XmlFile xml(file);
        if (!xml.root().is(u"Solution"))
            throw InputError(Tr::tr("%1 is not a solution: its root is <%2>.").arg(file.path(), xml.root().name));
        for (const XmlElement* project : xml.named(u"Project"))
            members.append({{}, memberPath(file.path(), project->attribute("Path"))});
    }
    for (const auto& match : file.text().matches(entry))
        members.append({match.decoded(2).toUpper(), memberPath(file.path(), match.decoded(1))});
    return members;
}

QStringList filesIn(const QString& folder, const QStringList& patterns)
{
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList(patterns, QDir::Files))
        paths << file.filePath();
    return paths;
}

void addX64ToXml(TextFile& file, const QStringList& converted)
{
    const XmlFile xml(file);
    const QString platform = "<Platform Name=\"x64\" />";
    const XmlElement* list = xml.root().childrenNamed(u"Configurations").value(0);
    const auto isX64 = [](const XmlElement* each) { return each->attribute("Name").toLower() == "x64"; };
    const QString implied = "<Platform Name=\"Any CPU\" />\n"; // which naming another would take away
    if (list == nullptr)
        xml.insertBefore(*xml.root().children.first(), xmlBlock("Configurations", {}, implied + platform));
    else if (const auto platforms = list->childrenNamed(u"Platform"); std::ranges::none_of(platforms, isX64))
        xml.append(*list, platforms.isEmpty() ? implied + platform : platform);
    for (const XmlElement* project : xml.named(u"Project")) // the last rule wins
        if (!project->childrenNamed(u"Platform").isEmpty()
            && converted.contains(memberPath(file.path(), project->attribute("Path"))))
            xml.append(*project, R"(<Platform Solution="*|x64" Project="x64" />)");
    file.applySplices();
}

// What a line of a .sln file sets, in lower case.
QByteArray solutionKey(const ByteText& line)
{
    return line.bytes().split('=').first().trimmed().toLower();
}

// Each line for Win32 gains a twin for x64, unless it has one.
void addX64ToText(Draft& draft, TextFile& file, const QStringList& converted)
{
    static const QRegularExpression ofSolution(
        R"(^([ \t]*)([^{=|\r\n\s][^=|\r\n]*)\|(?:Win32|x86)[ \t]*=[^\r\n]*)", lineByLine);
    static const QRegularExpression ofProject(
        R"(^([ \t]*)(\{[\w-]+\})\.([^=|\r\n]+)\|(Win32|x86|x64)\.(ActiveCfg|Build\.0)[ \t]*=[ \t]*([^|\r\n]+)\|([^\r\n]*\S))",
        lineByLine);
    QSet<QByteArray> written;
    for (const Span line : file.text().lines())
        written << solutionKey(file.text(line));
    QSet<QByteArray> known = written;
    const auto isNew = [&](const ByteText& key) {
        const qsizetype before = known.size();
        known << solutionKey(key);
        return known.size() > before;
    };
    for (const auto& match : file.text().matches(ofSolution))
        if (const ByteText name = match.text(2) + "|x64"; isNew(name))
            file.insert(match.span().end, file.encode("\n") + match.text(1) + name + " = " + name);

    const QList<Member> members = membersOf(file);
    const QStringList projects = projectsIn(draft, file.path());
    for (const auto& match : file.text().matches(ofProject)) {
        const auto member = std::ranges::find(members, match.decoded(2).toUpper(), &Member::guid);
        const QString path = member == members.end() ? QString() : member->path;
        const ByteText stem = match.text(2) + "." + match.text(3) + "|x64.";
        // If the user has set up x64 for a project, whether it is built there stays their choice.
        const bool isOpen = converted.contains(path) || !written.contains(solutionKey(stem + "ActiveCfg"));
        if (match.decoded(4).toLower() == "x64" && converted.contains(path)) {
            file.replace(match.span(7), "x64");
        } else if (isOpen && isNew(stem + match.text(5))) {
            const bool hasX64 = projects.contains(path) && Vcxproj(draft, path).hasPlatform(u"x64");
            file.insert(match.span().end,
                file.encode("\n") + match.text(1) + stem + match.text(5) + " = " + match.text(6) + "|"
                    + (hasX64 ? "x64" : match.text(7)));
        }
    }
    file.applySplices();
}

} // namespace

QStringList projectsIn(Draft& draft, const QString& solution)
{
    QStringList paths;
    for (const Member& member : membersOf(draft.file(solution)))
        if (isCpp(member.path) && QFileInfo(member.path).isFile())
            paths << member.path;
    return paths;
}

QStringList visualStudioProjects(Draft& draft)
{
    const QString& folder = draft.plan.project.path;
    QStringList projects;
    for (const QString& path : QFileInfo(draft.request.project).isDir()
            ? filesIn(folder, visualStudioBackend().traits.buildFiles)
            : QStringList{draft.buildFile})
        projects << (isCpp(path) ? QStringList{path} : projectsIn(draft, path));
    projects.removeDuplicates();
    if (!projects.isEmpty())
        return projects;
    for (const Member& member : membersOf(draft.file(draft.buildFile)))
        if (member.path.endsWith(".vcproj", Qt::CaseInsensitive))
            throw Refusal{makeFinding(FindingId::VcprojTooOld, {QFileInfo(member.path).fileName()})};
    throw InputError(Tr::tr("%1 names no .vcxproj file that is there.").arg(draft.buildFile));
}

QStringList filesOfVisualStudio(Draft& draft)
{
    QStringList paths;
    for (const QString& path : visualStudioProjects(draft)) {
        const Vcxproj project(draft, path);
        paths << path << project.pathsIn(project.named(u"Import"), "Project");
        for (const QStringView type : {u"CudaCompile", u"ClCompile", u"ClInclude", u"CustomBuild", u"None"})
            paths << project.pathsIn(project.items(type));
    }
    paths.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    return paths;
}

QStringList solutionsOf(Draft& draft, const QString& project)
{
    QStringList folders = upwardFrom(QFileInfo(project).path()).mid(0, levelsSearched) << draft.plan.project.path;
    folders.removeDuplicates();
    QStringList solutions;
    for (const QString& folder : std::as_const(folders))
        solutions << filesIn(folder, {"*.sln", "*.slnx"});
    solutions.removeIf([&](const QString& solution) {
        return !draft.file(solution).text().contains(
                   ByteText::encode(QFileInfo(project).fileName()), Qt::CaseInsensitive)
            || !projectsIn(draft, solution).contains(project);
    });
    return solutions;
}

void addX64ToSolution(Draft& draft, const QString& solution, const QStringList& converted)
{
    if (isXml(solution))
        addX64ToXml(draft.file(solution), converted);
    else
        addX64ToText(draft, draft.file(solution), converted);
}

} // namespace warpdesk
