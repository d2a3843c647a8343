#include "ui/doctor/explain_view.h"

#include "core/doctor/explain.h"
#include "core/doctor/remedy.h"
#include "ui/style/fonts.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/parts.h"

#include <QFileDialog>
#include <QMimeData>
#include <QPlainTextEdit>

namespace warpdesk {
namespace {

// Laying out much more would hold the window still.
constexpr qsizetype longestShown = 60'000;

class LogEditor final : public QPlainTextEdit {
public:
    explicit LogEditor(ExplainView& view)
        : m_view(view)
    {
    }

protected:
    void insertFromMimeData(const QMimeData* source) override
    {
        if (const QString path = source->urls().value(0).toLocalFile(); !path.isEmpty())
            m_view.openLog(path);
        else if (const QString text = source->text(); text.size() > longestShown)
            m_view.setLog(text);
        else
            insertPlainText(text);
    }

private:
    ExplainView& m_view;
};

} // namespace

ExplainView::ExplainView(Workspace& workspace)
    : m_workspace(workspace)
    , m_editor(named(new LogEditor(*this), "log", tr("The log")))
    , m_remark(paragraph({}, Text::Muted))
    , m_findings(named(new FindingsView, "logFindings", tr("What went wrong")))
{
    m_editor->setFont(codeFont());
    m_editor->setTabChangesFocus(true);
    m_editor->setWordWrapMode(QTextOption::WrapAnywhere);
    m_editor->setPlaceholderText(tr("Paste the output of a failed build or run here, or drop a file."));
    auto* open = named(new QPushButton(tr("Open a file…")), "openLog", tr("Open a log file"));
    auto* clear = named(new QPushButton(tr("Clear")), "clearLog", tr("Clear the log"));
    QBoxLayout* log = column({m_editor, row({open, clear, Stretch{}})});
    QWidget* answer
        = named(scrollingCard(column({m_findings, m_remark, Stretch{}}, 14)), "explanation", tr("The explanation"));
    setLayout(row({Grow{log, 2}, Grow{answer, 3}}, 12));

    for (const Fix ofTheProfile : {Fix::UseBuiltIn, Fix::UseDetectedArchitectures}) // which did not make this log
        m_findings->omitFix(ofTheProfile);
    connect(&m_pause, &QTimer::timeout, this, &ExplainView::explain);
    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] {
        m_longLog.clear();
        m_pause.start();
    });
    connect(&workspace, &Workspace::machineChanged, this, [this] { m_pause.start(); });
    connect(m_findings, &FindingsView::fixRequested, this, &ExplainView::fixRequested);
    connect(clear, &QPushButton::clicked, m_editor, &QPlainTextEdit::clear);
    connect(open, &QPushButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Open a log")); !path.isEmpty())
            openLog(path);
    });
    explain();
}

void ExplainView::openLog(const QString& path)
{
    m_background.run([path] { return readLog(path); }, [this](const QString& log) { setLog(log); },
        [this](const QString& reason) {
            showExplanation({{}, reason});
        });
}

void ExplainView::setLog(const QString& log)
{
    if (log.size() <= longestShown) {
        m_editor->setPlainText(log);
        return;
    }
    const QString gapNote = tr("[The middle of this long log is not shown. All of it is read, until you edit it.]");
    m_editor->setPlainText(log.left(longestShown / 2) + "\n\n" + gapNote + "\n\n" + log.right(longestShown / 2));
    m_longLog = log;
}

void ExplainView::explain()
{
    const int request = ++m_latestRequest;
    const QString log = m_longLog.isEmpty() ? m_editor->toPlainText() : m_longLog;
    if (QStringView(log).trimmed().isEmpty()) {
        showExplanation({{},
            tr("The root cause appears here, with the line that shows it and what to do on this machine. "
               "The log stays on this machine. “warpdesk explain LOG” does the same in a terminal.")});
        return;
    }
    const bool knowsMachine = !m_workspace.isScanning();
    m_background.run(
        [log, knowsMachine, machine = m_workspace.localMachine()]() -> Explanation {
            const QList<Finding> findings = explainLog(log);
            if (findings.isEmpty())
                return {{}, describeUnexplainedLog(log)};
            return {knowsMachine ? withRemediesForLog(findings, log, machine) : findings, {}};
        },
        [this, request](const Explanation& explanation) {
            if (request == m_latestRequest)
                showExplanation(explanation);
        });
}

void ExplainView::showExplanation(const Explanation& explanation)
{
    m_findings->setFindings(explanation.findings);
    m_remark->setText(explanation.remark);
}

} // namespace warpdesk
