#pragma once

#include "core/project/project.h"
#include "core/run/run.h"

namespace warpdesk {

// The git commit that a project is at, and whether its sources or build files differ from it. There is none without
// git, or if no file of the project is committed. It blocks.
[[nodiscard]] std::optional<Commit> commitOf(const Project& project);

} // namespace warpdesk
