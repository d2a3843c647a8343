#pragma once

#include "core/base/background.h"
#include "core/build/diagnostics.h"
#include "core/job/job.h"
#include "core/project/source_state.h"

namespace warpdesk {

struct NvccOpinion {
    QList<Finding> findings; // with a blocker if it rejects the code
    QString output; // nvcc's output, if it rejects the code
};

// The emulator accepts some code that nvcc rejects, such as a kernel that calls a host function, so this job asks nvcc.
// The answer is kept for each version of the sources. A toolkit that fails for reasons of its own rejects nothing.
class NvccOpinionJob final : public JobOf<NvccOpinion> {
public:
    NvccOpinionJob(const Project& project, const SourceState& sources, const Profile& asked, const Machine& machine);

private:
    void begin() override;

    std::function<NvccOpinion()> m_ask;
    Background m_background{this};
};

} // namespace warpdesk
