#include "core/retrofit/vcxproj.h"

#include "core/base/tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace warpdesk {
namespace {

constexpr qsizetype mostSheets = 100;
constexpr qsizetype longestPath = 4096;

// With three truth values, of which `decisive` settles it.
std::optional<bool> combined(const QList<std::optional<bool>>& parts, bool decisive)
{
    if (parts.contains(std::optional(decisive)))
        return decisive;
    return parts.contains(std::optional<bool>()) ? std::nullopt : std::optional(!decisive);
}

std::optional<bool> holds(QString condition, const Configuration& configuration)
{
    static const QRegularExpression comparison(R"(\A\s*'?([^'$()=!]*?)'?\s*([=!])=\s*'?([^'$()]*?)'?\s*\z)");
    static const QRegularExpression either(R"(\sor\s)");
    static const QRegularExpression both(R"(\sand\s)");
    if (condition.trimmed().isEmpty())
        return true;
    condition = condition.toLower()
                    .replace("$(configuration)", configuration.name.toLower())
                    .replace("$(platform)", configuration.platform.toLower());
    if (condition.contains('(') && condition.contains(either) && condition.contains(both))
        return std::nullopt;
    QList<std::optional<bool>> alternatives;
    for (const QString& alternative : condition.split(either)) {
        QList<std::optional<bool>> terms;
        for (const QString& term : alternative.split(both)) {
            const auto match = comparison.match(term);
            terms << (match.hasMatch()
                    ? std::optional((match.captured(1) == match.captured(3)) == (match.captured(2) == "="))
                    : std::nullopt);
        }
        alternatives << combined(terms, false);
    }
    return combined(alternatives, true);
}

QString pathIn(const QString& value, const QString& file, const QString& projectFile)
{
    const QString folder = QFileInfo(file).path();
    const QString projectFolder = QFileInfo(projectFile).path();
    return QDir::cleanPath(
        QDir(folder).filePath(QUrl::fromPercentEncoding(value.toUtf8())
                                  .trimmed()
                                  .replace('\\', '/')
                                  .replace("$(MSBuildThisFileDirectory)", folder + '/', Qt::CaseInsensitive)
                                  .replace("$(MSBuildProjectDirectory)", projectFolder, Qt::CaseInsensitive)
                                  .replace("$(ProjectDir)", projectFolder + '/', Qt::CaseInsensitive)));
}

// The last definition wins.
struct Evaluation {
    Draft& draft;
    const XmlFile& project;
    const Configuration& configuration;
    QStringView item;
    QStringView name;
    Evaluated result = {};
    QStringList sheets = {};

    void read(const XmlFile& xml, bool isCertain)
    {
        QList<const XmlElement*> relevant = xml.named(u"Import") + xml.named(name);
        std::ranges::sort(relevant, {}, [](const XmlElement* each) { return each->whole.start; });
        for (const XmlElement* each : std::as_const(relevant)) {
            const XmlElement& element = *each;
            const bool isImport = element.is(u"Import");
            const std::optional<bool> isActive = isImport || sets(element) ? applies(element, configuration) : false;
            if (isActive == false)
                continue;
            if (isImport)
                follow(pathIn(element.attribute("Project"), xml.file().path(), project.file().path()),
                    isCertain && isActive);
            else
                result = {element.text.trimmed(), isCertain && isActive && !element.text.contains('('),
                    &xml == &project ? &element : nullptr};
        }
    }

    void follow(const QString& path, bool isCertain)
    {
        const bool isMicrosofts = path.contains("$(VCTargetsPath)") || path.contains("$(UserRootDir)");
        const QString sheet = isMicrosofts ? QString() : locateIgnoringCase(path);
        if (isMicrosofts || sheets.contains(sheet))
            return;
        if (!QFileInfo(sheet).isFile() || (sheets << sheet).size() > mostSheets)
            result.isCertain &= item.isEmpty(); // sheets seldom set the properties that matter here
        else
            read(XmlFile(draft.file(sheet)), isCertain);
    }

    [[nodiscard]] bool sets(const XmlElement& element) const
    {
        if (element.parent == nullptr)
            return false;
        const XmlElement& parent = *element.parent;
        return item.isEmpty()
            ? parent.is(u"PropertyGroup")
            : parent.is(item) && parent.parent != nullptr && parent.parent->is(u"ItemDefinitionGroup");
    }
};

} // namespace

QString Configuration::condition() const
{
    return QString("Condition=\"'$(Configuration)|$(Platform)'=='%1|%2'\"")
        .arg(name.toHtmlEscaped(), platform.toHtmlEscaped());
}

Vcxproj::Vcxproj(Draft& draft, const QString& path)
    : XmlFile(draft.file(path))
    , m_draft(draft)
{
    if (!root().is(u"Project"))
        throw InputError(Tr::tr("%1 is not an MSBuild project: its root is <%2>.").arg(path, root().name));
}

QList<Configuration> Vcxproj::configurations() const
{
    QList<Configuration> found;
    for (const XmlElement* element : items(u"ProjectConfiguration")) {
        const QString both = element->attribute("Include");
        found.append({both.section('|', 0, 0), both.section('|', 1)});
    }
    return found;
}

bool Vcxproj::hasPlatform(QStringView platform) const
{
    return std::ranges::any_of(configurations(), [&](const Configuration& each) { return each.isFor(platform); });
}

Evaluated Vcxproj::evaluate(const Configuration& configuration, QStringView item, QStringView name) const
{
    Evaluation evaluation{m_draft, *this, configuration, item, name};
    evaluation.read(*this, true);
    return evaluation.result;
}

const XmlElement* Vcxproj::importOf(QStringView ending) const
{
    for (const XmlElement* element : named(u"Import"))
        if (element->attribute("Project").trimmed().endsWith(ending, Qt::CaseInsensitive))
            return element->parent == &root() ? element : element->parent;
    return nullptr;
}

QList<const XmlElement*> Vcxproj::items(QStringView type) const
{
    QList<const XmlElement*> found = named(type);
    found.removeIf([](const XmlElement* element) { return element->attribute("Include").isEmpty(); });
    return found;
}

QStringList Vcxproj::pathsIn(const QList<const XmlElement*>& elements, const char* attribute) const
{
    QStringList paths;
    for (const XmlElement* element : elements)
        paths << pathIn(element->attribute(attribute), file().path(), file().path());
    return paths;
}

std::optional<bool> applies(const XmlElement& element, const Configuration& configuration)
{
    QList<std::optional<bool>> conditions;
    for (const XmlElement* around = &element; around != nullptr; around = around->parent)
        conditions << (around->is(u"Otherwise") ? std::nullopt : holds(around->attribute("Condition"), configuration));
    return combined(conditions, false);
}

QString locateIgnoringCase(const QString& path)
{
    const QFileInfo place(path);
    if (place.exists() || place.path() == path || path.size() > longestPath)
        return path;
    const QDir folder(locateIgnoringCase(place.path()));
    for (const QString& name : folder.entryList())
        if (name.compare(place.fileName(), Qt::CaseInsensitive) == 0)
            return folder.filePath(name);
    return path;
}

QString escapedForMsbuild(const QString& text)
{
    QString escaped;
    for (const QChar character : text)
        escaped += QStringView(u"%$@;'?*").contains(character)
            ? '%' + QString::number(character.unicode(), 16).toUpper()
            : QString(character);
    return escaped.toHtmlEscaped();
}

} // namespace warpdesk
