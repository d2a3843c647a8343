#include "core/base/csv.h"

#include <QRegularExpression>

#include <algorithm>

namespace warpdesk {
namespace {

QString csvCell(QString text)
{
    static const QRegularExpression formula(R"(\A\s*[=+\-@＝＋－＠])");
    static const QRegularExpression special(R"([",;\r\n\t])");
    if (formula.match(text).hasMatch())
        text.prepend('\'');
    return text.contains(special) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

} // namespace

QString csvCells(QStringList cells)
{
    std::ranges::transform(cells, cells.begin(), csvCell);
    return cells.join(',');
}

QByteArray csvFile(const QString& text)
{
    // Excel reads UTF-8 only after a byte order mark, which plain ASCII can do without.
    const QByteArray bytes = text.toUtf8();
    return bytes.size() == text.size() ? bytes : "\xEF\xBB\xBF" + bytes;
}

} // namespace warpdesk
