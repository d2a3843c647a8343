#include "ui/runs/numbers_table.h"

#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QRegularExpression>

#include <numeric>

namespace warpdesk {
namespace {

constexpr int headingLines = 4;
constexpr int gapBetweenColumns = 10;

} // namespace

NumbersTable::NumbersTable()
{
    styleTable(this);
    horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignBottom | Qt::Alignment(Qt::TextWordWrap));
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setFixedHeight(headingLines * fontMetrics().lineSpacing() + 14);
}

void NumbersTable::setRows(QList<QStringList> rows)
{
    // An estimate's range goes below it, which halves the column's width.
    static const QRegularExpression beforeRange(R"( ?(?=[(\x{ff08}]\d))");
    setColumnCount(static_cast<int>(rows.first().size()));
    setHorizontalHeaderLabels(rows.takeFirst());
    setRowCount(static_cast<int>(rows.size()));
    for (int line = 0; line < rows.size(); ++line) {
        int height = verticalHeader()->defaultSectionSize();
        for (int cell = 0; cell < rows[line].size(); ++cell) {
            QString text = rows[line][cell];
            if (const QRegularExpressionMatch space = beforeRange.match(text); space.capturedStart() > 0) {
                text.replace(space.capturedStart(), space.capturedLength(), '\n');
                height = 2 * fontMetrics().lineSpacing() + 6;
            }
            auto* number = new QTableWidgetItem(text);
            number->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            setItem(line, cell, number);
        }
        setRowHeight(line, height);
    }
    m_leastWidths.clear();
    for (int cell = 0; cell < columnCount(); ++cell)
        m_leastWidths << leastWidthOf(cell);
    shareWidth();
}

int NumbersTable::leastWidthOf(int column) const
{
    const QFontMetrics metrics = horizontalHeader()->fontMetrics();
    const QString heading = horizontalHeaderItem(column)->text();
    const auto wrappedTo = [&](int room) { return metrics.boundingRect(0, 0, room, 0, Qt::TextWordWrap, heading); };
    int room = std::max(sizeHintForColumn(column) - gapBetweenColumns / 2, metrics.height());
    while (wrappedTo(room).height() > headingLines * metrics.lineSpacing() + 2
        && room < metrics.horizontalAdvance(heading))
        room += metrics.averageCharWidth();
    return std::max(room, wrappedTo(room).width()) + gapBetweenColumns;
}

void NumbersTable::shareWidth()
{
    const int spare = std::max(0, viewport()->width() - std::reduce(m_leastWidths.begin(), m_leastWidths.end()));
    for (int cell = 0; cell < m_leastWidths.size(); ++cell)
        setColumnWidth(cell, m_leastWidths[cell] + spare / columnCount());
}

void NumbersTable::resizeEvent(QResizeEvent* event)
{
    QTableWidget::resizeEvent(event);
    shareWidth();
}

} // namespace warpdesk
