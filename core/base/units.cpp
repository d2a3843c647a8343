#include "core/base/units.h"

#include <QLocale>
#include <QStringList>

#include <bit>
#include <cmath>

namespace warpdesk {
namespace {

QString plainNumber(double value, int digits)
{
    return QLocale().toString(roundToDigits(value, digits), 'f', QLocale::FloatingPointShortest);
}

QString scaled(double value, int digits, double step, const QStringList& suffixes)
{
    // Rounded first, so that 999.7 ms becomes "1 s" and not "1,000 ms".
    qsizetype index = 0;
    for (; index + 1 < suffixes.size() && std::max(value, roundToDigits(value, digits)) >= step; ++index)
        value /= step;
    return plainNumber(value, std::abs(value) >= 1000 ? std::max(digits, 4) : digits) + suffixes[index];
}

} // namespace

double roundToDigits(double value, int digits)
{
    return QString::number(value, 'g', digits).toDouble();
}

QString formatValue(double value, Unit unit, int significantDigits)
{
    const int digits = significantDigits;
    switch (unit) {
    case Unit::Count:
        return value < 1e4 && std::fmod(value, 1000) != 0 ? plainNumber(value, 4)
                                                          : scaled(value, digits, 1000, {"", "k", "M", "G", "T"});
    case Unit::Time:
        return scaled(value * 1e9, digits, 1000, {" ns", " µs", " ms", " s"});
    case Unit::Bytes:
        return scaled(value, digits, 1024, {" B", " KiB", " MiB", " GiB", " TiB", " PiB"});
    case Unit::BytesPerSecond:
        return scaled(value, digits, 1000, {" B/s", " kB/s", " MB/s", " GB/s", " TB/s"});
    case Unit::FlopsPerSecond:
        return scaled(value / 1e9, digits, 1000, {" GFLOP/s", " TFLOP/s", " PFLOP/s"});
    case Unit::Hertz:
        return plainNumber(value / 1e6, 5) + " MHz";
    case Unit::Ratio:
        return plainNumber(value, digits) + "×";
    case Unit::Share:
        return plainNumber(100 * value, digits) + '%';
    case Unit::OperationsPerSecond:
        return scaled(value / 1e6, digits, 1000, {" MOP/s", " GOP/s", " TOP/s", " POP/s"});
    case Unit::Watts:
        return plainNumber(value, digits) + " W";
    case Unit::Celsius:
        return plainNumber(value, digits) + " °C";
    case Unit::Number:
        return plainNumber(value, digits);
    }
    return {};
}

QString formatExactCount(qint64 count)
{
    const auto value = static_cast<double>(count);
    if (count >= qint64{1} << 17 && std::has_single_bit(static_cast<quint64>(count)))
        return scaled(value, 4, 1024, {"", "Ki", "Mi", "Gi", "Ti"});
    return roundToDigits(value, 3) == value ? formatValue(value, Unit::Count) : QLocale().toString(count);
}

} // namespace warpdesk
