#include "ui/trace/trace_program_dialog.h"

#include "ui/widgets/findings_view.h"
#include "ui/widgets/output_view.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/path_input.h"

#include <QDir>
#include <QLineEdit>

namespace warpdesk {

TraceProgramDialog::TraceProgramDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_program(named(new QLineEdit, "tracedProgram"))
    , m_arguments(named(new QLineEdit, "tracedArguments"))
    , m_folder(named(new QLineEdit, "tracedFolder"))
    , m_findings(named(new FindingsView(7 * fontMetrics().height()), "traceProblems", tr("What went wrong")))
    , m_output(named(new OutputView, "tracedOutput", tr("The program's output")))
    , m_start(named(primaryButton(tr("Trace")), "traceProgram", tr("Trace")))
    , m_cancel(named(new QPushButton, "closeTraceProgram"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Trace a program"));
    const std::optional<Remote>& remote = workspace.remote();
    m_program->setPlaceholderText(tr("Such as a.out, train.py or python3"));
    m_folder->setPlaceholderText(remote ? tr("Your home folder there") : tr("The program's own folder"));
    QBoxLayout* program = row({Grow{captioned(tr("Program"), m_program)}});
    QBoxLayout* folder = row({Grow{captioned(tr("Run it in"), m_folder)}});
    if (!remote) {
        program->addWidget(browseButton(m_program, tr("Choose a program"), tr("All files (*)")), 0, Qt::AlignBottom);
        folder->addWidget(browseButton(m_folder, tr("Choose a folder")), 0, Qt::AlignBottom);
    }
    const QString introduction = remote
        ? tr("Name a program that is on %1 already. It runs there as it is, and nothing is copied.")
              .arg(remote->title())
        : tr("Any program that uses CUDA will do, Python with PyTorch included. It runs as it is.");
    setLayout(column({paragraph(introduction, Text::Muted), program, captioned(tr("Arguments"), m_arguments), folder,
                         m_findings, Grow{m_output}, row({Stretch{}, m_cancel, m_start})},
        10));
    layout()->setContentsMargins(pageMargin, pageMargin, pageMargin, pageMargin);
    resize(38 * fontMetrics().height(), 28 * fontMetrics().height());
    m_start->setDefault(true);

    connect(m_start, &QPushButton::clicked, this, &TraceProgramDialog::start);
    connect(m_cancel, &QPushButton::clicked, this, &TraceProgramDialog::reject);
    connect(m_findings, &FindingsView::fixRequested, &workspace, &Workspace::apply);
    connect(m_program, &QLineEdit::textChanged, this, &TraceProgramDialog::updateControls);
    connect(&workspace.jobs(), &JobRunner::busyChanged, this, &TraceProgramDialog::updateControls);
    connect(&workspace, &Workspace::machineChanged, this, &TraceProgramDialog::updateControls);
    updateControls();
}

WorkRequest TraceProgramDialog::request() const
{
    const ProgramInput input{m_arguments->text(), {}, {}, {}};
    requireUsable(input);
    if (m_workspace.remote())
        return m_workspace.requestForTrace(
            ExistingProgram{m_program->text().trimmed(), m_folder->text().trimmed()}, input);
    ExistingProgram program{typedPath(m_program->text()), typedPath(m_folder->text())};
    if (program.folder.isEmpty())
        program.folder = QDir::isAbsolutePath(program.name) ? QFileInfo(program.name).path() : QDir::homePath();
    std::ignore = program.locate();
    return m_workspace.requestForTrace(program, input);
}

void TraceProgramDialog::start()
{
    m_findings->setFindings({});
    m_output->restart();
    try {
        m_job = m_workspace.start(request(), *this);
    } catch (const InputError& error) {
        m_findings->setFindings({makeFinding(FindingId::ProjectUnusable, {error.message()})});
        return;
    }
    connect(m_job, &Job::commandStarted, m_output, &OutputView::addCommand);
    connect(m_job, &Job::lineRead, m_output, &OutputView::addLine);
    connect(m_job, &Job::finished, this, &TraceProgramDialog::endJob);
    updateControls();
}

// It stays open where there is output to read, or a failure.
void TraceProgramDialog::endJob()
{
    const WorkResult& result = std::exchange(m_job, nullptr)->result();
    m_findings->setFindings(result.findings);
    m_hasTrace |= result.trace.has_value();
    updateControls();
    if (!result.trace)
        return;
    m_cancel->setFocus();
    if (result.outcome == Outcome::Completed && result.output.isEmpty())
        accept();
}

void TraceProgramDialog::reject()
{
    m_job != nullptr ? m_job->cancel() : QDialog::reject();
}

void TraceProgramDialog::updateControls()
{
    m_start->setEnabled(m_workspace.canStartWork() && !m_program->text().trimmed().isEmpty());
    const QString close = m_hasTrace ? tr("Show the Trace") : tr("Close");
    m_cancel->setText(m_job != nullptr ? tr("Stop") : close);
}

} // namespace warpdesk
