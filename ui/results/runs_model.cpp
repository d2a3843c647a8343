#include "ui/results/runs_model.h"

#include "core/base/tr.h"
#include "core/results/comparison_words.h"
#include "core/results/history_chart.h"
#include "core/run/verdict.h"
#include "ui/plots/chart_drawing.h"
#include "ui/widgets/parts.h"

#include <QGuiApplication>

namespace warpdesk {
namespace {

QHash<QString, qsizetype> rowsOf(const QList<RunEntry>& entries)
{
    QHash<QString, qsizetype> rows;
    for (qsizetype row = 0; row < entries.size(); ++row)
        rows[entries[row].path] = row;
    return rows;
}

QString summaryOf(const RunEntry& entry)
{
    QStringList lines{
        entry.label(), subjectOf(entry.run), hardwareOf(entry.run), buildTypeLabel(entry.run.buildType())};
    if (entry.run.commit)
        lines << Tr::tr("Commit %1").arg(shortCommit(*entry.run.commit));
    if (entry.source != RunEntry::Provenance::Recorded)
        lines << entry.path;
    return lines.join('\n');
}

QVariant colourOf(Standing standing)
{
    const Theme& theme = currentTheme();
    if (standing == Standing::Faster)
        return theme.good;
    if (standing == Standing::Slower)
        return theme.warning;
    return standing == Standing::Wrong ? theme.blocker : theme.muted;
}

} // namespace

void RunsModel::add(const QList<RunEntry>& entries)
{
    const QHash<QString, qsizetype> rows = rowsOf(m_entries);
    QList<RunEntry> fresh;
    for (const RunEntry& entry : entries) {
        if (rows.contains(entry.path))
            m_entries[rows[entry.path]] = entry;
        else
            fresh << entry;
    }
    if (!fresh.isEmpty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(fresh.size()) - 1);
        m_entries << fresh;
        endInsertRows();
    }
    if (fresh.size() < entries.size())
        compare();
}

void RunsModel::remove(const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    const QSet<QString> gone(paths.begin(), paths.end());
    beginResetModel();
    m_entries.removeIf([&](const RunEntry& entry) { return gone.contains(entry.path); });
    endResetModel();
    m_ticked.removeIf([&](const QString& path) { return gone.contains(path); });
    compare();
}

void RunsModel::setTicked(const QStringList& paths)
{
    m_ticked = paths;
    m_ticked.removeDuplicates();
    compare();
}

void RunsModel::setBaseline(const QString& path)
{
    m_baseline = path;
    setTicked(m_ticked + QStringList{path});
}

void RunsModel::setSeries(const QString& series)
{
    m_series = series;
    compare();
}

void RunsModel::setStyles(const QHash<QString, int>& styles)
{
    m_styles = styles;
    repaint();
}

QList<RunEntry> RunsModel::tickedEntries() const
{
    const QHash<QString, qsizetype> rows = rowsOf(m_entries);
    QList<RunEntry> entries;
    for (const QString& path : m_ticked)
        if (rows.contains(path))
            entries << m_entries[rows[path]];
    return entries;
}

void RunsModel::compare()
{
    m_comparisons = compareRuns(tickedEntries(), m_series, m_baseline);
    m_placings.clear();
    for (const RunComparison& comparison : std::as_const(m_comparisons))
        for (qsizetype index = 0; index < comparison.entries.size(); ++index)
            m_placings[comparison.entries[index].path] = comparison.placings[index];
    repaint();
    emit comparisonsChanged();
}

void RunsModel::repaint()
{
    if (!m_entries.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

int RunsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int RunsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RunsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{
        tr("Run"), tr("Time"), tr("Verdict"), tr("Ran on"), tr("Build"), tr("At"), tr("When"), tr("Work")}
        .value(section);
}

QString RunsModel::textOf(const RunEntry& entry, const Placing* placing, Column column) const
{
    const Run& run = entry.run;
    const bool isTimed = placing != nullptr && placing->time;
    switch (column) {
    case Name:
        return entry.source == RunEntry::Provenance::Recorded ? entry.label() : entry.name;
    case Work:
        return subjectOf(run);
    case Hardware:
        return run.origin == Origin::Recorded ? tr("Recorded: %1").arg(hardwareOf(run)) : hardwareOf(run);
    case Build:
        return buildTypeLabel(run.buildType());
    case Started:
        return QLocale().toString(run.started.toLocalTime(), tr("yyyy-MM-dd HH:mm"));
    case Position:
        return isTimed ? describePosition(placing->time->x, run) : QString();
    case Time:
        if (isTimed && placing->isAtAnotherPosition)
            return tr("(%1)").arg(formatValue(placing->time->value, Unit::Time));
        return isTimed ? formatValue(placing->time->value, Unit::Time) : QString();
    default:
        break;
    }
    return placing != nullptr ? describeVerdict(*placing, run) : verdictLabel(run);
}

QVariant RunsModel::sortKeyOf(const RunEntry& entry, const Placing* placing, Column column) const
{
    constexpr double last = std::numeric_limits<double>::max();
    const CurvePoint time = placing != nullptr && placing->time ? *placing->time : CurvePoint{last, last};
    if (column == Started) // the recordings go below all that the user has
        return entry.source == RunEntry::Provenance::Recorded ? 0 : entry.run.started.toSecsSinceEpoch();
    if (column == Position)
        return time.x;
    if (column == Time) // one at a smaller size is not the faster for that
        return placing != nullptr && placing->isAtAnotherPosition ? 1e9 + time.value : time.value;
    if (column != Verdict)
        return textOf(entry, placing, column);
    if (placing == nullptr)
        return last;
    return placing->speed || placing->standing == Standing::Baseline ? -placing->speed.value_or(1)
                                                                     : static_cast<double>(placing->standing);
}

QVariant RunsModel::data(const QModelIndex& index, int role) const
{
    const RunEntry& entry = m_entries.at(index.row());
    const auto found = m_placings.constFind(entry.path);
    const Placing* placing = found != m_placings.constEnd() ? &*found : nullptr;
    const auto column = static_cast<Column>(index.column());
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return textOf(entry, placing, column);
    if (role == sortRole)
        return sortKeyOf(entry, placing, column);
    if (role == Qt::ToolTipRole)
        return plainToolTip(column == Name ? summaryOf(entry) : textOf(entry, placing, column));
    if (role == Qt::ForegroundRole && column == Verdict)
        return colourOf(placing != nullptr ? placing->standing : Standing::Untimed);
    if (role == Qt::CheckStateRole && column == Name)
        return placing != nullptr ? Qt::Checked : Qt::Unchecked;
    if (role != Qt::DecorationRole || column != Name)
        return {};
    const int style = m_styles.value(entry.path, -1);
    const QColor colour = style < 0 ? QColor(Qt::transparent) : currentTheme().seriesColour(style);
    return curveSwatch(Chart::Kind::Lines, {{}, {}, {}, {}, std::max(style, 0)}, colour, qGuiApp->devicePixelRatio());
}

Qt::ItemFlags RunsModel::flags(const QModelIndex& index) const
{
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    if (index.column() == Name) {
        flags |= Qt::ItemIsUserCheckable;
        flags.setFlag(Qt::ItemIsEditable, m_entries.at(index.row()).source != RunEntry::Provenance::Recorded);
    }
    return flags;
}

bool RunsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const RunEntry entry = m_entries.value(index.row());
    if (role == Qt::EditRole && value.toString() != entry.name) {
        emit renameRequested(entry, value.toString());
    } else if (role == Qt::CheckStateRole) {
        m_ticked.removeAll(entry.path);
        if (value.toInt() == Qt::Checked)
            m_ticked << entry.path;
        compare();
    }
    return true;
}

} // namespace warpdesk
