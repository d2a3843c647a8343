#pragma once

#include "core/base/process.h"
#include "core/findings/finding.h"
#include "core/machine/machine.h"
#include "core/profile/compatibility.h"

namespace warpdesk {

// Why the driver offers no GPU. Nothing if it is ready.
[[nodiscard]] std::optional<Finding> diagnoseDriver(const Machine& machine);
// Returns a machine's main problems, for a list of devices. The Doctor's Checkup says more.
[[nodiscard]] QList<Finding> diagnose(const Machine& machine);
// Says why none of this machine's GPUs can run `code`, which is that of the built-in lessons. Returns nothing if one
// can.
[[nodiscard]] std::optional<Finding> diagnoseBuiltInCode(const DeviceCode& code, const Machine& machine);

// Why a child did not succeed: the known failures in its output, then how it ended.
[[nodiscard]] QList<Finding> diagnoseEnding(const QString& program, const ProcessResult& result, const QString& output);
// Says why a compiler did not succeed, given that its ordinary failure is a mistake in the code.
[[nodiscard]] QList<Finding> diagnoseBuild(const QString& compiler, const ProcessResult& result, const QString& output);
// A problem that a program reported, after any known causes that its evidence shows.
[[nodiscard]] QList<Finding> withCauses(Finding reported);

} // namespace warpdesk
