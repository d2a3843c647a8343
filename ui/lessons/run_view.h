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
class SourceView;

// A Run under tabs: its plots, its source and its commands, and the ways to save it.
class RunView : public QWidget {
    Q_OBJECT

public:
    enum class Source { Shown, Omitted };

    explicit RunView(Source source, QWidget* parent = nullptr);

    void setLesson(const Lesson& lesson);
    // `run` is null before the first one.
    void showRun(const Run* run, const QString& output);
    // Brings a plot to the front, at its whole range.
    void revealPlot();
    [[nodiscard]] SourceView* source() const { return m_source; }

signals:
    void announced(const QString& text);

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
    SourceView* m_source;
    CommandView* m_commands;
    CommandView* m_output;
    QStackedWidget* m_stack;
};

} // namespace warpdesk
