#pragma once

#include "core/findings/finding.h"
#include "core/profile/pairing.h"

// Gives Findings the facts that make their remedies particular to a machine.
namespace warpdesk {

struct Circumstances {
    const Machine& machine;
    Pair blamed; // what failed, if that is known
    QList<Pair> working; // best first
    bool firstIsInUse = false; // Warpdesk has moved to it already
};

// For work that was built with `used`, or with nothing known.
[[nodiscard]] Circumstances circumstancesOf(const Machine& machine, const Profile& used = {});

[[nodiscard]] Finding withRemedy(Finding finding, const Circumstances& circumstances);
[[nodiscard]] QList<Finding> withRemedies(QList<Finding> findings, const Circumstances& circumstances);
// The same for a log's Findings, unless the log is plainly from another operating system.
[[nodiscard]] QList<Finding> withRemediesForLog(
    const QList<Finding>& findings, const QString& log, const Machine& machine);

} // namespace warpdesk
