#include "core/findings/catalogue.h"
#include "core/retrofit/add_cuda.h"
#include "core/retrofit/retarget.h"
#include "core/retrofit/solution.h"
#include "core/retrofit/upgrade.h"
#include "core/retrofit/vcxproj.h"

#include <QDir>
#include <QRegularExpression>

namespace warpdesk {
namespace {

QString valueLine(const QString& name, const QString& value)
{
    return QString("<%1>%2</%1>\n").arg(name, value);
}

bool importsCuda(const Vcxproj& project)
{
    static const QRegularExpression customisation(
        R"(\bCUDA [^\\/]*\.props\s*\z)", QRegularExpression::CaseInsensitiveOption);
    return std::ranges::any_of(project.named(u"Import"),
        [](const XmlElement* element) { return customisation.match(element->attribute("Project")).hasMatch(); });
}

// In the group that Visual Studio keeps for build customisations, if it follows `anchor` and always counts.
void importAfter(const Vcxproj& project, const XmlElement& anchor, const QString& label, const QString& file)
{
    const QString line = R"(<Import Project="$(VCTargetsPath)\BuildCustomizations\)" + file + "\" />";
    for (const XmlElement* group : project.root().childrenNamed(u"ImportGroup")) {
        if (group->attribute("Label") == label && group->attribute("Condition").isEmpty()
            && group->whole.start > anchor.whole.start) {
            project.append(*group, line);
            return;
        }
    }
    project.insertAfter(anchor, xmlBlock("ImportGroup", "Label=\"" + label + '"', line));
}

// As nvcc's property spells it. Empty if it cannot be told, which leaves nvcc to follow the C++ compiler.
QString runtimeOf(const Vcxproj& project, const Configuration& configuration, const Evaluated& debugLibraries)
{
    const Evaluated library = project.evaluate(configuration, u"ClCompile", u"RuntimeLibrary");
    const QString name = library.value.toLower();
    if (!library.isCertain || (name.isEmpty() && !debugLibraries.isCertain))
        return {};
    if (!name.isEmpty())
        return QString(name.endsWith("dll") ? "MD" : "MT") + (name.contains("debug") ? "d" : "");
    const bool isStatic = project.evaluate(configuration, {}, u"UseOfMfc").value.toLower() == "static";
    return QString(isStatic ? "MT" : "MD") + (debugLibraries.value.toLower() == "true" ? "d" : "");
}

QString settingsFor(const Vcxproj& project, const Configuration& configuration, const CudaAddition& addition)
{
    const Evaluated debugLibraries = project.evaluate(configuration, {}, u"UseDebugLibraries");
    const bool isDebug = debugLibraries.value.isEmpty() ? configuration.name.contains("debug", Qt::CaseInsensitive)
                                                        : debugLibraries.value.toLower() == "true";
    QString compile = addition.filled("cuda-compile.xml").replace(QRegularExpression(" {2,}"), " ")
        + valueLine("GPUDebugInfo", isDebug ? "true" : "false");
    if (isDebug)
        compile += valueLine("HostDebugInfo", "true");
    if (const QString runtime = runtimeOf(project, configuration, debugLibraries); !runtime.isEmpty())
        compile += valueLine("Runtime", runtime);
    // A static library takes the runtime into itself, so that its users need no change.
    const bool isArchive = project.evaluate(configuration, {}, u"ConfigurationType").value.toLower() == "staticlibrary";
    return xmlBlock("ItemDefinitionGroup", configuration.condition(),
        xmlBlock("CudaCompile", {}, compile) + xmlBlock(isArchive ? "Lib" : "Link", {}, addition.filled("link.xml")));
}

// In groups of their own after all others, where nothing that the project sets can undo them.
void turnOnCuda(const Vcxproj& project, const Draft& draft, const CudaAddition& addition)
{
    const XmlElement& targets = *project.importOf(u"Microsoft.Cpp.targets");
    if (!importsCuda(project)) {
        const QString name = "CUDA " + draft.tools.release().toString();
        importAfter(project, *project.importOf(u"Microsoft.Cpp.props"), "ExtensionSettings", name + ".props");
        importAfter(project, targets, "ExtensionTargets", name + ".targets");
    }
    if (project.hasCuda() || !project.named(u"CodeGeneration").isEmpty())
        return;
    const XmlElement* last = nullptr;
    for (const XmlElement* element : project.root().children)
        if (element->is(u"ItemDefinitionGroup")
            || (element->whole.start < targets.whole.start && !element->is(u"ItemGroup")))
            last = element;
    if (last == nullptr) // Microsoft.Cpp.props is imported among the items
        addition.refuse(makeFinding(FindingId::VcxprojNotStandard, {draft.relativePath(project.file().path())}));
    QString groups;
    for (const Configuration& configuration : project.configurations())
        if (configuration.isFor(u"x64"))
            groups += settingsFor(project, configuration, addition);
    project.insertAfter(*last, groups);
}

struct Item {
    QString type;
    QString path;
};

QString itemLines(const Vcxproj& project, const Item& item, const QString& metadata)
{
    const QString name = QFileInfo(project.file().path()).dir().relativeFilePath(item.path).replace('/', '\\');
    const QString include = "Include=\"" + escapedForMsbuild(name) + '"';
    return metadata.isEmpty() ? '<' + item.type + ' ' + include + " />\n" : xmlBlock(item.type, include, metadata);
}

// Those that it lacks. One that is listed as something else, which is the usual mistake, loses that entry.
QList<Item> takeOverItems(const Vcxproj& project, const QList<Item>& wanted)
{
    QList<Item> missing;
    for (const Item& item : wanted) {
        const auto listed = [&](QStringView type) {
            QList<const XmlElement*> found = project.items(type);
            const QString name = QFileInfo(item.path).suffix();
            found.removeIf([&](const XmlElement* element) {
                return !element->attribute("Include").endsWith(name, Qt::CaseInsensitive)
                    || !project.pathsIn({element}).contains(item.path, Qt::CaseInsensitive);
            });
            return found;
        };
        if (listed(item.type).isEmpty() && listed(u"CustomBuild").isEmpty())
            missing << item;
        for (const XmlElement* element : listed(u"None") + listed(u"ClCompile") + listed(u"Text"))
            project.remove(*element);
    }
    return missing;
}

void listItems(const Vcxproj& project, const QList<Item>& items)
{
    QString exclusions;
    for (const Configuration& configuration : project.configurations())
        if (!configuration.isFor(u"x64"))
            exclusions += "<ExcludedFromBuild " + configuration.condition() + ">true</ExcludedFromBuild>\n";
    QString groups;
    for (const Item& item : takeOverItems(project, items))
        groups += itemLines(project, item, item.type == "CudaCompile" ? exclusions : QString());
    if (!groups.isEmpty())
        project.insertBefore(*project.importOf(u"Microsoft.Cpp.targets"), xmlBlock("ItemGroup", {}, groups));
}

// Filters have names in the user's language, so it goes by their extensions, or by where the like files are.
QString filterFor(const Vcxproj& filters, const Item& item)
{
    const bool isSource = item.type == "CudaCompile";
    for (const QString& suffix : isSource ? QStringList{"cu", "cpp"} : QStringList{"h"})
        for (const XmlElement* extensions : filters.named(u"Extensions"))
            if (extensions->text.split(';').contains(suffix, Qt::CaseInsensitive))
                return extensions->parent->attribute("Include");
    for (const XmlElement* like : filters.items(isSource ? u"ClCompile" : u"ClInclude"))
        for (const XmlElement* filter : like->childrenNamed(u"Filter"))
            return filter->text;
    return {};
}

void listInFilters(const Vcxproj& filters, const QList<Item>& items)
{
    QString lines;
    for (const Item& item : takeOverItems(filters, items)) {
        const QString filter = filterFor(filters, item).toHtmlEscaped();
        const bool isLegible = !filter.isEmpty() && !filter.contains(QChar::ReplacementCharacter);
        lines += itemLines(filters, item, isLegible ? valueLine("Filter", filter) : QString());
    }
    if (!lines.isEmpty())
        filters.append(filters.root(), xmlBlock("ItemGroup", {}, lines));
    filters.file().applySplices();
}

void requireEditable(const Vcxproj& project, const Draft& draft, const CudaAddition& addition)
{
    const XmlElement* props = project.importOf(u"Microsoft.Cpp.props");
    const XmlElement* targets = project.importOf(u"Microsoft.Cpp.targets");
    if (props == nullptr || targets == nullptr || props->whole.start >= targets->whole.start
        || project.configurations().isEmpty())
        addition.refuse(makeFinding(FindingId::VcxprojNotStandard, {draft.relativePath(project.file().path())}));
    if (!project.hasPlatform(u"x64") && !project.hasPlatform(u"Win32"))
        addition.refuse(makeFinding(FindingId::VcxprojHasNoX64, {draft.plan.target}));
    const QString type = project.evaluate(project.configurations().first(), {}, u"ConfigurationType").value;
    if (QStringList{"Makefile", "Utility"}.contains(type, Qt::CaseInsensitive))
        addition.refuse(makeFinding(FindingId::VcxprojCompilesNothing, {draft.plan.target, type}));
}

} // namespace

void addToVisualStudio(Draft& draft, CudaAddition& addition)
{
    const QStringList projects = visualStudioProjects(draft);
    QStringList names;
    for (const QString& each : projects)
        names << QFileInfo(each).completeBaseName();
    const QString path = projects.value(addition.chooseTarget(addition.disambiguated(names, projects)));
    {
        const Vcxproj project(draft, path);
        requireEditable(project, draft, addition);
        addition.placeIn(QFileInfo(path).path(), [&] { return project.hasCuda(); });
        addition.writeExample(project.pathsIn(project.items(u"ClCompile")), false);
    }
    if (addition.hasNothingToAdd())
        return;
    for (const QString& solution : solutionsOf(draft, path)) // so that undo works from there too
        draft.widenFolderTo(QFileInfo(solution).path());
    if (!Vcxproj(draft, path).hasCuda()) { // settings that were never used may have gone stale unnoticed
        const QList<BuildFile> own{{draft.file(path), Dialect::Msbuild, draft.tools.release()}};
        upgradeToolkitVersion(draft, own);
        upgradeArchitectures(draft, own);
    }
    addX64(draft, path);
    raiseToolset(draft, path, Platforms::X64);

    QList<Item> items;
    for (const QString& source : std::as_const(addition.sources))
        items.append({"CudaCompile", source});
    if (draft.plan.example)
        items.append({"ClInclude", addition.sources.first().chopped(2) + 'h'});
    const Vcxproj project(draft, path);
    turnOnCuda(project, draft, addition);
    listItems(project, items);
    if (project.hasPlatform(u"Win32") && !draft.plan.has(FindingId::X64Added))
        draft.note(FindingId::Win32HasNoCuda);
    project.file().applySplices();
    if (const QString filters = locateIgnoringCase(path + ".filters"); QFile::exists(filters))
        listInFilters(Vcxproj(draft, filters), items);
}

} // namespace warpdesk
