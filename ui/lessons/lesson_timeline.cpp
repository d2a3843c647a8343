#include "ui/lessons/lesson_timeline.h"

#include "core/trace/trace_file.h"
#include "ui/trace/trace_board.h"
#include "ui/widgets/parts.h"

namespace warpdesk {

LessonTimeline::LessonTimeline(Workspace& workspace)
    : m_workspace(workspace)
{
    setObjectName("lessonTimeline");
}

void LessonTimeline::setLesson(const Lesson& lesson)
{
    m_lesson = lesson;
    m_isStale = true;
    if (isVisible())
        showLatest();
}

bool LessonTimeline::hasUse() const
{
    return hasRecordedTrace(m_lesson.id) || canTrace();
}

bool LessonTimeline::canTrace() const
{
    return m_workspace.place().hasGpu() || m_workspace.estimatesTrace(Subject::Lessons);
}

void LessonTimeline::showEvent(QShowEvent* /*event*/)
{
    if (m_board == nullptr) {
        m_board = new TraceBoard;
        m_trace = named(new QPushButton(tr("Trace on this GPU")), "traceLesson", tr("Trace on this GPU"));
        m_board->addTool(m_trace);
        setLayout(column({m_board}));
        connect(m_board, &TraceBoard::announced, this, &LessonTimeline::announced);
        connect(m_trace, &QPushButton::clicked, this, &LessonTimeline::startTrace);
        connect(&m_workspace, &Workspace::machineChanged, this, &LessonTimeline::updateControls);
        connect(&m_workspace, &Workspace::choiceChanged, this, &LessonTimeline::updateControls);
        connect(&m_workspace.jobs(), &JobRunner::busyChanged, this, &LessonTimeline::updateControls);
        updateControls();
    }
    if (m_isStale)
        showLatest();
}

void LessonTimeline::showLatest()
{
    m_isStale = false;
    if (m_latest.contains(m_lesson.id))
        m_board->showTraces({{{}, [trace = m_latest[m_lesson.id]] { return trace; }}});
    else if (hasRecordedTrace(m_lesson.id))
        m_board->showTraces({{{}, std::bind_front(loadTrace, recordedTracePath(m_lesson.id))}});
    else
        m_board->showMessage(tr("Trace this lesson to see when each step's calls, copies and kernels ran."));
}

void LessonTimeline::updateControls()
{
    m_trace->setVisible(canTrace());
    m_trace->setText(m_workspace.estimatesTrace(Subject::Lessons) ? tr("Estimate a Trace") : tr("Trace on this GPU"));
    m_trace->setAccessibleName(m_trace->text());
    m_trace->setEnabled(m_workspace.canStartWork());
}

void LessonTimeline::startTrace()
{
    const JobOf<WorkResult>* job = m_workspace.start(m_workspace.requestForTrace(m_lesson, {}), *this);
    m_board->showMessage(tr("Tracing…"));
    connect(job, &Job::finished, this, [this, job, id = m_lesson.id] {
        const WorkResult& result = job->result();
        if (result.trace)
            m_latest[id] = *result.trace;
        if (id == m_lesson.id && (result.trace || result.outcome == Outcome::Cancelled))
            showLatest();
        else if (id == m_lesson.id)
            m_board->showMessage(findingsAsText(result.findings));
    });
}

} // namespace warpdesk
