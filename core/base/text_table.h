#pragma once

#include <QStringList>

#include <algorithm>

namespace warpdesk {

// Rows of cells as aligned plain text.
[[nodiscard]] inline QString alignColumns(const QList<QStringList>& rows)
{
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            text += column + 1 < row.size() ? row[column].leftJustified(widths[column] + 2) : row[column];
        text += '\n';
    }
    return text;
}

} // namespace warpdesk
