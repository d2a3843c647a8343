#include "ui/lessons/lesson_sections.h"

#include "ui/demo/demo_view.h"
#include "ui/lessons/exercise_view.h"
#include "ui/lessons/grid_view.h"
#include "ui/lessons/guide_view.h"
#include "ui/lessons/lesson_timeline.h"
#include "ui/runs/run_view.h"
#include "ui/runs/source_view.h"
#include "ui/widgets/page_stack.h"
#include "ui/widgets/parts.h"

#include <QListWidget>

namespace warpdesk {

LessonSections::LessonSections(Workspace& workspace, const ReplayPanel::MakeRequest& makeReplayRequest)
    : m_workspace(workspace)
    , m_chooser(named(new QListWidget, "sections", tr("Parts of the lesson")))
    , m_stack(new PageStack)
    , m_demo(new DemoView(workspace))
    , m_guide(new GuideView)
    , m_plots(new RunView)
    , m_timeline(new LessonTimeline(workspace))
    , m_source(new SourceView)
    , m_replay(new ReplayPanel(workspace, makeReplayRequest))
    , m_grid(new GridView)
    , m_exercises(new ExerciseView)
{
    const auto add = [this](QWidget* section, const QString& title) {
        m_stack->addWidget(section);
        (new QListWidgetItem(title, m_chooser))->setSizeHint({0, fontMetrics().height() + 11});
    };
    add(m_demo, tr("Live demo"));
    add(m_guide, tr("Guide"));
    add(m_plots, tr("Plots"));
    add(m_timeline, tr("Timeline"));
    add(card(column({m_source}), 10), tr("Source"));
    add(m_replay, tr("Replay"));
    add(m_grid, tr("Thread grid"));
    add(m_exercises, tr("Exercise"));
    m_chooser->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_chooser->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(m_chooser, &QListWidget::currentRowChanged, m_stack, &QStackedWidget::setCurrentIndex);
    connect(&workspace, &Workspace::machineChanged, this, &LessonSections::offerSections);
    setLayout(column({m_stack}));
}

void LessonSections::setLesson(const Lesson& lesson)
{
    const std::optional<Demo> demo = lessonText(lesson.id).demo;
    if (demo)
        m_demo->setDemo(lesson.id, *demo);
    m_chooser->setRowHidden(0, !demo);
    m_chooser->setCurrentRow(demo ? 0 : 1);
    m_timeline->setLesson(lesson);
    offerSections();
    m_guide->setLesson(lesson);
    m_plots->setLesson(lesson, viewsOf(lesson)); // all, since a recorded Run has those that this machine cannot draw
    m_source->setLesson(lesson, lessonSources(lesson.id));
    m_replay->reset();
    m_grid->setLesson(lesson);
    m_exercises->setLesson(lesson.id);
}

void LessonSections::offerSections()
{
    offer(m_timeline, m_timeline->hasUse());
    offer(m_replay, m_workspace.canReplay());
    offer(m_grid, !m_workspace.canReplay());
    m_chooser->doItemsLayout();
    m_chooser->updateGeometry();
}

void LessonSections::offer(QWidget* section, bool hasUse)
{
    if (!hasUse && m_stack->currentWidget() == section)
        m_chooser->setCurrentRow(m_stack->indexOf(m_guide));
    m_chooser->setRowHidden(m_stack->indexOf(section), !hasUse);
}

void LessonSections::revealPlot()
{
    m_chooser->setCurrentRow(m_stack->indexOf(m_plots));
    m_plots->revealPlot();
}

QWidget* LessonSections::chooser() const
{
    return m_chooser;
}

} // namespace warpdesk
