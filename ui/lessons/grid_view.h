#pragma once

#include "core/run/lesson.h"
#include "core/run/thread_grid.h"

#include <QWidget>

class QLabel;
class QScrollArea;
class QSpinBox;

namespace warpdesk {

class GridPicture;

// A size and a block shape to change, and the picture of the launch that they make.
class GridView : public QWidget {
    Q_OBJECT

public:
    GridView();

    // Starts from a line of elements or from a matrix, as suits the lesson.
    void setLesson(const Lesson& lesson);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] ThreadGrid grid() const;
    void showGrid();
    void showThread();

    QSpinBox* m_columns;
    QSpinBox* m_rows;
    QSpinBox* m_blockX;
    QSpinBox* m_blockY;
    QLabel* m_launch;
    GridPicture* m_picture;
    QScrollArea* m_area;
    QLabel* m_thread;
    QLabel* m_summary;
};

} // namespace warpdesk
