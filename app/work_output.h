#pragma once

#include "core/job/job.h"
#include "core/work/work_result.h"

// How `build`, `run` and `trace` print the work on a user's program.
namespace warpdesk {

// Throws WriteError if the program's output cannot be passed on.
void runAndPrintOutput(Job& job);
// Leaves out the Findings and the evidence that are on the screen already.
void printFindings(QList<Finding> findings, const WorkResult& result);
// What --json prints for a build, and for a plain program's run.
[[nodiscard]] QJsonObject documentOf(const WorkResult& result, const QList<Finding>& findings);
[[nodiscard]] QJsonObject documentOfRun(const WorkResult& result);

} // namespace warpdesk
