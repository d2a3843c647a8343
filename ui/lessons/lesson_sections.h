#pragma once

#include "ui/replay/replay_panel.h"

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

// The parts of one lesson, of which one is on show.
class LessonSections : public QWidget {
    Q_OBJECT

public:
    LessonSections(Workspace& workspace, const ReplayPanel::MakeRequest& makeReplayRequest);

    // Opens at its live demo, or else at its guide.
    void setLesson(const Lesson& lesson);
    void revealPlot();

    // The list that picks a section. The caller puts it in a layout.
    [[nodiscard]] QWidget* chooser() const;
    [[nodiscard]] DemoView* demo() const { return m_demo; }
    [[nodiscard]] RunView* plots() const { return m_plots; }
    [[nodiscard]] LessonTimeline* timeline() const { return m_timeline; }
    [[nodiscard]] SourceView* source() const { return m_source; }
    [[nodiscard]] ReplayPanel* replay() const { return m_replay; }
    [[nodiscard]] ExerciseView* exercises() const { return m_exercises; }

private:
    void offerSections();
    void offer(QWidget* section, bool hasUse);

    const Workspace& m_workspace;
    QListWidget* m_chooser;
    QStackedWidget* m_stack;
    DemoView* m_demo;
    GuideView* m_guide;
    RunView* m_plots;
    LessonTimeline* m_timeline;
    SourceView* m_source;
    ReplayPanel* m_replay;
    GridView* m_grid; // in its place where the emulator cannot record, as on Windows without WSL
    ExerciseView* m_exercises;
};

} // namespace warpdesk
