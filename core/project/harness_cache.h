#pragma once

#include "core/build/build_plan.h"
#include "core/project/build_backend.h"

#include <functional>

namespace warpdesk {

// Holds a folder of objects for each Profile.
[[nodiscard]] QString harnessCacheFolder();
// Compiles a harness to two objects there.
[[nodiscard]] BuildPlan planHarnessBuild(const Profile& profile, const QList<SourceFile>& harness);

// Saves a bench project's build from compiling its copy of the harness. The harness is compiled once for each Profile
// in Warpdesk's cache, and its objects are copied to where make expects them, with dependency files, so that make takes
// them for its own. The build files know nothing of this.
//
// It does nothing unless the harness and the build files are as Warpdesk wrote them, and it gives up on any failure:
// the project's own build then compiles the harness, and reports what is wrong. It blocks. `show` gets the commands
// that fill the cache, and QThread::requestInterruption() cancels them. True if it has put objects in place.
bool useCachedHarness(const BuildContext& build, const std::function<void(const QString& line)>& show);

} // namespace warpdesk
