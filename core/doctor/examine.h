#pragma once

#include "core/doctor/checkup.h"
#include "core/doctor/remedy.h"
#include "core/machine/system.h"

namespace warpdesk {

// Judges the first four links for building with `pair`, without starting anything. The GPU and the driver stay pending
// until the driver has been asked. `working` are the pairs that remedies may suggest.
[[nodiscard]] Checkup examine(const System& system, const Machine& machine, Pair pair, const QList<Pair>& working);
// Judges the first four links for the pair that a Profile leads to, without starting anything.
[[nodiscard]] Checkup examine(const System& system, const Machine& machine, const Profile& asked);

// Why the toolkit refuses the compiler, if it does.
[[nodiscard]] QList<Finding> examineCompiler(Pair pair, const Machine& machine);

// Finds toolkit variables, such as CUDA_HOME, that would trouble a build in a terminal. Warpdesk's own builds are not
// affected.
[[nodiscard]] QList<Finding> examineToolkitVariables(const System& system, const Machine& machine);
[[nodiscard]] QList<Finding> examineTempFolder(const System& system);

} // namespace warpdesk
