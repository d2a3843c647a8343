#pragma once

#include "core/run/chart.h"
#include "ui/widgets/delay.h"

#include <QWidget>

class QCustomPlot;
class QLabel;
class QPushButton;

namespace warpdesk {

// A live Chart. The wheel or + and - zoom, dragging pans, and a double click or 0 resets.
class PlotWidget : public QWidget {
    Q_OBJECT

public:
    PlotWidget();

    // Keeps the zoom, so that new points do not pull the view away.
    void setChart(const Chart& chart);
    [[nodiscard]] const Chart& chart() const { return m_chart; }
    void resetZoom();

signals:
    void chartChanged();
    // A heat map's cell was clicked. It is -1 for one that shows no setting.
    void settingClicked(qint64 setting);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void redraw();
    void setZoomed(bool isZoomed);
    void showReadOut(QPoint mouse);
    void pickCell(const QMouseEvent* click);

    QCustomPlot* m_plot;
    QLabel* m_readOut;
    QPushButton* m_reset;
    // A moment later, so that the layout settles first and the event loop gets a turn in between.
    Delay m_replot{std::chrono::milliseconds(5)};
    Chart m_chart;
    bool m_isZoomed = false;
};

} // namespace warpdesk
