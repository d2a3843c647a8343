#pragma once

#include "core/tune/tuning.h"

namespace warpdesk {

// The settings that were tried, a row for each. A cell's text is made when it is asked for, since there may be 100,000
// rows. They start in order of merit: the best, its ties, the other correct ones by time, and then the failures.
class TrialTable {
public:
    enum class Field { Value, Verdict, Time, Share, Registers, Spills, SharedMemory, Occupancy, Cause };
    // The first columns are the parameters, in their order. One that no row has anything for is left out.
    struct Column {
        Field field;
        QString title;
        QString explanation = {};

        [[nodiscard]] bool isNumber() const { return field > Field::Verdict && field < Field::Cause; }
    };

    explicit TrialTable(Tuning tuning = {});

    [[nodiscard]] const Tuning& tuning() const { return m_tuning; }
    [[nodiscard]] const QList<Column>& columns() const { return m_columns; }
    [[nodiscard]] qsizetype rowCount() const { return m_order.size(); }
    [[nodiscard]] const TuningTrial& trialAt(qsizetype row) const { return m_tuning.trials[m_order[row]]; }
    // Gives -1 for a setting that has not been tried.
    [[nodiscard]] qsizetype rowOf(qint64 setting) const;
    [[nodiscard]] QString cell(qsizetype row, qsizetype column) const;

    // Rows with nothing in that column come last in either order, and equal rows are in order of merit.
    void sortBy(qsizetype column, Qt::SortOrder order);

private:
    void chooseColumns();
    [[nodiscard]] std::optional<double> numberOf(const TuningTrial& trial, Field field) const;
    [[nodiscard]] QList<std::optional<double>> sortKeys(qsizetype column) const;

    Tuning m_tuning;
    QList<Column> m_columns;
    QList<qsizetype> m_byMerit; // indices of the trials
    QList<qsizetype> m_order;
};

} // namespace warpdesk
