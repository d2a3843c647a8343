#pragma once

#include "core/run/lesson.h"

#include <QStackedWidget>

class QListWidget;

namespace warpdesk {

class DemoView;
class ExerciseView;
class GridView;
class GuideView;
class LessonTimeline;
class RunView;
class SourceView;
class Workspace;

// The parts of one lesson, of which one is on show.
class LessonSections : public QWidget {
    Q_OBJECT

public:
    explicit LessonSections(Workspace& workspace);

    // Opens at its live demo, or else at its guide.
    void setLesson(const Lesson& lesson);
    void revealPlot();

    // The list that picks a section. The caller puts it in a layout.
    [[nodiscard]] QWidget* chooser() const;
    [[nodiscard]] DemoView* demo() const { return m_demo; }
    [[nodiscard]] RunView* plots() const { return m_plots; }
    [[nodiscard]] LessonTimeline* timeline() const { return m_timeline; }
    [[nodiscard]] SourceView* source() const { return m_source; }
    [[nodiscard]] ExerciseView* exercises() const { return m_exercises; }

private:
    void offerTimeline();

    QListWidget* m_chooser;
    QStackedWidget* m_stack;
    DemoView* m_demo;
    GuideView* m_guide;
    RunView* m_plots;
    LessonTimeline* m_timeline;
    SourceView* m_source;
    GridView* m_grid;
    ExerciseView* m_exercises;
};

} // namespace warpdesk
