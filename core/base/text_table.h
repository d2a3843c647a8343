#pragma once

#include <QStringList>

#include <algorithm>
#include <array>

namespace warpdesk {

// Returns the text's width in a terminal, where an East Asian character takes two columns.
[[nodiscard]] inline qsizetype widthOf(const QString& text)
{
    return text.size() + std::ranges::count_if(text, [](QChar character) {
        const char16_t code = character.unicode();
        const bool isWidePunctuation = (code >= 0x3000 && code <= 0x303F) || (code >= 0xFF01 && code <= 0xFF60);
        const std::array wide{QChar::Script_Han, QChar::Script_Hiragana, QChar::Script_Katakana, QChar::Script_Hangul};
        return std::ranges::count(wide, character.script()) > 0 || isWidePunctuation;
    });
}

// Rows of cells as aligned plain text.
[[nodiscard]] inline QString alignColumns(const QList<QStringList>& rows)
{
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], widthOf(row[column]));
    }
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            text += column + 1 < row.size() ? row[column] + QString(widths[column] + 2 - widthOf(row[column]), ' ')
                                            : row[column];
        text += '\n';
    }
    return text;
}

} // namespace warpdesk
