#include "app/foreground.h"
#include "app/output_files.h"
#include "core/base/text_table.h"
#include "core/base/tr.h"
#include "core/machine/anonymiser.h"
#include "core/results/comparison_words.h"
#include "core/results/exports.h"
#include "core/results/guard_words.h"
#include "core/results/history_chart.h"
#include "core/results/overlay.h"
#include "core/results/run_loading.h"
#include "core/run/lesson_text.h"
#include "ui/application.h"
#include "ui/plots/plot_file.h"
#include "ui/plots/report_file.h"

#include <QFileInfo>

namespace warpdesk {
namespace {

void addCompareOptions(CommandLine& line)
{
    line.addOperands("RUN.json|FOLDER", Tr::tr("Runs, or folders of them. The first of each lesson is its baseline."));
    line.addOption("series", Tr::tr("The series to plot and to judge by. Default: the fastest kernel."), "ID");
    line.addOption("fail-if-slower",
        Tr::tr("Exit with 1 if a kernel is slower than in the first Run by more than this, such as 5%, or if a Run is "
               "wrong, failed or cannot be judged."),
        "PERCENT");
    line.addOption("recorded", Tr::tr("Add the Run recorded on an H100 for each of their lessons."));
    line.addOption("csv", Tr::tr("Save a row for each point of each Run."), "FILE");
    line.addOption("benchmark-json", Tr::tr("Save the times as Google Benchmark does."), "FILE");
    line.addOption("plot", Tr::tr("Save the plot, as .png or .pdf."), "FILE");
    line.addOption("view", Tr::tr("What to plot: %1.").arg(allNames<Overlay>().join(", ")), "VIEW");
    line.addOption("report", Tr::tr("Save a lab report, as .html or .pdf."), "FILE");
}

void requireOutputs(const CommandLine& line, const QList<RunEntry>& entries)
{
    QStringList inputs = line.operands();
    for (const RunEntry& entry : entries)
        inputs << entry.path;
    requireOutputFiles(line,
        {{"csv", OutputKind::Numbers}, {"benchmark-json", OutputKind::GoogleBenchmark}, {"plot", OutputKind::Plot},
            {"report", OutputKind::LabReport}},
        inputs);
}

QList<RunEntry> recordingsFor(const QList<RunEntry>& entries)
{
    QList<RunEntry> recordings = recordedEntries();
    recordings.removeIf([&](const RunEntry& recording) {
        return std::ranges::none_of(entries, [&](const RunEntry& entry) {
            return textIdOf(entry.run.lesson) == recording.run.lesson.id
                && entry.run.sweep.variesBlockSize() == recording.run.sweep.variesBlockSize();
        });
    });
    if (recordings.isEmpty())
        printMessage(Tr::tr("warpdesk: None of these Runs is of a lesson, so there is no recording to add.\n"));
    return recordings;
}

QString seriesOf(const CommandLine& line, const QList<RunEntry>& entries)
{
    if (!line.has("series") || entries.isEmpty())
        return {};
    QStringList ids;
    for (const Series& series : seriesIn(entries))
        ids << series.id;
    return ids.contains(line.value("series")) ? line.value("series") : ids[indexOfChoice(line.value("series"), ids)];
}

QString tablesOf(RunComparison comparison)
{
    for (RunEntry& entry : comparison.entries)
        entry = entry.withShortName();
    const QString everySeries = alignColumns(everySeriesTable(comparison));
    return alignColumns(placingsTable(comparison)) + (everySeries.isEmpty() ? QString() : '\n' + everySeries);
}

QString comparisonText(const QList<RunComparison>& comparisons)
{
    QStringList parts;
    for (const RunComparison& comparison : comparisons) {
        parts << comparisonTitle(comparison) + '\n' << tablesOf(comparison);
        if (const QString sentence = interpret(comparison); !sentence.isEmpty())
            parts << sentence + '\n';
        else if (comparisons.size() > 1)
            parts << Tr::tr("No other Run did this work, so there is nothing to compare it with.\n");
    }
    return parts.join('\n');
}

QString historyText(const History& history)
{
    const Chart chart = historyChart(history);
    if (chart.curves.isEmpty())
        return explainEmptyHistory() + '\n';
    QStringList lines{
        chart.title, chart.subtitle, chart.warning, '\n' + alignColumns(chart.table), chart.sentence, chart.footnote};
    lines.removeAll(QString());
    return lines.join('\n') + '\n';
}

QString guardText(const Guard& guard)
{
    const QString table = alignColumns(guardTable(guard));
    return (table.isEmpty() ? table : table + '\n') + explainGuard(guard).join('\n') + '\n';
}

void printOutcome(const CommandLine& line, const LoadedRuns& loaded, const QList<RunComparison>& comparisons,
    const std::optional<History>& history, const std::optional<Guard>& guard)
{
    if (line.has("json")) {
        QJsonArray array;
        for (const RunComparison& comparison : comparisons)
            array.append(comparisonAsJson(comparison));
        QJsonObject document{
            {"comparisons", array}, {"skipped", json::write(Anonymiser(Machine()).inFields(loaded.skipped))}};
        if (history)
            document["history"] = historyAsJson(*history);
        if (guard)
            document["guard"] = guardAsJson(*guard);
        printResult(json::indented(document));
        return;
    }
    QStringList parts;
    if (history)
        parts << historyText(*history);
    if (guard) // alone, since the comparison's own limit may differ from the guard's
        parts << guardText(*guard);
    printResult((parts.isEmpty() ? comparisonText(comparisons) : parts.join('\n')).toUtf8());
}

bool saveFiles(
    const CommandLine& line, const QList<RunEntry>& entries, const QList<RunComparison>& comparisons, Overlay view)
{
    if (line.has("plot") || line.has("report"))
        setUpApplication();
    bool saved = saveOutput(line, "csv", [&] { return runsAsCsv(entries); });
    saved &= saveOutput(line, "benchmark-json", [&] { return runsAsGoogleBenchmark(entries); });
    saved &= saveOutput(line, "plot", [&] {
        const Chart chart = makeOverlay(comparisons, view);
        if (chart.curves.isEmpty())
            throw InputError(
                Tr::tr("%1 was not written: these Runs have no times for that view.").arg(line.value("plot")));
        return renderPlot(chart, plotFormatFor(line.value("plot")))();
    });
    return saveOutput(line, "report", [&] {
        return renderReport(makeReport(comparisons), reportFileFor(line.value("report")))();
    }) && saved;
}

} // namespace

ExitCode compareCommand(CommandLine& line)
{
    addCompareOptions(line);
    line.parse();
    const Overlay view = line.has("view") ? parseName<Overlay>(line.value("view")) : Overlay::Time;
    std::optional<double> share;
    if (line.has("fail-if-slower")) {
        line.forbidWith("fail-if-slower", {"recorded"});
        share = parseAllowedShare(line.value("fail-if-slower"));
    }
    if (line.has("plot"))
        std::ignore = plotFormatFor(line.value("plot"));
    if (line.has("report"))
        std::ignore = reportFileFor(line.value("report"));
    for (const QString& path : line.operands())
        if (!QFileInfo::exists(path))
            throw InputError(Tr::tr("There is no file or folder %1.").arg(path));

    LoadedRuns loaded = interruptibly([paths = line.operands()] { return openRuns(paths); });
    requireOutputs(line, loaded.entries);
    QStringList skipped;
    for (const SkippedFile& file : std::as_const(loaded.skipped))
        skipped << Tr::tr("Skipped %1: %2").arg(file.path, file.reason);
    if (loaded.entries.isEmpty() && !share)
        throw InputError((skipped << Tr::tr("No Run is left to compare.")).join('\n'));
    for (const QString& text : std::as_const(skipped))
        printMessage("warpdesk: " + text + '\n');
    if (line.has("recorded"))
        loaded.entries << recordingsFor(loaded.entries);

    const QString series = seriesOf(line, loaded.entries);
    const QList<RunComparison> comparisons = compareRuns(loaded.entries, series);
    const bool saved = loaded.entries.isEmpty() || saveFiles(line, loaded.entries, comparisons, view);
    const auto guard = share ? std::optional(guardRuns(loaded, *share, series)) : std::nullopt;
    printOutcome(line, loaded, comparisons,
        view == Overlay::History ? std::optional(makeHistory(loaded.entries)) : std::nullopt, guard);
    return saved && (!guard || guard->passes()) ? ExitCode::Done : ExitCode::Failed;
}

} // namespace warpdesk
