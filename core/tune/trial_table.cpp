#include "core/tune/trial_table.h"

#include "core/base/natural_order.h"
#include "core/base/tr.h"
#include "core/base/units.h"
#include "core/tune/tuning_words.h"

#include <numeric>

namespace warpdesk {
namespace {

template <typename Less>
QList<qsizetype> sortedIndices(qsizetype count, const Less& less)
{
    QList<qsizetype> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    std::stable_sort(indices.begin(), indices.end(), less);
    return indices;
}

// For each value of a list, its place when they are sorted: numbers by size, then words.
QList<double> sortedPlacesOf(const QStringList& values)
{
    QList<double> numbers;
    for (const QString& value : values) {
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        numbers << (isNumber && !std::isnan(number) ? number : std::numeric_limits<double>::infinity());
    }
    const QCollator words = naturalOrder();
    const QList<qsizetype> order = sortedIndices(values.size(), [&](qsizetype a, qsizetype b) {
        return numbers[a] != numbers[b] ? numbers[a] < numbers[b] : words(values[a], values[b]);
    });
    QList<double> places(values.size());
    for (qsizetype place = 0; place < order.size(); ++place)
        places[order[place]] = static_cast<double>(place);
    return places;
}

QString numberCell(double number, TrialTable::Field field)
{
    using enum TrialTable::Field;
    if (field == Time)
        return formatValue(number, Unit::Time, 4);
    if (field == Share || field == Occupancy)
        return formatValue(number, Unit::Share);
    return formatValue(number, field == Registers ? Unit::Number : Unit::Bytes);
}

} // namespace

TrialTable::TrialTable(Tuning tuning)
    : m_tuning(std::move(tuning))
{
    std::vector<std::tuple<int, TrialVerdict, double>> merits;
    for (const TuningTrial& trial : std::as_const(m_tuning.trials))
        merits.emplace_back(-static_cast<int>(leadOf(trial, m_tuning)), trial.verdict,
            secondsOf(trial, m_tuning).value_or(std::numeric_limits<double>::infinity()));
    m_byMerit = sortedIndices(m_tuning.trials.size(), [&](qsizetype a, qsizetype b) { return merits[a] < merits[b]; });
    m_order = m_byMerit;
    chooseColumns();
}

void TrialTable::chooseColumns()
{
    for (const Parameter& parameter : std::as_const(m_tuning.space.parameters))
        m_columns.append({Field::Value, parameter.name});
    m_columns.append({Field::Verdict, Tr::tr("Verdict")});
    const QList<Column> numbers{{Field::Time, Tr::tr("Time"), Tr::tr("The median time of the kernel.")},
        {Field::Share, Tr::tr("Of best"), Tr::tr("Its speed as a share of the best setting's.")},
        {Field::Registers, Tr::tr("Registers"),
            Tr::tr("The more registers a kernel uses, the fewer threads fit on a multiprocessor.")},
        {Field::Spills, Tr::tr("Spills"),
            Tr::tr("Each thread's bytes that did not fit in registers, and went to slow memory. Zero is best.")},
        {Field::SharedMemory, Tr::tr("Shared"), Tr::tr("Shared memory per block")},
        {Field::Occupancy, Tr::tr("Occupancy"),
            Tr::tr("The share of a multiprocessor's threads that this setting can keep in use.")}};
    const QList<TuningTrial>& trials = m_tuning.trials;
    for (const Column& column : numbers)
        if (std::ranges::any_of(
                trials, [&](const TuningTrial& one) { return numberOf(one, column.field).has_value(); }))
            m_columns << column;
    if (std::ranges::any_of(trials, [](const TuningTrial& trial) { return trial.cause.has_value(); }))
        m_columns.append({Field::Cause, Tr::tr("Cause")});
}

qsizetype TrialTable::rowOf(qint64 setting) const
{
    const TuningTrial* trial = m_tuning.trialOf(setting);
    return trial == nullptr ? -1 : m_order.indexOf(trial - m_tuning.trials.constData());
}

std::optional<double> TrialTable::numberOf(const TuningTrial& trial, Field field) const
{
    if (field == Field::Time)
        return secondsOf(trial, m_tuning);
    if (field == Field::Share)
        return shareOfBest(trial, m_tuning);
    if (!trial.resources || !isTimed(m_tuning))
        return std::nullopt;
    if (field == Field::Registers)
        return trial.resources->registers;
    if (field == Field::Occupancy)
        return trial.resources->occupancy;
    return static_cast<double>(field == Field::Spills ? trial.resources->localBytes : trial.resources->sharedBytes);
}

QString TrialTable::cell(qsizetype row, qsizetype column) const
{
    const TuningTrial& trial = trialAt(row);
    const Field field = m_columns[column].field;
    if (field == Field::Value)
        return m_tuning.space.valuesOf(trial.setting)[column];
    if (field == Field::Verdict) {
        const Leader lead = leadOf(trial, m_tuning);
        return lead == Leader::None ? trialVerdictLabel(trial.verdict) : leadLabel(lead);
    }
    if (field == Field::Cause)
        return describeTrialCause(trial);
    const std::optional<double> number = numberOf(trial, field);
    return number ? numberCell(*number, field) : "–";
}

QList<std::optional<double>> TrialTable::sortKeys(qsizetype column) const
{
    const Field field = m_columns[column].field;
    const QList<double> places
        = field == Field::Value ? sortedPlacesOf(m_tuning.space.parameters[column].values) : QList<double>();
    QStringList causes; // rows with the same kind of cause come together
    QList<std::optional<double>> keys(rowCount());
    for (qsizetype merit = 0; merit < rowCount(); ++merit) {
        const TuningTrial& trial = m_tuning.trials[m_byMerit[merit]];
        std::optional<double>& key = keys[m_byMerit[merit]];
        if (field == Field::Value) {
            key = places[m_tuning.space.placesOf(trial.setting)[column]];
        } else if (field == Field::Verdict) {
            key = static_cast<double>(merit);
        } else if (field != Field::Cause) {
            key = numberOf(trial, field);
        } else if (trial.cause) {
            const QString id = trial.cause->id.toString();
            if (!causes.contains(id))
                causes << id;
            key = static_cast<double>(causes.indexOf(id));
        }
    }
    return keys;
}

void TrialTable::sortBy(qsizetype column, Qt::SortOrder order)
{
    const QList<std::optional<double>> keys = sortKeys(column);
    m_order = m_byMerit;
    std::stable_sort(m_order.begin(), m_order.end(), [&](qsizetype a, qsizetype b) {
        if (!keys[a] || !keys[b])
            return keys[a] && !keys[b];
        return order == Qt::AscendingOrder ? *keys[a] < *keys[b] : *keys[a] > *keys[b];
    });
}

} // namespace warpdesk
