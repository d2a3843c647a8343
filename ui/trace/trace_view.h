#pragma once

#include "ui/trace/timeline.h"

#include <QWidget>

class QLabel;
class QSplitter;
class QTabBar;

namespace warpdesk {

class FindingsView;
class KernelSourceView;
class TimeBar;
class TimelineView;
class TotalsTable;

// One Trace, or one step of it: its headline, where the time went, its timeline, its Findings and its totals.
class TraceView : public QWidget {
    Q_OBJECT

public:
    TraceView();

    // Null empties it.
    void setTimeline(const std::shared_ptr<const Timeline>& timeline);
    // A line above the headline, unless it is empty.
    void setCaption(const QString& text);
    [[nodiscard]] const std::shared_ptr<const Timeline>& timeline() const { return m_timeline; }
    [[nodiscard]] TimelineView* timelineView() const { return m_lanes; }
    [[nodiscard]] KernelSourceView* sourceView() const { return m_source; }

private:
    enum Pane { FindingsPane, GpuWorkPane, HostWorkPane, SourcePane };

    [[nodiscard]] QLayout* makeTimelineTools();
    [[nodiscard]] QWidget* makePanes();
    void shareHeight(int rows);
    void showFindings();
    void openSourceOf(int activity) { openSourceAt(activity, std::nullopt); }
    void openSourceAt(int activity, const std::optional<Finding>& costlyLine);

    std::shared_ptr<const Timeline> m_timeline;
    QLabel* m_caption;
    QLabel* m_headline;
    TimeBar* m_bar;
    TimelineView* m_lanes;
    QSplitter* m_splitter;
    int m_rowsFitted = -1;
    QLabel* m_selection;
    QTabBar* m_tabs;
    FindingsView* m_findings;
    QLabel* m_noBottleneck;
    TotalsTable* m_gpuWork;
    TotalsTable* m_hostWork;
    KernelSourceView* m_source;
};

} // namespace warpdesk
