#include "core/tune/tuning_exports.h"

#include "core/base/csv.h"
#include "core/findings/catalogue.h"
#include "core/run/anonymous_run.h"
#include "core/tune/tuning_words.h"

namespace warpdesk {
namespace {

// The trial of any setting, with only what may be shown of it.
TuningTrial exportedTrial(const Tuning& tuning, qint64 setting, const Anonymiser& anonymise)
{
    const TuningTrial* tried = tuning.trialOf(setting);
    TuningTrial trial = tried != nullptr ? *tried : TuningTrial{setting};
    if (!secondsOf(trial, tuning))
        trial.timing.reset();
    if (!isTimed(tuning))
        trial.resources.reset();
    if (trial.cause)
        trial.cause = anonymise.inFields(*trial.cause);
    return trial;
}

QStringList trialCells(const TuningTrial& trial, const Tuning& tuning)
{
    const auto number = [](double value) { return QString::number(value, 'g', 9); };
    QStringList times;
    if (const std::optional<Timing>& timing = trial.timing)
        times << number(timing->median.count()) << number(timing->lowerQuartile.count())
              << number(timing->upperQuartile.count());
    if (const std::optional<double> share = shareOfBest(trial, tuning))
        times << number(*share);
    times.resize(4);
    QStringList resources;
    if (const std::optional<KernelResources>& used = trial.resources)
        resources << QString::number(used->registers) << QString::number(used->localBytes)
                  << QString::number(used->sharedBytes) << number(used->occupancy);
    resources.resize(4);
    const QStringList leads{QString(), "tie", "best"};
    return QStringList{nameOf(trial.verdict)} << times << leads[static_cast<int>(leadOf(trial, tuning))] << resources
                                              << describeTrialCause(trial);
}

QJsonObject trialAsJson(const TuningTrial& trial, const Tuning& tuning)
{
    QJsonObject settings;
    const QStringList values = tuning.space.valuesOf(trial.setting);
    for (qsizetype index = 0; index < values.size(); ++index)
        settings[tuning.space.parameters[index].name] = values[index];
    const auto time
        = [&](Seconds Timing::*part) { return trial.timing ? json::write(*trial.timing.*part) : QJsonValue(); };
    return {{"settings", settings}, {"verdict", nameOf(trial.verdict)}, {"medianSeconds", time(&Timing::median)},
        {"lowerQuartileSeconds", time(&Timing::lowerQuartile)}, {"upperQuartileSeconds", time(&Timing::upperQuartile)},
        {"wasRetimed", trial.wasRetimed}, {"resources", json::write(trial.resources)},
        {"cause", trial.cause ? findingsAsJson({*trial.cause}).at(0) : QJsonValue()}};
}

// Null unless the benchmark names its dimensions.
QJsonValue tunedShapeAsJson(const Run& conditions)
{
    const Lesson& lesson = conditions.lesson;
    const QList<qint64> shape = lesson.extentsOf(conditions.sweep.sizes.value(0));
    if (shape.isEmpty())
        return {};
    QJsonObject extents;
    for (qsizetype index = 0; index < lesson.dimensions.size(); ++index)
        extents[lesson.dimensions[index]] = shape.value(index);
    return extents;
}

QString tuningOriginName(const Tuning& tuning)
{
    return nameOf(isTimed(tuning) ? tuning.conditions.origin : Origin::Emulated);
}

} // namespace

QByteArray tuningAsCsv(const Tuning& tuning)
{
    const Run& run = tuning.conditions;
    const Anonymiser anonymise = anonymiserFor(run);
    QString csv = "setting,";
    for (const Parameter& parameter : tuning.space.parameters)
        csv += parameter.name + ',';
    csv += "verdict,median_s,lower_quartile_s,upper_quartile_s,of_best,lead,registers,local_bytes,shared_bytes,"
           "occupancy,cause,series,size,origin,build,gpu\r\n";
    const QString provenance = csvCells({anonymise.inOwnWords(tuning.series),
        run.sweep.sizes.isEmpty() ? QString() : QString::number(run.sweep.sizes.first()), tuningOriginName(tuning),
        nameOf(run.buildType()), run.gpu() != nullptr ? run.gpu()->name : QString()});
    for (qint64 setting = 0; setting < tuning.space.count(); ++setting)
        csv += QString::number(setting) + ','
            + csvCells(tuning.space.valuesOf(setting) + trialCells(exportedTrial(tuning, setting, anonymise), tuning))
            + ',' + provenance + "\r\n";
    return csvFile(csv);
}

QJsonObject tuningAsJson(const Tuning& tuning)
{
    const Run& run = tuning.conditions;
    const Anonymiser anonymise = anonymiserFor(run);
    QJsonArray trials;
    for (qint64 setting = 0; setting < tuning.space.count(); ++setting)
        trials.append(trialAsJson(exportedTrial(tuning, setting, anonymise), tuning));
    QJsonArray commands;
    for (const QString& command : tuning.commands)
        commands.append(anonymise(command));
    const bool hasBest = bestTrial(tuning) != nullptr;
    return {{"parameters", json::write(tuning.space.parameters)}, {"trials", trials},
        {"best", hasBest ? json::write(tuning.best) : QJsonValue()},
        {"ties", hasBest ? json::write(tuning.ties) : QJsonArray()}, {"checks", json::write(tuning.checks)},
        {"origin", tuningOriginName(tuning)}, {"project", anonymise.inOwnWords(run.project)},
        {"series", anonymise.inOwnWords(tuning.series)},
        {"size", run.sweep.sizes.isEmpty() ? QJsonValue() : QJsonValue(run.sweep.sizes.first())},
        {"shape", tunedShapeAsJson(run)}, {"gpu", run.gpu() != nullptr ? QJsonValue(run.gpu()->name) : QJsonValue()},
        {"profile", json::write(anonymise.inFields(run.profile))}, {"commands", commands},
        {"findings", findingsAsJson(anonymise.inFields(tuning.findings))}, {"outcome", nameOf(tuning.outcome)}};
}

} // namespace warpdesk
