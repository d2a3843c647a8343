#pragma once

#include <QCollator>

namespace warpdesk {

// Sorts names as people do: "student 2" before "Student 10".
[[nodiscard]] inline QCollator naturalOrder()
{
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    return collator;
}

} // namespace warpdesk
