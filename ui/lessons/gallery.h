#pragma once

#include "core/run/lesson.h"

#include <QListWidget>

namespace warpdesk {

// A card for each lesson, in teaching order.
class Gallery : public QListWidget {
    Q_OBJECT

public:
    Gallery();

    void setLessons(const QList<Lesson>& lessons);

signals:
    // The current row, by mouse or keyboard.
    void opened();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace warpdesk
