#include "ui/project/bench_sources.h"

#include "core/project/own_files.h"
#include "ui/editor/editor_tabs.h"
#include "ui/editor/file_editor.h"
#include "ui/project/code_desk.h"
#include "ui/project/input_form.h"
#include "ui/runs/source_view.h"
#include "ui/widgets/output_view.h"
#include "ui/widgets/parts.h"

#include <QDir>

namespace warpdesk {

BenchSources::BenchSources(Workspace& workspace, const Project& project, CodeDesk& desk)
    : m_workspace(workspace)
    , m_project(project)
    , m_desk(desk)
    , m_outdated(named(paragraph(tr("This is the code before your last edit."), Text::Muted), "sourceOutdated"))
    , m_view(new SourceView)
{
    setLayout(column({Grow{m_view}, m_outdated}));
    const auto updateButton = [this] { m_view->setCountingEnabled(m_workspace.canStartWork()); };
    connect(&workspace, &Workspace::machineChanged, this, updateButton);
    connect(&workspace.jobs(), &JobRunner::busyChanged, this, updateButton);
    connect(m_view, &SourceView::countRequested, this, &BenchSources::startCount);
    connect(desk.editors(), &EditorTabs::currentChanged, this, &BenchSources::markEditor);
    updateButton();
}

void BenchSources::setLesson(const Lesson& lesson)
{
    showSources(lesson, readSources());
}

void BenchSources::showEvent(QShowEvent* /*event*/)
{
    if (m_lesson.series.isEmpty()) // nothing has run, so no line ties it to earlier files
        showSources({}, readSources());
    m_outdated->setVisible(m_desk.editors()->hasUnsavedWork() || readSources() != m_sources);
}

SourceTexts BenchSources::readSources() const
{
    SourceTexts sources;
    for (const SourceFile& file : ownSourcesOf(m_project))
        sources[file.path] = QString::fromUtf8(file.contents).remove('\r');
    return sources;
}

void BenchSources::showSources(const Lesson& lesson, const SourceTexts& sources)
{
    m_outdated->hide();
    if (sources == m_sources && json::write(lesson.series) == json::write(m_lesson.series))
        return;
    if (sources != m_sources)
        m_counted.reset();
    m_lesson = lesson;
    m_sources = sources;
    m_view->setLesson(lesson, sources);
    if (m_counted)
        m_view->setCounts(*m_counted);
}

void BenchSources::startCount()
{
    if (!m_desk.inputForm()->isValid() || !m_desk.editors()->saveAll()) {
        m_desk.showPane(CodeDesk::Pane::Input);
        emit deskNeeded();
        return;
    }
    emit aboutToCount();
    ProgramInput input = m_desk.inputForm()->input();
    input.sizes.clear(); // the emulator needs a small one
    if (parseCounts(input.blockSizes, std::numeric_limits<int>::max()).size() > 1)
        input.blockSizes.clear();
    Command command{"warpdesk", {"run", m_project.path, "--count-accesses"}};
    if (!input.blockSizes.isEmpty())
        command.arguments << "--blocks" << input.blockSizes;

    m_job = m_workspace.startCount(m_project, input, *this);
    m_desk.output()->restart();
    connect(m_job, &Job::commandStarted, m_desk.output(), &OutputView::addCommand);
    connect(m_job, &Job::lineRead, m_desk.output(), &OutputView::addLine);
    connect(m_job, &Job::finished, this,
        [this, sources = readSources(), line = command.toShell()] { endCount(sources, line); });
    emit announced(tr("Counting memory accesses…"));
}

void BenchSources::endCount(const SourceTexts& sources, const QString& command)
{
    const WorkResult& result = std::exchange(m_job, nullptr)->result();
    if (result.outcome == Outcome::Failed) {
        m_desk.setDiagnostics(result.diagnostics);
        m_desk.showPane(CodeDesk::Pane::Problems);
        emit deskNeeded();
    }
    if (result.outcome != Outcome::Completed || !result.run) {
        emit announced(result.outcome == Outcome::Cancelled ? tr("Counting was cancelled") : tr("Counting failed"));
        return;
    }
    // A Run on a GPU may have had series that the emulator lacks.
    showSources(sources == m_sources && !m_lesson.series.isEmpty() ? Lesson(m_lesson) : result.run->lesson, sources);
    m_view->setCounts(m_counted.emplace(*result.run));
    markEditor();
    emit announced(tr("Counted. “%1” prints the same.").arg(command));
}

void BenchSources::markEditor()
{
    FileEditor* editor = m_desk.editors()->current();
    if (editor == nullptr || !m_counted)
        return;
    const QString path = QDir(m_project.folder()).relativeFilePath(editor->path());
    if (editor->text().remove('\r') == m_sources.value(path))
        editor->setCosts(
            lineCosts(wholeFile(path, m_sources).countsOn(m_counted->accesses.value_or(QList<AccessCount>()))));
}

} // namespace warpdesk
