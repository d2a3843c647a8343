#include "app/run_output.h"

#include "app/output_files.h"
#include "core/base/text_table.h"
#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/results/exports.h"
#include "core/results/run_store.h"
#include "core/run/anonymous_run.h"
#include "core/run/ladder.h"
#include "core/run/lesson_text.h"
#include "core/run/run_file.h"
#include "core/run/verdict.h"
#include "ui/application.h"
#include "ui/plots/plot_file.h"

namespace warpdesk {
namespace {

QString asText(const Run& run, const Chart& chart)
{
    QStringList lines;
    if (!chart.curves.isEmpty())
        lines << chart.title << chart.subtitle << chart.warning << '\n' + alignColumns(chartTable(chart));
    else if (!run.points.isEmpty())
        lines << chart.subtitle;
    if (chart.kind == Chart::Kind::Bars)
        for (const Curve& curve : chart.curves)
            lines << Tr::tr("%1: %2").arg(curve.label, curve.note);
    // An EmuChecked Run counts unasked, for `compare`.
    if (run.accesses && run.outcome == Outcome::Completed && run.profile.type != BuildType::EmuChecked) {
        if (!run.accesses->isEmpty())
            lines << alignColumns(accessTable(*run.accesses));
        lines << explainAccessCounts(*run.accesses);
    }
    lines << describeVerdict(run) << chart.sentence;
    for (const Mark& crossover : chart.crossovers)
        lines << Tr::tr("%1.").arg(crossover.label);
    lines << chart.footnote;
    lines.removeAll(QString());
    return lines.isEmpty() ? QString() : lines.join('\n') + '\n';
}

} // namespace

QList<Finding> keepAmongResults(const CommandLine& line, const Run& run)
{
    try {
        if (!run.points.isEmpty() && run.origin != Origin::Recorded && !line.has("no-keep"))
            std::ignore = keepRun(run);
        return {};
    } catch (const InputError& error) {
        return {makeFinding(FindingId::RunNotKept, {}, error.message())};
    }
}

void RunOutput::addOptions(CommandLine& line)
{
    line.addOption("name", Tr::tr("What to call the Run among the Results, and in a comparison."), "TEXT");
    line.addOption("no-keep", Tr::tr("Do not keep it among the Results."));
    line.addOption("out", Tr::tr("Save the Run, with every sample."), "RUN.json");
    line.addOption("csv", Tr::tr("Save a row for each point."), "FILE");
    line.addOption("plot", Tr::tr("Save the plot, as .png or .pdf."), "FILE");
    line.addOption("view", Tr::tr("What to print and plot: %1.").arg(allNames<View>().join(", ")), "VIEW");
    line.addOption("step", Tr::tr("The kernel whose occupancy to show. Default: the first."), "ID");
    line.addOption("all-series", Tr::tr("Plot every series, not only the first few."));
}

ViewChoice RunOutput::choiceIn(const CommandLine& line)
{
    ViewChoice choice{
        line.has("view") ? std::optional(parseName<View>(line.value("view"))) : std::nullopt, line.value("step")};
    if (line.has("step") && choice.view != View::Occupancy)
        throw InputError(Tr::tr("--step goes only with --view occupancy."));
    return choice;
}

RunOutput::RunOutput(const CommandLine& line)
    : m_line(line)
{
    if (line.has("plot"))
        std::ignore = plotFormatFor(line.value("plot"));
    std::ignore = checkedRunName(line.value("name"));
    // Any of a program's arguments may name a file that it reads.
    requireOutputFiles(line, {{"out", OutputKind::Run}, {"csv", OutputKind::Numbers}, {"plot", OutputKind::Plot}},
        line.operands().mid(1) + line.values("input"));
}

bool RunOutput::deliver(Run run, const std::optional<QString>& verdict) const
{
    run.name = checkedRunName(m_line.value("name"));
    const QList<Finding> unkept = keepAmongResults(m_line, run);
    bool saved = saveOutput(m_line, "out", [&] { return runAsJson(run); });
    saved &= saveOutput(m_line, "csv", [&] { return runsAsCsv({entryFor(run)}); });
    ChartOptions options = chartOptionsFor(choiceIn(m_line), run.lesson);
    if (!m_line.has("all-series"))
        options.hidden = hiddenAtFirst(run.lesson);
    const Chart chart = makeChart(run, options);
    saved &= saveOutput(m_line, "plot", [&] {
        if (chart.curves.isEmpty())
            throw InputError(
                Tr::tr("%1 was not written: this run has no times for that view.").arg(m_line.value("plot")));
        setUpApplication();
        return renderPlot(chart, plotFormatFor(m_line.value("plot")))();
    });

    const Run forOthers = anonymised(run);
    QJsonObject document = runDocument(forOthers);
    if (options.view == View::Ladder)
        document["ladder"] = ladderAsJson(run);
    document["verdict"] = nameOf(verdictOf(run));
    document["findings"] = findingsAsJson(forOthers.findings + anonymiserFor(run).inFields(unkept));
    if (m_line.has("json"))
        printResult(json::indented(document));
    else if (!verdict)
        printResult(asText(run, chart).toUtf8());
    printMessage(findingsAsText(run.findings + unkept));
    if (verdict && !m_line.has("json"))
        printResult((*verdict + '\n').toUtf8());
    const auto offersRecording = [](const Finding& finding) { return adviceFor(finding).fix == Fix::ShowRecorded; };
    const auto isEmulatedTime = [](const Point& point) { return point.emulated && (point.timing || point.estimated); };
    if (hasRecordedRun(textIdOf(run.lesson))
        && (std::ranges::any_of(run.points, isEmulatedTime) || std::ranges::any_of(run.findings, offersRecording)))
        printMessage(Tr::tr("To see times measured on an H100: warpdesk run %1 --recorded\n").arg(run.lesson.id));
    return saved && unkept.isEmpty();
}

} // namespace warpdesk
