#include "core/tune/tuning_text.h"

#include "core/base/text_table.h"
#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/tune/trial_table.h"
#include "core/tune/tuning_chart.h"
#include "core/tune/tuning_words.h"

namespace warpdesk {
namespace {

constexpr qsizetype mostTrialsPrinted = 20;

QString leadingTrials(const TrialTable& table)
{
    QList<QStringList> rows(1 + std::min(table.rowCount(), mostTrialsPrinted));
    for (qsizetype column = 0; column < table.columns().size(); ++column) {
        if (table.columns()[column].field == TrialTable::Field::Cause) // too wide, so some are given below in full
            continue;
        rows[0] << table.columns()[column].title;
        for (qsizetype row = 1; row < rows.size(); ++row)
            rows[row] << table.cell(row - 1, column);
    }
    return alignColumns(rows);
}

QString countUnprinted(const TrialTable& table)
{
    QMap<TrialVerdict, qsizetype> counts;
    for (qsizetype row = mostTrialsPrinted; row < table.rowCount(); ++row)
        ++counts[table.trialAt(row).verdict];
    QStringList parts;
    for (auto count = counts.cbegin(); count != counts.cend(); ++count)
        parts << Tr::tr("%1 %2").arg(QString::number(count.value()), trialVerdictLabel(count.key()));
    return parts.isEmpty() ? QString()
                           : Tr::tr("The rest: %1. --csv saves every setting.").arg(parts.join(", ")) + '\n';
}

QStringList firstCauses(const Tuning& tuning)
{
    QStringList causes;
    for (const TrialVerdict verdict : allValues<TrialVerdict>()) {
        const auto first = std::ranges::find_if(
            tuning.trials, [verdict](const TuningTrial& trial) { return trial.verdict == verdict && trial.cause; });
        if (first == tuning.trials.end())
            continue;
        const qsizetype count = countOf(verdict, tuning);
        const QString heading = tuning.space.describe(first->setting) + ": " + trialVerdictLabel(verdict);
        causes << (count == 1 ? heading : Tr::tr("%1 (the first of %2)").arg(heading, QString::number(count))) + '\n'
                + findingsAsText({*first->cause});
    }
    return causes;
}

} // namespace

QString tuningAsText(const Tuning& tuning)
{
    if (tuning.trials.isEmpty())
        return describeTuning(tuning) + '\n';
    const Chart chart = makeHeatMap(tuning, {});
    QStringList heading{chart.title, chart.subtitle, chart.warning};
    heading.removeAll(QString());
    const TrialTable table(tuning);
    QStringList parts{heading.join('\n') + '\n', leadingTrials(table) + countUnprinted(table)};
    parts << firstCauses(tuning) << (describeTuning(tuning) + '\n' + describeTuningChecks(tuning)).trimmed() + '\n';
    return parts.join('\n');
}

} // namespace warpdesk
