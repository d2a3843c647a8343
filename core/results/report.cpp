#include "core/results/report.h"

#include "core/base/command.h"
#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/results/comparison_words.h"
#include "core/results/report_writer.h"
#include "core/run/anonymous_run.h"
#include "core/run/verdict.h"

namespace warpdesk {
namespace {

constexpr qsizetype mostRunsWithPlots = 6;
constexpr int pictureWidth = 630; // which suits a printed page

// For both a browser and QTextDocument, which reads no further than the @media rule.
constexpr const char* style = R"(
body { font-family: Inter, system-ui, sans-serif; color: #1c2430; background: white; }
h1 { font-size: 20pt; } h2 { font-size: 15pt; margin-top: 26px; } h3 { font-size: 11pt; margin-top: 16px; }
h1, h2, td, th { white-space: pre-wrap; }
table { border-collapse: collapse; margin-top: 6px; margin-bottom: 6px; }
td, th { text-align: left; vertical-align: top; font-size: 8pt; padding: 3px 8px 3px 0; border-bottom: 1px solid #d9dee6; }
th { color: #5b6676; }
pre { font-family: "DejaVu Sans Mono", Consolas, monospace; font-size: 8pt; white-space: pre-wrap; overflow-wrap: anywhere; }
.page { page-break-before: always; } .muted { color: #5b6676; } .warning { color: #9a5b00; font-weight: 600; }
@media (min-width: 1px) { body { max-width: 62em; margin: 2em auto; padding: 0 1em; } img { width: 100%; } pre { padding: 8px; background: #f3f5f8; } td, th { font-size: 10pt; } }
)";

QList<QStringList> factsOf(const Run& run)
{
    const Machine& machine = run.machine;
    QList<QStringList> rows{{Tr::tr("Work"), subjectOf(run)},
        {Tr::tr("Started"), run.started.toUTC().toString("yyyy-MM-dd HH:mm:ss 'UTC'")},
        {Tr::tr("Ran on"), hardwareOf(run)},
        {Tr::tr("Estimated for"), run.hasEstimates() ? run.estimatedFor->name : QString()},
        {Tr::tr("CPU"),
            Tr::tr("%1, with %2 threads in use").arg(machine.cpu.name, QString::number(run.program.cpuThreads))},
        {Tr::tr("System"), machine.system}, {Tr::tr("Driver"), json::write(machine.driver.version).toString()},
        {Tr::tr("CUDA"), run.program.cudaVersion.toString()}, {Tr::tr("Build"), buildTypeLabel(run.buildType())},
        {Tr::tr("Flags"), joinForShell(run.program.flags, run.machine.host.traits().shell)}};
    rows.removeIf([](const QStringList& row) { return row.last().isEmpty(); });
    return rows;
}

} // namespace

void describeRun(ReportWriter& writer, const RunEntry& entry, bool withPlots, bool startsPage)
{
    const Run run = anonymised(entry.run);
    Chart provenance;
    fillProvenance(provenance, run);
    writer.add("h2", anonymiserFor(entry.run).inOwnWords(entry.name), startsPage ? "page" : "");
    writer.add("p", provenance.warning, "warning");
    writer.add("p", describeVerdict(run));
    for (const Finding& finding : run.findings)
        writer.add("p", Tr::tr("%1: %2").arg(severityLabel(finding.severity), adviceFor(finding).seen), "muted");
    writer.addTable(factsOf(run), false);
    if (withPlots) {
        const QList<View> views = viewsOf(run.lesson);
        Chart first = makeChart(run, {views.first(), hiddenAtFirst(run.lesson)});
        writer.addChart(first);
        first.curves.removeIf([hidden = first.hidden](const Curve& curve) { return hidden.contains(curve.id); });
        if (!first.curves.isEmpty())
            writer.addTable(chartTable(first));
        for (const View view : {View::SpeedUp, View::Ladder}) {
            if (!views.contains(view))
                continue;
            const Chart chart = makeChart(run, {view, hiddenAtFirst(run.lesson)});
            writer.addChart(chart);
            if (chart.hasEstimates())
                writer.addTable(chartTable(chart));
        }
    }
    writer.add("h3", Tr::tr("Commands"));
    writer.add("pre", run.commands.join('\n'));
}

QString Report::html(const QByteArrayList& pictures) const
{
    QString page = "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"><title>" + title.toHtmlEscaped()
        + "</title><style>" + style + "</style></head><body>\n" + parts.first();
    for (qsizetype index = 0; index < charts.size(); ++index)
        page += QString(R"(<p><img width="%1" alt="%2" src="data:image/png;base64,%3"></p>)")
                    .arg(QString::number(pictureWidth),
                        (charts[index].title + ". " + charts[index].sentence).toHtmlEscaped(),
                        QString::fromLatin1(pictures[index].toBase64()))
            + '\n' + parts[index + 1];
    return page + "</body></html>\n";
}

Report makeReport(const QList<RunComparison>& comparisons)
{
    ReportWriter writer;
    writer.add("p",
        Tr::tr("Made by Warpdesk %1. Each result was checked before it was timed, and each measured time is a median.")
            .arg(WARPDESK_VERSION),
        "muted");
    QList<RunEntry> entries;
    for (const RunComparison& comparison : comparisons) {
        entries << comparison.entries;
        if (comparison.entries.size() < 2)
            continue;
        writer.add("h2", comparisonTitle(comparison));
        writer.add("p", interpret(comparison));
        writer.addChart(makeOverlay({comparison}, Overlay::Time));
        writer.addTable(placingsTable(comparison));
        writer.addTable(everySeriesTable(comparison));
        writer.add("p", explainNoise(), "muted");
    }
    const bool withPlots = entries.size() <= mostRunsWithPlots;
    for (const RunEntry& entry : std::as_const(entries))
        describeRun(writer, entry, withPlots, entries.size() > 1 && (withPlots || &entry == &entries.constFirst()));
    return writer.report();
}

} // namespace warpdesk
