#pragma once

#include "core/trace/study.h"
#include "core/trace/timeline_rows.h"
#include "ui/style/theme.h"

#include <QFontMetrics>

namespace warpdesk {

// A study with its rows and labels, ready to be drawn. Making one takes time, on any thread.
struct Timeline {
    explicit Timeline(TraceStudy studied);

    TraceStudy study;
    QList<TimelineRow> rows;
    QStringList laneLabels;
    std::vector<int> rowOf; // each activity's, or -1
};

// Draws one stretch of a Timeline, and says what is where. Its cost follows the pixels, and not the activities.
class TimelineDrawing {
public:
    // With `fillsHeight`, the rows shrink until they all fit.
    TimelineDrawing(const Timeline& timeline, const QFont& font, QRect area, TimeSpan shown, bool fillsHeight = false);

    void scrollTo(int pixels) { m_scroll = pixels; }
    void paint(QPainter& painter, const Theme& theme, std::optional<int> selected = {}) const;

    [[nodiscard]] std::optional<int> activityAt(QPoint point) const;
    [[nodiscard]] Nanoseconds timeAt(double x) const;
    [[nodiscard]] double xOf(Nanoseconds time) const;
    [[nodiscard]] int rowHeight() const { return m_rowHeight; }
    // The part below the axis and beside the labels.
    [[nodiscard]] const QRect& plot() const { return m_plot; }
    [[nodiscard]] QRectF boxOf(int activity) const;

private:
    void paintAxis(QPainter& painter, const Theme& theme) const;
    void paintLabel(QPainter& painter, const Theme& theme, int row) const;
    // Draws the pixels that several activities share, and adds the other activities to `apart`.
    void paintCrowds(QPainter& painter, const Theme& theme, int row, QList<int>& apart) const;
    void paintActivity(QPainter& painter, const Theme& theme, int index) const;
    void paintLink(QPainter& painter, int work) const;
    void paintSelection(QPainter& painter, const Theme& theme, int selected) const;
    [[nodiscard]] QColor colourAt(int index, const Theme& theme) const;
    [[nodiscard]] int topOf(int row) const { return m_plot.top() + row * m_rowHeight - m_scroll; }

    const Timeline& m_timeline;
    const Trace& m_trace;
    QFont m_font;
    QFontMetrics m_metrics;
    QRect m_area;
    QRect m_plot;
    TimeSpan m_shown;
    int m_rowHeight;
    int m_scroll = 0;
};

// Returns a span a little wider than `span`, so that nothing touches the edges.
[[nodiscard]] TimeSpan withMargins(TimeSpan span);

} // namespace warpdesk
