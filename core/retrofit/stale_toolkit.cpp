// The version of another toolkit, in imports, variables, paths and the names of DLLs.

#include "core/retrofit/upgrade.h"
#include "core/retrofit/xml_file.h"

#include <QRegularExpression>

namespace warpdesk {
namespace {

// Its group "old" gives way to the replacement, if the group "version" is another toolkit's.
struct Spelling {
    QString pattern;
    QString replacement;
};

QList<Spelling> spellings(const Draft& draft, const QList<BuildFile>& files)
{
    const QString release = draft.tools.release().toString();
    const QString version = R"((?<version>\d{1,2}\.\d{1,2})(?!\d))";
    const QString old = "(?<old>" + version + ')';
    const QString home
        = draft.tools.toolkit.nvcc.isEmpty() || draft.tools.usesMsvc ? "/usr/local/cuda" : draft.tools.toolkit.folder();
    const QString start = R"((?:(?<![\w)}./~-])|(?<=-[IL])))";
    const QString folder = "/cuda[-/_]?" + version + R"((?:\.\d+)?)(?![\w.-]))";
    const QString anywhere = R"((?<old>(?:/[\w.+-]+)*)" + folder;
    QList<Spelling> all{{R"(\bCUDA )" + old + R"(\.(?:props|targets|xml)\b)", release},
        {R"(\bCUDA_PATH_V(?<old>(?<version>\d{1,2}_\d{1,2}))\b)", QString(release).replace('.', '_')},
        {R"((?:Toolkit|NVIDIA|:)[\\/]+CUDA[\\/]+v)" + old, release},
        // Other libraries have folders of such names too.
        {start + "(?<old>/(?:usr/local|usr/lib|opt|opt/nvidia|Developer/NVIDIA)" + folder, home},
        {start + anywhere + "(?=/bin/nvcc)", home},
        {assignmentTo({R"(CUDA_?(?:PATH|HOME|DIR|ROOT|INSTALL\w*|TOOLKIT\w*))"}) + anywhere, home},
        {R"(\bfind_package\s*\(\s*CUDA(?:Toolkit)?\s+"?)" + old + R"("?[^)]*\bEXACT\b)", release},
        {R"((?<![\w-])cuda=)" + old, release}};
    if (const QStringList names = variablesAfter(R"((?i)(?:\bCUDA |/cuda[-/]|[\\/]CUDA[\\/]+v))", files);
        !names.isEmpty())
        all.append({assignmentTo(names) + old + R"((?!\.))", release});
    return all;
}

// With no toolkit to go by, only what is older counts.
bool isStale(const QVersionNumber& version, const Draft& draft)
{
    return draft.tools.toolkit.nvcc.isEmpty() ? version < draft.tools.release() : version != draft.tools.release();
}

void upgradeDlls(Draft& draft, const BuildFile& each)
{
    static const QRegularExpression dll(
        R"((?<bin>\$\(CudaToolkitBinDir\)\\?|\bbin\\)?\b(?<name>cudart|cublas(?:Lt)?|cufftw?|curand|cusparse|cusolver|nvrtc|npp[a-z]*))"
        R"((?:(?:32|64)_(?<version>[\d_]+)\.dll|[\w*]*\*[\w*]*\.dll))",
        QRegularExpression::CaseInsensitiveOption);
    const int major = draft.tools.release().majorVersion();
    for (const auto& match : each.settings().matches(dll)) {
        // Only these two have the toolkit's own number.
        const QString name = match.decoded("name");
        const bool isNumberedAlike
            = name.startsWith("cudart", Qt::CaseInsensitive) || name.startsWith("cublas", Qt::CaseInsensitive);
        if (match.has("version"))
            each.file->replace({match.span("name").end, match.span("version").end},
                ByteText::encode("64_" + (isNumberedAlike ? QString::number(major) : "*")));
        if (match.has("bin") && major >= 13) // where they have moved
            each.file->replace(match.span("bin"),
                match.decoded("bin").startsWith('$') ? R"($(CudaToolkitDir)\bin\x64\)" : R"(bin\x64\)");
    }
    each.file->applySplices();
}

// Two versions side by side have become the same.
void removeRepeatedImports(TextFile& file)
{
    const XmlFile xml(file);
    QStringList seen;
    for (const XmlElement* import : xml.named(u"Import")) {
        const QString path = import->attribute("Project").toLower().replace('/', '\\');
        const QString key = path + import->attribute("Condition") + import->parent->attribute("Condition");
        if (path.contains("\\cuda ") && seen.contains(key))
            xml.remove(*import);
        seen << key;
    }
    file.applySplices();
}

} // namespace

void upgradeToolkitVersion(Draft& draft, const QList<BuildFile>& files)
{
    QList<QVersionNumber> found;
    for (const Spelling& spelling : spellings(draft, files)) {
        const QRegularExpression pattern(spelling.pattern, QRegularExpression::CaseInsensitiveOption);
        for (const BuildFile& each : files) {
            for (const auto& match : each.settings().matches(pattern)) {
                const auto version = QVersionNumber::fromString(match.decoded("version").replace('_', '.'));
                if (!isStale(version, draft) || match.decoded("old") == spelling.replacement)
                    continue;
                each.file->replace(match.span("old"), ByteText::encode(spelling.replacement));
                found << version;
            }
            each.file->applySplices();
        }
    }
    if (found.isEmpty())
        return;
    for (const BuildFile& each : files) {
        upgradeDlls(draft, each);
        if (each.dialect == Dialect::Msbuild && each.file->isChanged())
            removeRepeatedImports(*each.file);
    }
    std::ranges::sort(found);
    QStringList names;
    for (const QVersionNumber& version : std::as_const(found))
        names << version.toString();
    names.removeDuplicates();
    draft.note(FindingId::ToolkitReplaced, {names.join(", "), draft.tools.release().toString()});
}

} // namespace warpdesk
