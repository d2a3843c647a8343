#pragma once

#include "core/run/run.h"

namespace warpdesk::fuzz {

// The samples and the recorded Runs, each cut down to a few positions so that a change is likely to matter.
[[nodiscard]] QList<Run> smallRuns();
// Everything that core makes of a Run: each chart, sentence, table, comparison and export.
void useRun(const Run& run, const Run& other);

} // namespace warpdesk::fuzz
