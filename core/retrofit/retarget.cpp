#include "core/retrofit/retarget.h"

#include "core/retrofit/solution.h"
#include "core/retrofit/vcxproj.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace warpdesk {
namespace {

const auto anyCase = QRegularExpression::CaseInsensitiveOption;

bool isOnlyForWin32(const XmlElement& element)
{
    static const QRegularExpression asks(R"(\$\(Platform\)[^=!]*==\s*'?[^'=]*\bWin32\b)", anyCase);
    if (element.is(u"ProjectConfiguration"))
        return element.attribute("Include").endsWith("|Win32", Qt::CaseInsensitive);
    const QString condition = element.attribute("Condition");
    return !condition.isEmpty() && asks.match(condition).hasMatch() && !condition.contains("x64", Qt::CaseInsensitive);
}

ByteText forX64(ByteText text)
{
    struct Rewrite {
        ByteText word; // without which the pattern is not tried
        QRegularExpression pattern;
        ByteText replacement;
    };
    const auto ofValue = [](const char* name, const char* value, const char* replacement) {
        return Rewrite{name, QRegularExpression(QString(R"(<%1\b[^>]*>\s*\K(%2)(?=\s*<))").arg(name, value), anyCase),
            replacement};
    };
    static const QList<Rewrite> rewrites{
        // Or else a copy would count twice for the other platforms that its condition names.
        {"or ", QRegularExpression(R"re(\bCondition\s*=\s*"(?=[^"]*\sOr\s)([^"]*\bWin32\b[^"]*)")re", anyCase),
            R"(Condition="(\1) And '$(Platform)'=='x64'")"},
        {"Win32", QRegularExpression(R"((?<=['|])Win32(?=['"])|(?<===)Win32\b|(?<=<Platform>)Win32)", anyCase), "x64"},
        {"machine:x86", QRegularExpression(R"([/-]machine:\Kx86)", anyCase), "X64"},
        ofValue("TargetMachine", "MachineX86", "MachineX64"), ofValue("TargetEnvironment", "Win32", "X64"),
        ofValue("TargetMachinePlatform", "32", "64"),
        ofValue("DebugInformationFormat", "EditAndContinue", "ProgramDatabase"),
        ofValue("EnableEnhancedInstructionSet", "StreamingSIMDExtensions2?|NoExtensions", "NotSet"),
        ofValue("ImageHasSafeExceptionHandlers", "true", "false"),
        ofValue("IntDir", R"((?![^<]*\$\(Platform)[^<]*[\\/])", R"(\1x64\)")}; // the platforms must not share objects
    for (const Rewrite& rewrite : rewrites)
        if (text.contains(rewrite.word, Qt::CaseInsensitive))
            text.replace(rewrite.pattern, rewrite.replacement);
    return text;
}

// Also for its own property sheets, whose settings for Win32 would otherwise be lost.
void copyWin32Parts(Draft& draft, const QString& path, QStringList& done)
{
    if (done.contains(path) || !QFileInfo(path).isFile())
        return;
    done << path;
    const Vcxproj project(draft, path);
    const QStringList sheets = project.pathsIn(project.named(u"Import"), "Project");
    const bool knowsX64 = std::ranges::any_of(project.elements(),
        [](const XmlElement& element) { return element.attribute("Condition").contains("x64", Qt::CaseInsensitive); });
    qsizetype copiedUpTo = 0;
    for (const XmlElement& element : project.elements()) {
        if (element.whole.start >= copiedUpTo && isOnlyForWin32(element) && (!knowsX64 || done.size() == 1)) {
            project.insertCopy(element, forX64(project.file().text(element.whole)));
            copiedUpTo = element.whole.end;
        }
    }
    project.file().applySplices();
    for (const QString& sheet : sheets)
        if (!sheet.contains("$("))
            copyWin32Parts(draft, locateIgnoringCase(sheet), done);
}

bool isWin32Only(Draft& draft, const QString& path)
{
    const Vcxproj project(draft, path);
    return project.hasPlatform(u"Win32") && !project.hasPlatform(u"x64");
}

// 143 for v143, or 0 for a compiler that is not Microsoft's, or cannot be told.
int toolsetOf(const Vcxproj& project, const Evaluated& toolset)
{
    static const QRegularExpression numbered(R"(\Av(\d{2,3})(_xp)?\z)", anyCase);
    const bool isStudio2010 = toolset.value.isEmpty() && project.root().attribute("ToolsVersion") == "4.0";
    if (isStudio2010 || toolset.value.startsWith("Windows7"))
        return 100;
    return numbered.match(toolset.value).captured(1).toInt();
}

// That of this machine's Visual Studio, or else of the newest that most toolkits take.
int toolsetFor(const Draft& draft)
{
    const Profile& profile = draft.plan.profile;
    const HostCompiler* compiler = draft.request.machine.findCompiler(
        profile.hostCompiler.isEmpty() ? draft.tools.toolkit.defaultCompiler : profile.hostCompiler);
    if (compiler == nullptr || compiler->family != HostCompiler::Family::Msvc)
        return draft.tools.release() < QVersionNumber(12, 4) ? 142 : 143;
    if (compiler->generation() >= 1950)
        return 145;
    return compiler->generation() >= 1930 ? 143 : 142;
}

// A newer Visual Studio does not bring the old Windows SDK. "10.0" is whichever it has.
void unpinSdk(const Vcxproj& project, Platforms platforms)
{
    const QList<const XmlElement*> pins = project.named(u"WindowsTargetPlatformVersion");
    if (pins.isEmpty() || pins.last()->text.trimmed() == "10.0" || pins.last()->text.contains('$'))
        return;
    if (platforms == Platforms::All)
        project.setText(*pins.last(), "10.0");
    else
        project.insertAfter(*pins.last(),
            R"(<WindowsTargetPlatformVersion Condition="'$(Platform)'=='x64'">10.0</WindowsTargetPlatformVersion>)");
}

void raiseToolsetAlone(Draft& draft, const QString& path, Platforms platforms)
{
    const Vcxproj project(draft, path);
    const XmlElement* toolsetImport = project.importOf(u"Microsoft.Cpp.props");
    const int oldest = draft.tools.release().majorVersion() >= 13 ? 142 : 141;
    const QString wanted = 'v' + QString::number(toolsetFor(draft));
    const QString setting = "<PlatformToolset>" + wanted + "</PlatformToolset>";
    bool isRaised = false;
    for (const Configuration& configuration : project.configurations()) {
        const Evaluated toolset = project.evaluate(configuration, {}, u"PlatformToolset");
        const int number = toolsetOf(project, toolset);
        const bool isWanted = platforms == Platforms::All || configuration.isFor(u"x64");
        if (isWanted && number >= 145 && draft.tools.release() < QVersionNumber(13, 2))
            draft.note(FindingId::StudioNeedsNewerCuda, {"2026", "13.2", draft.tools.release().toString()});
        if (!isWanted || number == 0 || number >= oldest || toolsetImport == nullptr)
            continue;
        if (toolset.element != nullptr
            && (platforms == Platforms::All || applies(*toolset.element, {configuration.name, "Win32"}) == false))
            project.setText(*toolset.element, ByteText::encode(wanted));
        else
            project.insertBefore(*toolsetImport,
                xmlBlock("PropertyGroup", configuration.condition() + " Label=\"Configuration\"", setting));
        draft.note(FindingId::ToolsetRaised, {'v' + QString::number(number), draft.tools.release().toString(), wanted});
        isRaised = true;
    }
    if (isRaised)
        unpinSdk(project, platforms);
    project.file().applySplices();
}

// It first, then all that it refers to.
QStringList withReferences(Draft& draft, QStringList projects)
{
    for (qsizetype index = 0; index < projects.size(); ++index) {
        const Vcxproj project(draft, projects[index]);
        for (const QString& named : project.pathsIn(project.items(u"ProjectReference")))
            if (const QString path = locateIgnoringCase(named);
                path.endsWith(".vcxproj", Qt::CaseInsensitive) && QFile::exists(path) && !projects.contains(path))
                projects << path;
    }
    return projects;
}

} // namespace

void addX64(Draft& draft, const QString& project)
{
    if (!isWin32Only(draft, project))
        return;
    const QStringList solutions = solutionsOf(draft, project);
    QStringList converted{project};
    for (const QString& solution : solutions)
        converted << projectsIn(draft, solution);
    converted.removeDuplicates();
    converted = withReferences(draft, converted);
    converted.removeIf([&](const QString& path) { return !isWin32Only(draft, path); });
    QStringList names;
    for (const QString& path : std::as_const(converted)) {
        QStringList done;
        copyWin32Parts(draft, path, done);
        raiseToolsetAlone(draft, path, Platforms::X64);
        names << QFileInfo(path).completeBaseName();
    }
    for (const QString& solution : solutions)
        addX64ToSolution(draft, solution, converted);
    draft.note(FindingId::X64Added, {names.join(", ")});
}

// Libraries from before Visual Studio 2015 do not link with later code, so they move too.
void raiseToolset(Draft& draft, const QString& project, Platforms platforms)
{
    for (const QString& path : withReferences(draft, {project}))
        raiseToolsetAlone(draft, path, platforms);
}

} // namespace warpdesk
