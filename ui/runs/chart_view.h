#pragma once

#include "core/run/chart.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;
class QToolButton;

namespace warpdesk {

class IconView;
class Legend;
class NumbersTable;
class PlotWidget;

// One view of a Run: the plot or its table, the legend, the verdict and the sentence.
class ChartView : public QWidget {
    Q_OBJECT

public:
    ChartView();

    // Shows another lesson, and forgets the hidden series, the baseline, the step and the zoom.
    void setLesson(const Lesson& lesson);
    void setView(View view);
    // `placeholder` is shown while the view has nothing to draw.
    void setRun(const Run& run, const QString& placeholder);
    // Says under the plot that the code has been edited since the Run.
    void setOutdated(bool isOutdated);
    void resetZoom();

    [[nodiscard]] const Chart& chart() const;
    // The button that shows the table. The caller puts it in a layout.
    [[nodiscard]] QWidget* tableButton() const;

signals:
    // The user wants a sweep of block sizes, for which the occupancy view has more to show.
    void blockSizesRequested();

private:
    void refresh();

    Run m_run;
    bool m_isOutdated = false;
    ChartOptions m_options;
    QString m_whileEmpty;
    QLabel* m_placeholder;
    PlotWidget* m_plot;
    NumbersTable* m_table;
    QStackedWidget* m_stack;
    Legend* m_legend;
    QComboBox* m_baseline;
    QComboBox* m_step;
    QPushButton* m_sweepBlocks;
    QToolButton* m_showTable;
    IconView* m_verdictIcon;
    QLabel* m_sentence;
};

} // namespace warpdesk
