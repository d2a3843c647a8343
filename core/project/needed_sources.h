#pragma once

#include "core/build/build_plan.h"

namespace warpdesk {

// The files that an exercise's build needs: the starter, the file that registers the check, what these include, and the
// files that define what they call. A solution that lies beside them is left out.
[[nodiscard]] QList<SourceFile> neededSources(QList<SourceFile> files, const QString& starter);

} // namespace warpdesk
