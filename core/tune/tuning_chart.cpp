#include "core/tune/tuning_chart.h"

#include "core/base/tr.h"
#include "core/tune/tuning_words.h"

namespace warpdesk {
namespace {

CellMark cellMarkOf(TrialVerdict verdict)
{
    switch (verdict) {
    case TrialVerdict::Correct:
        return CellMark::Tick;
    case TrialVerdict::BuildFailed:
        return CellMark::Slash;
    case TrialVerdict::LaunchFailed:
        return CellMark::Triangle;
    case TrialVerdict::Hung:
        return CellMark::Ring;
    case TrialVerdict::Wrong:
        return CellMark::Cross;
    case TrialVerdict::Untried:
        break;
    }
    return CellMark::Blank;
}

void fillHeatCells(HeatMap& map, const Tuning& tuning, const HeatAxes& axes)
{
    map.cells.resize(map.columns.size() * map.rows.size());
    for (const TuningTrial& trial : tuning.trials) {
        const std::optional<double> seconds = secondsOf(trial, tuning);
        const HeatCell candidate{seconds ? CellMark::Time : cellMarkOf(trial.verdict), leadOf(trial, tuning),
            seconds.value_or(0), trial.setting};
        const QList<qsizetype> places = tuning.space.placesOf(trial.setting);
        HeatCell& cell = map.cells[(axes.y ? places[*axes.y] : 0) * map.columns.size() + places[axes.x]];
        if (candidate.beats(cell))
            cell = candidate;
    }
}

void fillHeatKey(HeatMap& map)
{
    for (const HeatCell& cell : std::as_const(map.cells)) {
        if (cell.mark == CellMark::Time)
            map.fastest = map.fastest > 0 ? std::min(map.fastest, cell.seconds) : cell.seconds;
        map.slowest = std::max(map.slowest, cell.seconds);
    }
    // Or else mere noise would run through all of the colours.
    map.slowest = std::max(map.slowest, 1.25 * map.fastest);
    for (const Leader lead : {Leader::Best, Leader::Tie})
        if (std::ranges::count(std::as_const(map.cells), lead, &HeatCell::lead) > 0)
            map.key.append({CellMark::Blank, lead, leadLabel(lead)});
    for (const TrialVerdict verdict : allValues<TrialVerdict>())
        if (std::ranges::count(std::as_const(map.cells), cellMarkOf(verdict), &HeatCell::mark) > 0)
            map.key.append({cellMarkOf(verdict), Leader::None, trialVerdictLabel(verdict)});
}

QString describeOffAxes(const Tuning& tuning, const HeatAxes& axes)
{
    QStringList varied;
    QStringList fixed;
    for (qsizetype index = 0; index < tuning.space.parameters.size(); ++index) {
        const Parameter& parameter = tuning.space.parameters[index];
        if (index == axes.x || index == axes.y)
            continue;
        if (parameter.values.size() > 1)
            varied << parameter.name;
        else
            fixed << parameter.name + '=' + parameter.values.value(0);
    }
    QStringList sentences;
    if (!varied.isEmpty())
        sentences << (isTimed(tuning) ? Tr::tr("Each cell shows its best setting over all values of %1.")
                                      : Tr::tr("A cell is correct if it is so with any value of %1."))
                         .arg(varied.join(", "));
    if (!fixed.isEmpty())
        sentences << Tr::tr("Every setting has %1.").arg(fixed.join(", "));
    return sentences.join(' ');
}

} // namespace

HeatAxes defaultHeatAxes(const SearchSpace& space)
{
    QList<qsizetype> varied;
    for (qsizetype index = 0; index < space.parameters.size(); ++index)
        if (space.parameters[index].values.size() > 1)
            varied << index;
    return {varied.value(0), varied.size() > 1 ? std::optional(varied[1]) : std::nullopt};
}

Chart makeHeatMap(const Tuning& tuning, const HeatAxes& axes)
{
    Chart chart;
    chart.kind = Chart::Kind::HeatMap;
    const QList<Parameter>& parameters = tuning.space.parameters;
    const Parameter across = parameters.at(axes.x);
    const Parameter upwards = axes.y ? parameters.at(*axes.y) : Parameter{{}, {QString()}};
    chart.x.label = across.name;
    chart.y.label = upwards.name;
    chart.heat.columns = across.values;
    chart.heat.rows = upwards.values;
    fillHeatCells(chart.heat, tuning, axes);
    fillHeatKey(chart.heat);

    chart.title = Tr::tr("%1: Tuning").arg(tuning.conditions.project);
    chart.footnote = describeOffAxes(tuning, axes);
    chart.sentence = (describeTuning(tuning) + ' ' + describeTuningChecks(tuning)).trimmed();
    Run conditions = tuning.conditions;
    // A search that tried everything and found nothing right has failed, and yet is not incomplete.
    const bool triedAll = tuning.outcome == Outcome::Failed && countOf(TrialVerdict::Untried, tuning) == 0;
    conditions.outcome = triedAll ? Outcome::Completed : tuning.outcome;
    fillProvenance(chart, conditions);
    if (isTimed(tuning) && !conditions.sweep.sizes.isEmpty()) // the sentence has the emulator's sizes
        chart.subtitle.prepend(describeSize(conditions.sweep.sizes.first(), conditions.lesson) + "  ·  ");
    if (!tuning.series.isEmpty())
        chart.subtitle.prepend(Tr::tr("“%1”").arg(tuning.series) + "  ·  ");
    return chart;
}

} // namespace warpdesk
