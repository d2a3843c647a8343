#include "core/findings/catalogue.h"
#include "core/retrofit/add_cuda.h"
#include "core/retrofit/live_text.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace warpdesk {
namespace {

// Its last plain value. Empty if it has none, or if that is computed.
QString valueIn(const QString& code, const QString& variable)
{
    QString value;
    const QRegularExpression assignment("\\b" + variable + R"(\s*\+?=[ \t]*"?([^\s$"]*)(?![^\s"]))");
    for (const auto& match : assignment.globalMatch(code))
        value = match.captured(1);
    return value;
}

QString codeIn(Draft& draft, const QString& path)
{
    return withoutComments(draft.file(path), Dialect::Qmake).decoded();
}

// Those that make a program or a library.
QStringList leafProjects(Draft& draft)
{
    QStringList files{draft.buildFile};
    if (valueIn(codeIn(draft, draft.buildFile), "TEMPLATE") == "subdirs")
        for (QDirIterator below(draft.plan.project.path, {"*.pro"}, QDir::Files, QDirIterator::Subdirectories);
             below.hasNext();)
            files << below.next();
    files.removeIf([&](const QString& path) {
        return QStringList{"subdirs", "aux"}.contains(valueIn(codeIn(draft, path), "TEMPLATE"));
    });
    files.sort();
    return files;
}

} // namespace

void addToQmake(Draft& draft, CudaAddition& addition)
{
    static const QRegularExpression callsNvcc(R"(nvcc\b)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression isStatic(R"(\bCONFIG\s*[+*]?=[^\n]*\bstatic(lib)?\b)");
    const QStringList projects = leafProjects(draft);
    QStringList names;
    for (const QString& path : projects) {
        const QString named = valueIn(codeIn(draft, path), "TARGET").section('/', -1);
        names << (named.isEmpty() ? QFileInfo(path).completeBaseName() : named);
    }
    TextFile& project = draft.file(projects.value(addition.chooseTarget(addition.disambiguated(names, projects))));
    const QString code = codeIn(draft, project.path());
    const QDir folder = QFileInfo(project.path()).dir();
    const auto isHooked = [&] { return code.contains(addition.id() + "/cuda.pri"); };
    addition.placeIn(folder.path(), [&] { return callsNvcc.match(code).hasMatch() || isHooked(); });

    QStringList sources;
    for (QDirIterator below(folder.path(), {"*.cpp", "*.c", "*.cc"}, QDir::Files, QDirIterator::Subdirectories);
         below.hasNext();)
        sources << below.next();
    std::ranges::sort(sources, {}, [](const QString& path) { return std::pair(path.count('/'), path); });
    const bool isLibrary = valueIn(code, "TEMPLATE") == "lib";
    addition.writeExample(isLibrary ? QStringList() : sources, true);
    if (addition.hasNothingToAdd())
        return;
    addition.writeSettings("cuda.pri");
    if (!isHooked())
        project.appendParagraph(
            QString("# CUDA. Its files and settings are in %1.\ninclude(%1/cuda.pri)\n").arg(addition.id()));
    if (isLibrary && isStatic.match(code).hasMatch())
        draft.note(FindingId::StaticLibraryNeedsRuntime, {draft.plan.target, draft.tools.toolkit.libraryFolder});
}

} // namespace warpdesk
