#pragma once

#include "ui/trace/timeline.h"

#include <QAbstractScrollArea>

namespace warpdesk {

// A Timeline that zooms and pans, by mouse and by keyboard.
class TimelineView : public QAbstractScrollArea {
    Q_OBJECT

public:
    TimelineView();

    void setTimeline(std::shared_ptr<const Timeline> timeline);
    [[nodiscard]] TimeSpan shownSpan() const { return m_shown; }
    [[nodiscard]] TimelineDrawing drawing() const;

    // These two change the scale as the user would, and so emit zoomed().
    void zoomTo(TimeSpan span);
    void zoom(double factor);
    // Takes the scale of another view. `anchor` is the share of the width, from the left, whose time stays in place.
    void followZoom(Nanoseconds length, double anchor);
    // Selects an activity, and zooms to it and its neighbours.
    void reveal(int activity);

signals:
    void zoomed(warpdesk::Nanoseconds length, double anchor);
    void selected(int activity);
    // By a click, or by Enter.
    void activated(int activity);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Drag {
        QPoint from;
        TimeSpan shown;
        int scroll = 0;
        bool hasMoved = false;
    };

    void showSpan(TimeSpan span);
    void rescale(Nanoseconds length, double anchor);
    void zoomAbout(double factor, double anchor);
    void pan(double widths);
    void select(int activity);
    void selectNeighbour(int direction);
    void fitScrollBar();

    std::shared_ptr<const Timeline> m_timeline;
    TimeSpan m_shown{{}, std::chrono::seconds(1)};
    std::optional<int> m_selected;
    std::optional<Drag> m_drag;
};

} // namespace warpdesk
