#include "core/machine/visual_studio.h"

#include "core/machine/search.h"

#include <QRegularExpression>

namespace warpdesk {

std::optional<VisualStudio> VisualStudio::owning(const QString& compiler)
{
    static const QRegularExpression layout(
        R"(\A(.+)/VC/Tools/MSVC/(14\.\d+\.\d+)/bin/.+/cl\.exe\z)", QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = layout.match(compiler);
    if (!match.hasMatch())
        return std::nullopt;
    return VisualStudio{match.captured(1), QVersionNumber::fromString(match.captured(2))};
}

// Without the version it would choose the newest toolset's headers, whichever compiler is in use.
SetUpScript VisualStudio::setUp() const
{
    return {folder + "/VC/Auxiliary/Build/vcvars64.bat", {"-vcvars_ver=" + toolset.toString()}};
}

QString VisualStudio::findTool(const System& system, const QString& name) const
{
    const QString ide = folder + "/Common7/IDE";
    const QString cmake = ide + "/CommonExtensions/Microsoft/CMake";
    return findProgram(system,
        {ide, cmake + "/CMake/bin", cmake + "/Ninja", folder + "/MSBuild/Current/Bin",
            folder + "/VC/Tools/MSVC/" + toolset.toString() + "/bin/Hostx64/x64"},
        name);
}

} // namespace warpdesk
