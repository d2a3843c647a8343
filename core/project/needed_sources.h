#pragma once

#include "core/build/build_plan.h"

namespace warpdesk {

// Those among an exercise's files that its build needs: the starter, the file that registers the check, what these
// include, and the files that define what they call. A solution that lies beside them is none of these.
[[nodiscard]] QList<SourceFile> neededSources(QList<SourceFile> files, const QString& starter);

} // namespace warpdesk
