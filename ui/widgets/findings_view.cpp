#include "ui/widgets/findings_view.h"

#include "ui/widgets/fitted_scroll_area.h"
#include "ui/widgets/parts.h"

namespace warpdesk {

constexpr qsizetype mostShown = 12;

FindingsView::FindingsView(int tallest)
    : m_rows(column({}, 10))
{
    setLayout(column({card(column({new FittedScrollArea(m_rows, tallest)}))}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

FindingsView::FindingsView()
    : m_isRoomy(true)
    , m_rows(column({}, 14))
{
    setLayout(m_rows);
    hide();
}

void FindingsView::setFindings(const QList<Finding>& findings, const QString& saidBeside)
{
    if (findings == m_findings && saidBeside == m_saidBeside)
        return;
    m_findings = findings;
    m_saidBeside = saidBeside;
    clearLayout(m_rows);
    for (const Finding& finding : findings.mid(0, mostShown))
        m_rows->addLayout(rowFor(finding));
    if (findings.size() > mostShown)
        m_rows->addWidget(label(
            tr("%1 more are in the saved Run file or the report.").arg(findings.size() - mostShown), Text::Muted));
    setVisible(!findings.isEmpty());
}

void FindingsView::setFixesEnabled(bool enabled)
{
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setEnabled(enabled);
}

QString FindingsView::labelOf(Fix fix)
{
    switch (fix) {
    case Fix::None:
        return {};
    case Fix::LookAgain:
        return tr("Look again");
    case Fix::UseDetectedArchitectures:
        return tr("Build for this GPU");
    case Fix::UseBuiltIn:
        return tr("Use Built-in");
    case Fix::ShowRecorded:
        return tr("Show a recorded H100 run");
    case Fix::UseEmulator:
        return tr("Use the emulator");
    case Fix::UsePair:
        return tr("Build with these");
    case Fix::InstallToolkit:
        return tr("Install a toolkit…");
    case Fix::UseWsl:
        return tr("Run in WSL");
    }
    Q_UNREACHABLE();
}

QLayout* FindingsView::rowFor(const Finding& finding)
{
    const Advice advice = adviceFor(finding);
    QBoxLayout* words = column({}, m_isRoomy ? 5 : 3);
    if (m_saidBeside.isEmpty() || !advice.seen.endsWith(m_saidBeside) || advice.remedy.isEmpty())
        words->addWidget(paragraph(advice.seen, Text::Strong));
    if (!finding.evidence.isEmpty())
        words->addWidget(paragraph(finding.evidence, Text::Code));
    if (const QString more = m_isRoomy ? advice.why : (advice.why + ' ' + advice.remedy).trimmed(); !more.isEmpty())
        words->addWidget(paragraph(more, Text::Muted));
    if (m_isRoomy && !advice.remedy.isEmpty())
        words->addWidget(paragraph(advice.remedy));
    if (!advice.command.isEmpty())
        words->addWidget(commandLine(advice.command));

    QBoxLayout* result = row({column({new IconView(severityIcon(finding.severity)), Stretch{}}), Grow{words}}, 10);
    if (!m_omittedFixes.contains(advice.fix)) {
        auto* button = new QPushButton(labelOf(advice.fix));
        button->setObjectName("fix");
        connect(button, &QPushButton::clicked, this, [this, finding] { emit fixRequested(finding); });
        result->addWidget(button, 0, Qt::AlignTop);
    }
    if (m_showable.contains(finding)) {
        QToolButton* button
            = named(flatButton("search", tr("Show it on the timeline")), "showFinding", tr("Show it on the timeline"));
        connect(button, &QToolButton::clicked, this, [this, finding] { emit showRequested(finding); });
        result->addWidget(button, 0, Qt::AlignTop);
    }
    return result;
}

} // namespace warpdesk
