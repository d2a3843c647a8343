#pragma once

#include "core/build/build_plan.h"
#include "core/results/report.h"
#include "core/work/work_result.h"

namespace warpdesk {

// What a student hands in: one job of a project, and the code as it was then.
struct ProjectRecord {
    QString name;
    QDateTime started;
    Machine machine;
    std::optional<int> device;
    QList<SourceFile> sources;
    WorkResult result = {};
    QString host = {}; // where it ran, if that was over SSH
};

[[nodiscard]] Report makeReport(const ProjectRecord& withNames);

} // namespace warpdesk
