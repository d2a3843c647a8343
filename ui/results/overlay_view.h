#pragma once

#include "core/results/overlay.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QStackedWidget;
class QTabBar;

namespace warpdesk {

class Legend;
class PlotWidget;
class RunsModel;

// The ticked Runs in one plot, with the sentence on them.
class OverlayView : public QWidget {
    Q_OBJECT

public:
    explicit OverlayView(RunsModel& model);

    [[nodiscard]] const Chart& chart() const;

private:
    void listSeries();
    void refresh();

    RunsModel& m_model;
    QStringList m_hidden;
    QTabBar* m_tabs;
    QComboBox* m_series;
    QLabel* m_placeholder;
    PlotWidget* m_plot;
    QStackedWidget* m_stack;
    Legend* m_legend;
    QLabel* m_sentence;
};

} // namespace warpdesk
