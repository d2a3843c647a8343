#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/project/cmake_file_api.h"
#include "core/retrofit/add_cuda.h"
#include "core/retrofit/cmake_script.h"
#include "core/retrofit/scratch_copy.h"

#include <QRegularExpression>

namespace warpdesk {
namespace {

const QVersionNumber oldestCmake{3, 19}; // for cmake_language(DEFER)

struct CmakeTarget {
    QString name;
    bool isProgram = false;
    bool linksAsC = false;
    bool compilesCuda = false;
    bool hasCuda = false;
    QStringList sources = {};
    QStringList skippedCuda = {}; // listed, but never compiled, since CUDA is off
};

QList<CmakeCommand> hooksIn(const TextFile& top, const QString& idPattern)
{
    const QRegularExpression hook(R"(\A\s*"?)" + idPattern + R"(/enable\.cmake"?\s*\z)");
    QList<CmakeCommand> hooks = commandsNamed(top, {"include"});
    hooks.removeIf([&](const CmakeCommand& command) { return !top.text(command.arguments).contains(hook); });
    return hooks;
}

CmakeTarget readTarget(const QJsonObject& described, const ScratchCopy& copy)
{
    CmakeTarget target{
        described["name"].toString(), described["type"] == "EXECUTABLE", described["link"]["language"] == "C"};
    for (const auto& group : described["compileGroups"].toArray())
        target.compilesCuda |= group.toObject().value("language") == "CUDA";
    target.hasCuda = target.compilesCuda;
    for (const auto& entry : described["sources"].toArray()) {
        const QJsonObject source = entry.toObject();
        const QString path = copy.asOriginal(QDir(copy.folder()).filePath(source["path"].toString()));
        target.hasCuda |= path.endsWith(".cu.o") || path.endsWith(".cu.obj"); // FindCUDA's
        (path.endsWith(".cu") && !source.contains("compileGroupIndex") ? target.skippedCuda : target.sources) << path;
    }
    return target;
}

// Programs first.
QList<CmakeTarget> readTargets(const QString& buildFolder, const ScratchCopy& copy)
{
    const QStringList linked{"EXECUTABLE", "STATIC_LIBRARY", "SHARED_LIBRARY", "MODULE_LIBRARY"};
    QList<CmakeTarget> targets;
    for (const QJsonObject& described : codeModelTargets(buildFolder))
        if (linked.contains(described["type"].toString()))
            targets << readTarget(described, copy);
    std::ranges::stable_sort(targets, std::greater(), &CmakeTarget::isProgram);
    return targets;
}

QList<CmakeTarget> askCmake(Draft& draft, const CudaAddition& addition)
{
    const std::optional<Cmake>& cmake = draft.request.machine.cmake;
    if (!cmake || cmake->version < oldestCmake)
        addition.refuse(makeFinding(FindingId::CmakeNeeded, {oldestCmake.toString()}));

    const ScratchCopy copy(draft.plan.project.path);
    // Without what was added before, which would need a toolkit.
    TextFile top(draft.buildFile);
    for (const CmakeCommand& hook : hooksIn(top, R"(\w*cuda\d*)"))
        top.replace(hook.arguments, "NoSuchFile OPTIONAL");
    top.applySplices();
    writeFile(copy.copyOf(draft.buildFile), top.bytes());

    const QString build = copy.scratchPath("build");
    requestCodeModel(build);
    Command command = cmakeBackend().command(
        {{copy.folder()}, draft.plan.profile}, {"-S", ".", "-B", build, "-Wno-dev", "-Wno-deprecated"});
    command.program = cmake->path;
    for (const QString& variable : draft.request.variables)
        command.arguments << "-D" + variable;
    const CommandOutput answer = runToEnd(command, std::chrono::minutes(10));
    if (!answer.result.succeeded()) {
        const QString text = copy.asOriginal(answer.text);
        const QString error = text.mid(std::max<qsizetype>(text.indexOf("CMake Error"), 0)).section("\n\n\n", 0, 0);
        addition.refuse(makeFinding(FindingId::CmakeNotConfigured, {}, error.left(600).simplified()));
    }
    return readTargets(build, copy);
}

// CUDA must be on in the top folder, outside any function, and before the subfolders take their copy of its variables.
void insertHook(TextFile& top, const QString& line)
{
    static const QRegularExpression restOfLine(R"(\G[ \t]*+(#(?!\[=*\[)[^\r\n]*+)?)");
    QList<CmakeCommand> anchors = commandsNamed(top, {"project"});
    if (anchors.isEmpty()) // CMake then supplies one, or a macro does
        anchors = commandsNamed(top, {"cmake_minimum_required"}).mid(0, 1);
    if (anchors.isEmpty())
        top.insert(top.start(), top.encode(line + '\n'));
    for (const CmakeCommand& anchor : std::as_const(anchors)) {
        const qsizetype lineStart = top.text().lastIndexOf('\n', anchor.arguments.start) + 1;
        const QString indent = top.text().match(restOfLine, lineStart).decoded();
        const qsizetype end = top.text().match(restOfLine, anchor.arguments.end + 1).span().end;
        // A bracket comment may follow, which the line's own comment would cut in two.
        const char* ending = top.text({end, end + 1}) == "#" ? "\n" : "";
        top.insert(end, top.encode('\n' + indent.section('#', 0, 0) + line + ending));
    }
    top.applySplices();
}

} // namespace

void addToCmake(Draft& draft, CudaAddition& addition)
{
    const QList<CmakeTarget> targets = askCmake(draft, addition);
    QStringList names;
    for (const CmakeTarget& each : targets)
        names << each.name;
    const CmakeTarget& target = targets.at(addition.chooseTarget(names));
    if (target.isProgram) // a library is proved only by what links it
        draft.plan.build.goal = target.name;

    TextFile& top = draft.file(draft.buildFile);
    const auto isHooked = [&] { return !hooksIn(top, addition.id()).isEmpty(); };
    addition.placeIn(draft.plan.project.path, [&] { return target.hasCuda || isHooked(); });
    addition.writeExample(target.sources, true);
    if (addition.hasNothingToAdd())
        return;
    // With CUDA on, the target would compile them itself, with the flags of its C++.
    for (const QString& source : target.hasCuda ? QStringList() : target.skippedCuda) {
        if (!addition.sources.contains(source) && !source.startsWith(addition.folder() + '/')) {
            addition.sources << source;
            draft.note(FindingId::SkippedCudaAdopted, {draft.relativePath(source)});
        }
    }
    addition.linksAsC = target.linksAsC;
    addition.compilesCuda = target.compilesCuda;
    addition.writeSettings("enable.cmake");
    addition.writeSettings("CMakeLists.txt");
    if (!isHooked())
        insertHook(
            top, QString("include(%1/enable.cmake) # adds CUDA to the target %2").arg(addition.id(), target.name));
    if (draft.request.machine.cmake->version.majorVersion() >= 4 && allowCmake4(top))
        draft.note(FindingId::Cmake4Admitted);
}

} // namespace warpdesk
