#pragma once

#include "core/results/overlay.h"

namespace warpdesk {

// A lab report: what was compared, and for each Run its machine, commands, plots and verdicts.
struct Report {
    QString title;
    QList<Chart> charts;
    QStringList parts; // HTML, before, between and after the charts

    // Makes one page that needs no other file, script or network, from a PNG of each chart.
    [[nodiscard]] QString html(const QByteArrayList& pictures) const;
};

class ReportWriter;

void describeRun(ReportWriter& writer, const RunEntry& entry, bool withPlots, bool startsPage);
[[nodiscard]] Report makeReport(const QList<RunComparison>& comparisons);

} // namespace warpdesk
