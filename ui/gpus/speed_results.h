#pragma once

#include "core/run/run.h"

#include <QWidget>

namespace warpdesk {

// What shows a speed test's Run.
class SpeedResults : public QWidget {
public:
    virtual void showRun(const Run& run) = 0;
    // The results as rows of text, for the clipboard.
    [[nodiscard]] virtual QList<QStringList> table(const Run& run) const = 0;
    [[nodiscard]] virtual QString sentence(const Run& run) const = 0;
};

// A bar for each speed, as a share of its peak on paper.
[[nodiscard]] SpeedResults* makeSpeedBars();
// Clocks, power and temperature.
[[nodiscard]] SpeedResults* makeLoadPlots();

} // namespace warpdesk
