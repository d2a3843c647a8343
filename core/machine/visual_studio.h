#pragma once

#include "core/base/command.h"
#include "core/machine/system.h"

#include <QVersionNumber>

namespace warpdesk {

// A copy of Visual Studio or of its Build Tools, with one of its MSVC toolsets.
struct VisualStudio {
    QString folder;
    QVersionNumber toolset; // 14.44.35207

    // Returns the Visual Studio that a compiler belongs to, or nothing unless it is a cl.exe in its usual place.
    [[nodiscard]] static std::optional<VisualStudio> owning(const QString& compiler);

    // Returns the script that this Visual Studio's x64 Native Tools Command Prompt runs.
    [[nodiscard]] SetUpScript setUp() const;
    // Finds a tool that came with this Visual Studio, such as cmake, ninja, MSBuild, nmake or devenv. The path is empty
    // if there is none.
    [[nodiscard]] QString findTool(const System& system, const QString& name) const;
};

} // namespace warpdesk
