#pragma once

#include "core/project/project.h"
#include "core/tune/tuning.h"

namespace warpdesk {

// Writes a search's best setting into the project, and gives the paths of the files that it changed, relative to the
// project. A value goes where the code defines it, or else into the extra flags of the Profiles in the manifest.
// Either every file changes or none. Throws InputError if there is no best setting, or the code has changed since.
QStringList applyWinner(const Project& project, const Tuning& tuning, const Machine& localMachine);

} // namespace warpdesk
