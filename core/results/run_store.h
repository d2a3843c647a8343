#pragma once

#include "core/results/run_entry.h"

// The Runs that Warpdesk keeps. Each is a file of its own with a name of its own, and there is no index, so neither a
// crash nor a second Warpdesk can harm an earlier one. These block, and throw InputError.
namespace warpdesk {

inline constexpr std::chrono::days trashPatience{30};

// Gives its path.
[[nodiscard]] QString keepRun(const Run& run);
void renameKeptRun(const QString& path, const QString& name);
// It can be restored for 30 days.
void trashKeptRun(const QString& path);
void restoreKeptRun(const QString& path);
// Removes what has been in the trash for longer, and the scraps of saves that were cut short.
void sweepKeptRuns();
// Oldest first.
[[nodiscard]] QStringList keptRunPaths();

} // namespace warpdesk
