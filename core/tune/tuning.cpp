#include "core/tune/tuning.h"

#include "core/project/own_files.h"

namespace warpdesk {

// A build may update the harness and the settings, which are not the user's code.
bool Tuning::isOf(const Project& project) const
{
    const SourceState now = sourceStateOf(project);
    return std::ranges::all_of(
        benchmarkSourcesOf(project), [&](const QString& path) { return sources.value(path) == now.value(path); });
}

void Tuning::noteRelay(const RelayReport& report)
{
    if (!report.interruption.isEmpty()) {
        findings.removeIf([](const Finding& finding) { return finding.id.has(FindingTag::Cancelled); });
        findings = report.interruption + findings;
    }
    findings << report.notes;
    commands = report.commands + commands;
    conditions.host = report.host;
    conditions.outcome = outcome = report.outcome;
}

} // namespace warpdesk
