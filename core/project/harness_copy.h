#pragma once

#include "core/build/build_plan.h"
#include "core/findings/finding.h"
#include "core/project/project.h"

// A bench project's own copy of the harness, in its folder harness/.
namespace warpdesk {

// The files of the current harness, with the paths that they have in a project.
[[nodiscard]] const QList<SourceFile>& harnessFiles();

// Whether the project's copy is the current harness, unedited. Throws InputError.
[[nodiscard]] bool hasCurrentHarness(const Project& project);
// Whether the project's copy is older than the current harness and has been edited, so that only its user may replace
// it. Throws InputError.
[[nodiscard]] bool hasOutdatedHarness(const Project& project);
// Whether the project's copy is of an earlier revision, and will stay so at its next build.
[[nodiscard]] bool keepsEarlierHarness(const Project& project);
// Replaces an older copy that is unedited, and says what it did. Throws InputError.
[[nodiscard]] QList<Finding> updateHarness(const Project& project);

} // namespace warpdesk
