#pragma once

#include "core/run/chart.h"

#include <QWidget>

class QAction;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace warpdesk {

class ChartView;
class CommandView;

// A Run under tabs: its plots and its commands, and the ways to save it.
class RunView : public QWidget {
    Q_OBJECT

public:
    RunView();

    void setLesson(const Lesson& lesson, const QList<View>& views);
    [[nodiscard]] const QList<View>& views() const { return m_views; }
    // Adds a tab that stays after the views' tabs.
    void addPage(QWidget* page, const QString& title);
    // `run` is null before the first one.
    void showRun(const Run* run, const QString& output);
    // Says under the plot that the code has been edited since the Run.
    void setOutdated(bool isOutdated);
    // Brings a plot to the front, at its whole range.
    void revealPlot();

signals:
    void announced(const QString& text);
    void blockSizesRequested();

private:
    void addSaveActions();
    void showTab(int index);
    void updateSaveActions();
    [[nodiscard]] QString placeholder() const;

    std::optional<Run> m_run;
    QList<View> m_views;
    QTabBar* m_tabs;
    QPushButton* m_save;
    QList<QAction*> m_savePlot;
    ChartView* m_chart;
    CommandView* m_commands;
    CommandView* m_output;
    QStackedWidget* m_stack;
};

} // namespace warpdesk
