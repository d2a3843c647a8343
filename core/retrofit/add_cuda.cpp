#include "core/retrofit/add_cuda.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/machine/system.h"
#include "core/retrofit/retrofitter.h"

#include <QDir>
#include <QRegularExpression>

namespace warpdesk {
namespace {

constexpr qsizetype maxFilesSearched = 200;
constexpr const char* exampleName = "/gpu_add";

enum class AdditionBlank { Id, Target, Source, ProjectFlags, LinkLanguage, CompilesCuda };
constexpr auto namesOf(AdditionBlank /*tag*/)
{
    using enum AdditionBlank;
    return enumNames<AdditionBlank>({{Id, "id"}, {Target, "target"}, {Source, "source"},
        {ProjectFlags, "project-flags"}, {LinkLanguage, "link-language"}, {CompilesCuda, "compiles-cuda"}});
}

QStringList patternLines(const QString& name)
{
    return QString::fromUtf8(readFile(":/add-cuda/" + name)).chopped(1).split('\n');
}

// A name may be relative to the working folder or to the project's.
QString ownSource(const Draft& draft, const QString& name)
{
    const QFileInfo file(QFile::exists(name) ? name : QDir(draft.plan.project.path).filePath(name));
    if (!file.isFile())
        throw InputError(Tr::tr("There is no file %1.").arg(name));
    if (file.suffix() != "cu")
        throw InputError(Tr::tr("nvcc takes only a name that ends in .cu for CUDA, and %1 does not.").arg(name));
    return file.dir().canonicalPath() + '/' + file.fileName();
}

QString fileWithMain(QStringList files)
{
    static const QRegularExpression definition(R"(\b(main|wmain|_tmain|w?WinMain)\s*\([^;{}]{0,300}\)\s*(try\s*)?\{)");
    std::stable_partition(files.begin(), files.end(),
        [](const QString& path) { return path.indexOf("main", path.lastIndexOf('/')) > 0; });
    for (const QString& path : files.mid(0, maxFilesSearched))
        if (definition.match(LocalSystem().readText(path)).hasMatch())
            return path;
    return {};
}

} // namespace

void addCuda(Draft& draft)
{
    const Project& project = draft.plan.project;
    if (QFile::exists(project.path + '/' + manifestName))
        throw InputError(
            Tr::tr("Warpdesk made this project, and it has CUDA. Put a .cu file in its folder to add it."));
    const Retrofitter retrofitter = retrofitterOf(*project.system);
    if (retrofitter.needsBuildablePath)
        requireBuildablePath(project.path, *project.system);
    CudaAddition addition(draft);
    retrofitter.addCuda(draft, addition);
    if (!draft.isChanged())
        draft.note(FindingId::CudaAlreadyThere, {draft.plan.target});
}

CudaAddition::CudaAddition(Draft& draft)
    : m_draft(draft)
    , m_base(draft.plan.project.path)
{
    for (const QString& name : draft.request.sources)
        sources << ownSource(draft, name);
    sources.removeDuplicates();
    const bool isFlat = retrofitterOf(*draft.plan.project.system).hasFlatObjects;
    QStringList names;
    for (const QString& source : std::as_const(sources))
        if ((names << QFileInfo(source).fileName()).removeDuplicates() > 0 && isFlat)
            throw InputError(Tr::tr("Two files are named %1, and their objects would collide. Rename one.")
                                 .arg(QFileInfo(source).fileName()));
}

qsizetype CudaAddition::chooseTarget(const QStringList& names)
{
    const QString asked = m_draft.request.target.trimmed();
    m_draft.plan.targets = names;
    if (names.isEmpty())
        refuse(makeFinding(FindingId::NoTarget, {m_draft.plan.build.buildFile}));
    if (asked.isEmpty() && names.size() > 1)
        throw Refusal{makeFinding(FindingId::TargetNotChosen, {names.join(", ")})};
    qsizetype index = asked.isEmpty() ? 0 : names.indexOf(asked);
    if (index < 0)
        index = std::ranges::find(names, asked.toCaseFolded(), [](const QString& name) { return name.toCaseFolded(); })
            - names.begin();
    if (index == names.size())
        throw InputError(Tr::tr("There is no target “%1”. The project has: %2").arg(asked, names.join(", ")));
    m_draft.plan.target = names[index];
    return index;
}

QStringList CudaAddition::disambiguated(const QStringList& names, const QStringList& files) const
{
    QStringList distinct;
    for (qsizetype index = 0; index < names.size(); ++index)
        distinct << (names.count(names[index]) > 1 ? m_draft.relativePath(files[index]) : names[index]);
    return distinct;
}

void CudaAddition::placeIn(const QString& base, const std::function<bool()>& hasCuda)
{
    static const QRegularExpression other("[^A-Za-z0-9_]+");
    const QString stem = (m_draft.plan.target.split(other, Qt::SkipEmptyParts) << "cuda").join('_');
    m_base = base;
    m_id = stem;
    const auto isTaken = [this] {
        return m_draft.plan.targets.contains(m_id) || QFileInfo(folder()).isFile()
            || (QFile::exists(folder() + "/CMakeLists.txt") && !QFile::exists(folder() + "/enable.cmake"));
    };
    for (int number = 2; isTaken(); ++number)
        m_id = stem + QString::number(number);
    if (sources.isEmpty() && !hasCuda())
        sources << folder() + exampleName + ".cu";
}

QString CudaAddition::pathInBuildFile(const QString& source) const
{
    const Retrofitter retrofitter = retrofitterOf(*m_draft.plan.project.system);
    QString path = QDir(retrofitter.pathsStartAtBuildFile ? m_base : folder()).relativeFilePath(source);
    requireLiteral(path, QRegularExpression(retrofitter.specialInPaths));
    return path;
}

QString CudaAddition::filledLine(const QString& line, const QString& source) const
{
    const BuildSystem system = *m_draft.plan.project.system;
    const auto syntax = backendOf(system).syntax(m_draft.tools, retrofitterOf(system).linksLike);
    const QString settled = line.left(line.indexOf(line.trimmed()))
        + syntax->line(fillTypeFlags(line)).replace("${CMAKE_CURRENT_LIST_DIR}/", "${PROJECT_SOURCE_DIR}/");
    return fill<AdditionBlank>(settled, [&](AdditionBlank blank) {
        switch (blank) {
        case AdditionBlank::Id:
            return m_id;
        case AdditionBlank::Target:
            return m_draft.plan.target.isEmpty() ? "TARGET" : m_draft.plan.target;
        case AdditionBlank::Source:
            return pathInBuildFile(source);
        case AdditionBlank::ProjectFlags:
            return projectFlags;
        case AdditionBlank::LinkLanguage:
            return QString(linksAsC ? "C" : "\"\"");
        case AdditionBlank::CompilesCuda:
            return QString(compilesCuda ? "ON" : "OFF");
        }
        return QString();
    });
}

QString CudaAddition::filled(const QString& name) const
{
    QString text;
    for (const QString& line : patternLines(name))
        for (const QString& source : line.contains("@source@") ? sources : QStringList{QString()})
            text += filledLine(line, source) + '\n';
    return text;
}

void CudaAddition::writeSettings(const QString& name)
{
    TextFile& file = m_draft.file(folder() + '/' + name);
    const QString pattern = patternLines(name).filter("@source@").value(0);
    m_draft.create(file.path(), filled(name));
    if (!file.existed() || pattern.isEmpty())
        return;
    const qsizetype first = file.text().indexOf(file.encode(filledLine(pattern.section("@source@", 0, 0), {})));
    for (const QString& source : std::as_const(sources)) {
        const ByteText line = file.encode(filledLine(pattern, source) + '\n');
        if (file.text().contains(line))
            continue;
        if (first < 0)
            throw Refusal{
                makeFinding(FindingId::SourceListEdited, {m_draft.relativePath(file.path())}), line.decoded()};
        file.insert(first, line);
    }
    file.applySplices();
}

void CudaAddition::writeExample(const QStringList& programFiles, bool isOnIncludePath)
{
    const QString stem = folder() + exampleName;
    if (sources.contains(stem + ".cu"))
        for (const char* suffix : {".cu", ".h"})
            m_draft.create(stem + suffix, QString::fromUtf8(readFile(QString(":/add-cuda") + exampleName + suffix)));
    else if (!m_draft.request.sources.isEmpty() || !QFile::exists(stem + ".h"))
        return;
    const QString mainFile = fileWithMain(programFiles);
    const QDir from = mainFile.isEmpty() ? QDir(m_base) : QFileInfo(mainFile).dir();
    m_draft.plan.example = {mainFile.isEmpty() ? QString() : m_draft.relativePath(mainFile),
        "#include \"" + (isOnIncludePath ? QDir(folder()) : from).relativeFilePath(stem + ".h") + '"',
        "checkAddOnGpu();"};
}

void CudaAddition::refuse(const Finding& reason) const
{
    throw Refusal{reason, filled("by-hand/" + nameOf(*m_draft.plan.project.system) + ".txt")};
}

} // namespace warpdesk
