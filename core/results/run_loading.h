#pragma once

#include "core/results/run_entry.h"

// Many Run files at once. These block, on every core, until QThread::requestInterruption().
namespace warpdesk {

inline constexpr qsizetype mostRunFiles = 20'000;

struct SkippedFile {
    QString path;
    QString reason;

    static void fields(auto& self, auto&& field)
    {
        field("file", self.path);
        field("reason", self.reason);
    }
};

struct LoadedRuns {
    QList<RunEntry> entries;
    QList<SkippedFile> skipped;
};

// Files, and the .json files in and below folders, in that order and each once. A Run with no name is called after
// its file. Throws InputError if there are too many.
[[nodiscard]] LoadedRuns openRuns(const QStringList& paths);
[[nodiscard]] LoadedRuns loadKeptRuns(const QStringList& paths);
// Every one that comes with Warpdesk.
[[nodiscard]] QList<RunEntry> recordedEntries();

} // namespace warpdesk
