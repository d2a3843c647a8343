#pragma once

#include "core/job/outcome.h"

namespace warpdesk {

// What only this end knows about a job on another machine. A result takes it in if it has a noteRelay() function.
struct RelayReport {
    QString host;
    QStringList commands; // that lead to where the job runs
    Outcome outcome = Outcome::Running;
    QList<Finding> interruption = {}; // why the job was cut short, if it was
    QList<Finding> notes = {}; // about the files that came back
};

} // namespace warpdesk
