#pragma once

#include "core/run/thread_grid.h"

#include <QWidget>

namespace warpdesk {

// A cell for each thread, coloured by its block and shaded by its warp. A line of threads has a row for each block.
class GridPicture : public QWidget {
    Q_OBJECT

public:
    GridPicture();

    void setGrid(const ThreadGrid& grid);
    // Makes the cells as large as fits, but never too small to see.
    void fitInto(QSize room);
    [[nodiscard]] QPoint chosen() const { return m_chosen; }
    [[nodiscard]] QRect cellOf(QPoint element) const;

signals:
    // The user has chosen another thread, with the mouse or the arrow keys.
    void choiceChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    // The size of a block in cells. A one-dimensional block is a whole number of warps wide, and wraps.
    [[nodiscard]] QSize blockExtent() const;
    [[nodiscard]] QSize blocksOnShow() const;
    [[nodiscard]] QRect cellIn(QPoint blockPlace, QPoint cell) const;
    void drawBlock(QPainter& painter, QPoint block) const;
    void choose(QPoint element);

    ThreadGrid m_grid{{1, 1}, {1, 1}};
    QPoint m_chosen;
    int m_side = 8;
};

} // namespace warpdesk
