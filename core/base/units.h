#pragma once

#include <QString>

namespace warpdesk {

enum class Unit {
    Count,
    Time,
    Bytes,
    BytesPerSecond,
    FlopsPerSecond,
    Hertz,
    Ratio,
    Share,
    OperationsPerSecond,
    Watts,
    Celsius,
    Number
};

[[nodiscard]] double roundToDigits(double value, int digits);
// Formats a value with its unit, such as "1.06 ms", "50k", "3.35 TB/s" or "79.2 GiB".
[[nodiscard]] QString formatValue(double value, Unit unit, int significantDigits = 3);
// A count that loses no digit: "256M" or "256Mi" where that is exact, and otherwise "1,000,003".
[[nodiscard]] QString formatExactCount(qint64 count);

} // namespace warpdesk
