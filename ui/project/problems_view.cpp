#include "ui/project/problems_view.h"

#include "core/replay/moment.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/parts.h"

#include <QFileInfo>
#include <QListWidget>

namespace warpdesk {

ProblemsView::ProblemsView()
    : m_list(named(new QListWidget, "problems", tr("Problems")))
    , m_explanation(named(new FindingsView, "explanation", tr("Explanation")))
    , m_showMe(named(primaryButton(tr("Show me")), "showMe"))
    , m_explanationArea(scrollingCard(row({Grow{column({m_explanation, Stretch{}})}, column({m_showMe, Stretch{}})})))
    , m_empty(label(tr("No problems."), Text::Muted))
{
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setIconSize({16, 16});
    m_list->setWordWrap(true);
    m_list->setResizeMode(QListView::Adjust);
    m_explanation->omitFix(Fix::ShowRecorded);
    m_explanation->omitFix(Fix::UseBuiltIn);
    m_empty->setAlignment(Qt::AlignCenter);
    setLayout(row({Grow{m_list, 4}, Grow{m_explanationArea, 5}, m_empty}));

    const auto choose = [this](const QListWidgetItem* item) { emit chosen(m_diagnostics.at(m_list->row(item))); };
    connect(m_list, &QListWidget::itemClicked, this, choose);
    connect(m_list, &QListWidget::itemActivated, this, choose);
    connect(m_list, &QListWidget::currentRowChanged, this, &ProblemsView::explain);
    connect(m_explanation, &FindingsView::fixRequested, this, &ProblemsView::fixRequested);
    m_showMe->setToolTip(tr("Replay the threads at the moment when this happens"));
    connect(m_showMe, &QPushButton::clicked, this,
        [this] { emit replayRequested(*m_diagnostics.at(m_list->currentRow()).explanation); });
    setDiagnostics({});
}

void ProblemsView::setDiagnostics(const QList<Diagnostic>& diagnostics)
{
    m_list->clear();
    m_diagnostics = diagnostics;
    for (const Diagnostic& diagnostic : diagnostics) {
        const QString place = tr("%1:%2").arg(QFileInfo(diagnostic.file).fileName()).arg(diagnostic.line);
        const QString text = diagnostic.file.isEmpty() ? diagnostic.message : place + "  " + diagnostic.message;
        auto* item = new QListWidgetItem(severityIcon(diagnostic.severity), text.left(400), m_list);
        item->setData(Qt::AccessibleDescriptionRole, severityLabel(diagnostic.severity));
    }
    m_list->setCurrentRow(0);
    m_list->setVisible(!diagnostics.isEmpty());
    m_empty->setVisible(diagnostics.isEmpty());
    explain();
}

void ProblemsView::explain()
{
    const Diagnostic current = m_diagnostics.value(m_list->currentRow());
    const std::optional<Finding>& finding = current.explanation;
    m_explanation->setFindings(finding ? QList{*finding} : QList<Finding>(), current.message);
    m_showMe->setVisible(m_offersReplay && finding && canBeReplayed(*finding));
    m_explanationArea->setVisible(finding.has_value());
}

} // namespace warpdesk
