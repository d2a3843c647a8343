#pragma once

#include "core/build/diagnostics.h"
#include "core/findings/finding.h"
#include "core/project/source_state.h"

namespace warpdesk {

struct NvccOpinion {
    QList<Finding> findings; // with a blocker if it rejects the code
    QString output; // nvcc's output, if it rejects the code
};

// The emulator accepts some code that nvcc rejects, such as a kernel that calls a host function, so this asks nvcc. The
// answer is kept for each version of the sources. A toolkit that fails for reasons of its own rejects nothing. It
// blocks.
[[nodiscard]] NvccOpinion askNvcc(
    const Project& project, const SourceState& sources, const Profile& asked, const Machine& machine);
// The same for a changed copy of the project's sources, in the folder `copy`. The answer is not remembered.
[[nodiscard]] NvccOpinion askNvccOfCopy(const QString& copy, const Project& project, const SourceState& sources,
    const Profile& asked, const Machine& machine);

} // namespace warpdesk
