#pragma once

#include "core/results/overlay.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;
class QTableWidget;
class QToolButton;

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
    void offerWholeHistory();
    void showHistoryTable(const Chart& chart);

    RunsModel& m_model;
    QStringList m_hidden;
    QTabBar* m_tabs;
    QComboBox* m_series;
    QPushButton* m_wholeHistory;
    QToolButton* m_showTable;
    QLabel* m_placeholder;
    PlotWidget* m_plot;
    QStackedWidget* m_stack;
    Legend* m_legend;
    QTableWidget* m_history;
    QLabel* m_sentence;
};

} // namespace warpdesk
