#pragma once

#include "core/run/chart.h"

#include <QWidget>

class QGridLayout;
class QToolButton;

namespace warpdesk {

// A button for each curve, which shows or hides it. Real buttons, so that the keyboard and screen readers reach them.
class Legend : public QWidget {
    Q_OBJECT

public:
    Legend();

    void setChart(const Chart& chart);

signals:
    void curveToggled(const QString& id, bool shown);

protected:
    bool event(QEvent* event) override;

private:
    void showCurves();
    void arrange();

    Chart m_chart;
    QGridLayout* m_grid;
    QList<QToolButton*> m_buttons; // reused, so that the keyboard focus survives new points
};

} // namespace warpdesk
