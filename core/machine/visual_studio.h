#pragma once

#include "core/base/command.h"
#include "core/machine/system.h"

#include <QVersionNumber>

namespace warpdesk {

// A copy of Visual Studio or of its Build Tools, with one of its MSVC toolsets.
struct VisualStudio {
    QString folder;
    QVersionNumber toolset; // 14.44.35207

    // None unless it is a cl.exe in its usual place.
    [[nodiscard]] static std::optional<VisualStudio> owning(const QString& compiler);

    // What its x64 Native Tools Command Prompt runs.
    [[nodiscard]] SetUpScript setUp() const;
    // Such as cmake, ninja, MSBuild, nmake or devenv. Empty if it came without.
    [[nodiscard]] QString findTool(const System& system, const QString& name) const;
};

} // namespace warpdesk
