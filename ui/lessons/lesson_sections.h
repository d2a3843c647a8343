#pragma once

#include "core/run/lesson.h"

#include <QStackedWidget>

class QListWidget;

namespace warpdesk {

class ExerciseView;
class GridView;
class GuideView;
class RunView;
class SourceView;

// The parts of one lesson, of which one is on show.
class LessonSections : public QWidget {
    Q_OBJECT

public:
    explicit LessonSections(QWidget* parent = nullptr);

    // Opens at its guide.
    void setLesson(const Lesson& lesson);
    void revealPlot();

    // For the caller to place.
    [[nodiscard]] QWidget* chooser() const;
    [[nodiscard]] RunView* plots() const { return m_plots; }
    [[nodiscard]] SourceView* source() const { return m_source; }
    [[nodiscard]] ExerciseView* exercises() const { return m_exercises; }

private:
    QListWidget* m_chooser;
    QStackedWidget* m_stack;
    GuideView* m_guide;
    RunView* m_plots;
    SourceView* m_source;
    GridView* m_grid;
    ExerciseView* m_exercises;
};

} // namespace warpdesk
