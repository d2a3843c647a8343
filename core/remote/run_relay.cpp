#include "core/remote/run_relay.h"

#include "core/findings/catalogue.h"

namespace warpdesk {

QList<Envelope> RunSender::changesOf(const Run& run)
{
    QList<Envelope> changes;
    Run rest = run;
    rest.points.clear();
    if (const QJsonValue written = json::write(rest); written != m_rest)
        changes.append({Message::RunChanged, m_rest = written});
    for (; m_points < run.points.size(); ++m_points)
        changes.append({Message::PointAdded, json::write(run.points[m_points])});
    return changes;
}

bool RunReceiver::read(Message message, const QJsonValue& body)
{
    if (message == Message::PointAdded) {
        m_run.points << json::read<Point>(body);
    } else if (message == Message::RunChanged) {
        auto rest = json::read<Run>(body);
        rest.points = m_run.points;
        rest.host = m_connection.remote().host;
        rest.commands = m_connection.commands() + rest.commands;
        m_reported = std::exchange(rest.outcome, Outcome::Running);
        m_run = rest;
    }
    return message == Message::PointAdded || message == Message::RunChanged;
}

void RunReceiver::finish(const QList<Finding>& why)
{
    m_run.outcome = why.isEmpty() ? m_reported : outcomeOfClosing(why);
    if (!why.isEmpty() && !m_run.hasFinding(FindingId::Cancelled))
        m_run.findings = withClosing(
            m_run.outcome == Outcome::Cancelled ? QList{makeFinding(FindingId::Cancelled)} : why, m_run.findings);
}

QList<Finding> withClosing(const QList<Finding>& why, QList<Finding> findings)
{
    findings.removeIf(
        [](const Finding& finding) { return finding.id.has(FindingTag::Crash) || finding.id == FindingId::TryCheck; });
    return why + findings;
}

Outcome outcomeOfClosing(const QList<Finding>& why)
{
    return hasBlocker(why) ? Outcome::Failed : Outcome::Cancelled;
}

} // namespace warpdesk
