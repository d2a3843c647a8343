#pragma once

#include <QStringList>

namespace warpdesk {

// Joins cells with commas. One that a spreadsheet would take for a formula is marked as text.
[[nodiscard]] QString csvCells(QStringList cells);
// Encodes a whole table as the bytes of its file.
[[nodiscard]] QByteArray csvFile(const QString& text);

} // namespace warpdesk
