#pragma once

#include "core/results/run_entry.h"
#include "core/run/run_file.h"
#include "core/store/document_store.h"

// The Runs that Warpdesk keeps for the Results page. These functions block, and throw InputError.
namespace warpdesk {

[[nodiscard]] inline DocumentStore keptRuns()
{
    return {"runs", runFormat};
}

// Gives the path of the new document.
[[nodiscard]] inline QString keepRun(const Run& run)
{
    return keptRuns().keep(json::write(run).toObject());
}

inline void renameKeptRun(const QString& path, const QString& name)
{
    keptRuns().setField(path, "name", checkedRunName(name));
}

} // namespace warpdesk
