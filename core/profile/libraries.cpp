#include "core/profile/libraries.h"

#include "core/findings/catalogue.h"

#include <QFile>
#include <QRegularExpression>

#include <set>

namespace warpdesk {

QString libraryLabel(CudaLibrary library)
{
    return "cu" + nameOf(library).mid(2).toUpper();
}

QList<CudaLibrary> parseLibraries(const QString& text)
{
    static const QRegularExpression separators(R"([\s,;]+)");
    if (text.trimmed().compare("none", Qt::CaseInsensitive) == 0)
        return {};
    const QStringList names = text.split(separators, Qt::SkipEmptyParts);
    std::set<CudaLibrary> libraries;
    for (const QString& name : names.isEmpty() ? QStringList{text} : names)
        libraries.insert(parseName<CudaLibrary>(name));
    return {libraries.begin(), libraries.end()};
}

QString libraryFile(CudaLibrary library, const Toolkit& toolkit, bool usesMsvc)
{
    return toolkit.libraryFolder + QString(usesMsvc ? "/%1.lib" : "/lib%1.so").arg(nameOf(library));
}

std::optional<Finding> missingLibrary(const Profile& resolved, const Machine& machine)
{
    const Toolkit* toolkit = resolved.isEmulated() ? nullptr : machine.findToolkit(resolved.nvcc);
    if (toolkit == nullptr || toolkit->libraryFolder.isEmpty())
        return std::nullopt;
    for (const CudaLibrary library : resolved.libraries)
        if (const QString file = libraryFile(library, *toolkit, machine.host.traits().usesMsvc); !QFile::exists(file))
            return makeFinding(FindingId::LibraryNotInToolkit, {libraryLabel(library)}, file);
    return std::nullopt;
}

} // namespace warpdesk
