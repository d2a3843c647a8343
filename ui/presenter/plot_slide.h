#pragma once

#include "ui/plots/plot_widget.h"
#include "ui/presenter/slide.h"

namespace warpdesk {

// A plot of the window, enlarged. It follows that plot, so a run can be watched as it goes.
class PlotSlide final : public Slide {
    Q_OBJECT

public:
    explicit PlotSlide(const PlotWidget& source);

    [[nodiscard]] QStringList parts() const override;
    void reveal(int count) override;
    // The chart with only the series that have been revealed.
    [[nodiscard]] Chart chart() const { return withRevealed(m_chart, m_revealed); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Chart m_chart;
    int m_revealed = 0;
};

} // namespace warpdesk
