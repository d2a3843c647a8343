#pragma once

#include "core/project/project_tools.h"

namespace warpdesk {

// A Setting's line, with the values spelt and quoted as that build system needs. Throws InputError for a flag or a path
// that it cannot carry.
[[nodiscard]] QString settingLine(
    const QString& pattern, const ProjectTools& tools, ProgramKind kind, BuildSystem system);

// The toolkit that a Visual Studio project names.
[[nodiscard]] QVersionNumber releaseOf(const ProjectTools& tools);

} // namespace warpdesk
