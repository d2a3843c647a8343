#pragma once

#include "core/base/process.h"
#include "core/findings/finding.h"
#include "core/machine/machine.h"
#include "core/profile/compatibility.h"

namespace warpdesk {

// Why the driver offers no GPU. Nothing if it is ready.
[[nodiscard]] std::optional<Finding> diagnoseDriver(const Machine& machine);
// In brief, for a list of devices. The Doctor says more.
[[nodiscard]] QList<Finding> diagnose(const Machine& machine);
// Why none of this machine's GPUs can run the built-in lessons, whose code that is. Nothing if one can.
[[nodiscard]] std::optional<Finding> diagnoseBuiltInCode(const DeviceCode& code, const Machine& machine);

// Why a child did not succeed: the known failures in its output, then how it ended.
[[nodiscard]] QList<Finding> diagnoseEnding(const QString& program, const ProcessResult& result, const QString& output);
// The same for a compiler, whose ordinary failure is a mistake in the code.
[[nodiscard]] QList<Finding> diagnoseBuild(const QString& compiler, const ProcessResult& result, const QString& output);
// A problem that a program reported, after any known causes that its evidence shows.
[[nodiscard]] QList<Finding> withCauses(Finding reported);

} // namespace warpdesk
