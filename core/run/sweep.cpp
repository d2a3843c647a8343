#include "core/run/sweep.h"

#include "core/base/input_error.h"
#include "core/base/tr.h"
#include "core/run/plausibility.h"

#include <QLocale>
#include <QRegularExpression>

#include <bit>
#include <cmath>
#include <numeric>
#include <set>

namespace warpdesk {
namespace {

constexpr qint64 largestBlockSize = 1024;

qint64 parseCount(const QString& word, qint64 maximum)
{
    static const QRegularExpression leadingZeros(R"(\A0[0-9]{2})");
    static const QRegularExpression form(
        R"(\A(?:2\^([0-9]+)|([0-9]+(?:\.[0-9]+)?(?:e[0-9]+)?)(?:([kmg])(i?))?)([+-][0-9]+)?\z)");
    static const QRegularExpression dottedThousands(R"(\A[0-9]+\.[0-9]{3}\z)");
    if (leadingZeros.match(word).hasMatch() || dottedThousands.match(word).hasMatch())
        throw InputError(Tr::tr("“%1” looks like part of a number with thousands separators. Commas separate the "
                                "values, so write 50000 or 50k.")
                             .arg(word));
    const QRegularExpressionMatch match = form.match(word.toLower());
    if (!match.hasMatch())
        throw InputError(Tr::tr("“%1” is not a count. Write it as 50000, 50k, 1M, 4Mi or 2^28.").arg(word));

    double value
        = match.capturedLength(1) > 0 ? std::pow(2, match.captured(1).toDouble()) : match.captured(2).toDouble();
    if (match.capturedLength(3) > 0)
        value *= std::pow(match.capturedLength(4) > 0 ? 1024 : 1000, QString("kmg").indexOf(match.captured(3)) + 1);
    value += match.captured(5).toDouble();
    const bool inRange = value >= 1 && value <= static_cast<double>(maximum);
    if (!inRange || std::abs(value - std::round(value)) > 1e-4)
        throw InputError(Tr::tr("“%1” is not a whole number from 1 to %2.").arg(word, QLocale().toString(maximum)));
    return std::llround(value);
}

} // namespace

QList<qint64> parseCounts(const QString& text, qint64 maximum)
{
    static const QRegularExpression joiners(R"(\s*(\^|\+|\.{2,3})\s*)");
    static const QRegularExpression separators(R"([\s,;、]+)");
    static const QRegularExpression dots(R"(\.{2,3})");
    // NFKC turns full-width digits and commas into plain ones, and "…" into dots; but it would read 2²⁸ as 228.
    if (std::ranges::any_of(text, [](QChar character) { return character.category() == QChar::Number_Other; }))
        throw InputError(Tr::tr("Use plain digits, and write a power as 2^28."));
    QString plain = text.normalized(QString::NormalizationForm_KC).remove('_');

    std::set<qint64> counts;
    for (const QString& word : plain.replace(joiners, "\\1").split(separators, Qt::SkipEmptyParts)) {
        const qint64 first = parseCount(word.section(dots, 0, 0), maximum);
        const qint64 last = word.contains(dots) ? parseCount(word.section(dots, 1), maximum) : first;
        if (last < first)
            throw InputError(Tr::tr("The range “%1” ends before it starts.").arg(word));
        for (qint64 count = first; count < last; count *= 2)
            counts.insert(count);
        counts.insert(last);
        if (std::ssize(counts) > mostSettings)
            throw InputError(Tr::tr("A sweep takes at most %1 values.").arg(mostSettings));
    }
    return {counts.begin(), counts.end()};
}

QList<QList<qint64>> parseShapes(const QString& text)
{
    static const QRegularExpression times(R"(\s*[xX×]\s*)");
    static const QRegularExpression hasShape(R"([1-9][0-9]*[kKmM]?i?\s*[xX×]\s*[0-9])");
    static const QRegularExpression separators(R"([\s,;、]+)");
    QString plain = text.normalized(QString::NormalizationForm_KC);
    QList<QList<qint64>> shapes;
    if (!plain.contains(hasShape))
        return shapes;
    for (const QString& word : plain.replace(times, "x").split(separators, Qt::SkipEmptyParts)) {
        QList<qint64> extents;
        for (const QString& extent : word.split('x'))
            extents << parseCount(extent, largestTypedSize);
        if (!shapes.contains(extents))
            shapes << extents;
        if (shapes.size() > mostSettings)
            throw InputError(Tr::tr("A sweep takes at most %1 values.").arg(mostSettings));
    }
    return shapes;
}

QString formatShapes(const QList<QList<qint64>>& shapes)
{
    QStringList words;
    for (const QList<qint64>& shape : shapes) {
        QStringList extents;
        for (const qint64 extent : shape)
            extents << QString::number(extent);
        words << extents.join('x');
    }
    return words.join(',');
}

void requireDimensions(const Lesson& lesson, const QList<QList<qint64>>& shapes)
{
    for (const QList<qint64>& shape : shapes) {
        if (lesson.dimensions.size() < 2)
            throw InputError(Tr::tr("“%1” has several dimensions, but each size of %2 is one number.")
                                 .arg(formatShapes({shape}), lesson.id));
        if (shape.size() != lesson.dimensions.size())
            throw InputError(Tr::tr("“%1” does not give one number for each of %2.")
                                 .arg(formatShapes({shape}), lesson.dimensions.join(u'×')));
    }
}

QString formatCounts(const QList<qint64>& counts, SizeUnit unit)
{
    QStringList words;
    for (qint64 count : counts) {
        const bool isBinary = count % 1000 != 0;
        const int step = isBinary ? 1024 : 1000;
        const bool abbreviates = (unit == SizeUnit::Elements || unit == SizeUnit::Bytes)
            && (!isBinary || count > 1024 || unit == SizeUnit::Bytes);
        QStringList suffixes = isBinary ? QStringList{"", "Ki", "Mi", "Gi"} : QStringList{"", "k", "M", "G"};
        for (; abbreviates && count % step == 0 && suffixes.size() > 1; count /= step)
            suffixes.removeFirst();
        words << QString::number(count) + suffixes.first();
    }
    return words.join(", ");
}

QString formatCounts(const QList<qint64>& sizes, const Lesson& lesson)
{
    return formatCounts(sizes, lesson.dimensions.isEmpty() ? lesson.sizeUnit : SizeUnit::MatrixSide);
}

QString formatSizes(const QList<qint64>& sizes, const Lesson& lesson)
{
    QList<QList<qint64>> shapes;
    for (const qint64 size : sizes)
        if (const QList<qint64> shape = lesson.extentsOf(size); !shape.isEmpty())
            shapes << shape;
    return shapes.size() == sizes.size() ? formatShapes(shapes).replace(',', ", ") : formatCounts(sizes, lesson);
}

Sweep makeSweep(const Lesson& lesson, const QString& sizes, const QString& blockSizes)
{
    const QList<QList<qint64>> shapes = parseShapes(sizes);
    requireDimensions(lesson, shapes);
    Sweep sweep{parseCounts(shapes.isEmpty() ? sizes : QString(), std::min(lesson.maximumSize, largestAmount)),
        parseCounts(blockSizes, largestBlockSize)};
    for (const qint64 size : std::as_const(sweep.sizes))
        if (lesson.smallestPowerOfTwo != 0
            && (size < lesson.smallestPowerOfTwo || !std::has_single_bit(static_cast<quint64>(size))))
            throw InputError(Tr::tr("This lesson's sizes are powers of two from %1 up, and %2 is not one.")
                                 .arg(lesson.smallestPowerOfTwo)
                                 .arg(size));
    if (lesson.defaultBlockSize == 0 && !sweep.blockSizes.isEmpty())
        throw InputError(Tr::tr("The lesson %1 has no block size to choose.").arg(lesson.id));
    for (const qint64 blockSize : std::as_const(sweep.blockSizes))
        if (blockSize % std::max(lesson.blockSizeStep, 1) != 0)
            throw InputError(Tr::tr("This lesson's kernels need whole warps, and %1 is not a multiple of %2.")
                                 .arg(blockSize)
                                 .arg(lesson.blockSizeStep));
    if (lesson.defaultBlockSize != 0 && sweep.blockSizes.isEmpty())
        sweep.blockSizes = {lesson.defaultBlockSize};
    if (sweep.sizes.isEmpty()) // for block sizes, one that fills a large GPU and still fits a small one
        sweep.sizes = sweep.variesBlockSize() ? lesson.defaultSizes.mid(lesson.defaultSizes.size() * 3 / 4, 1)
                                              : lesson.defaultSizes;
    if (!isPlausible(sweep))
        throw InputError(Tr::tr("The lesson %1 has no usable default for its sizes or its block size.").arg(lesson.id));
    if (sweep.variesBlockSize() && sweep.sizes.size() > 1)
        throw InputError(Tr::tr("Sweep sizes or block sizes, not both: give one of them a single value."));
    return sweep;
}

Sweep makeCountingSweep(const Lesson& lesson, const QString& sizes, const QString& blockSizes)
{
    Lesson small = lesson;
    small.defaultSizes = lesson.defaultSizes.mid(lesson.defaultSizes.size() / 2, 1);
    // A partly filled last warp would skew the averages.
    const auto fillsWarps = [](const Shape& shape) {
        constexpr double mostCounted = 1 << 24; // a few seconds of the emulator's time
        return std::ranges::all_of(shape.extents, [](qint64 extent) { return extent % 32 == 0; })
            && std::accumulate(shape.extents.begin(), shape.extents.end(), 1.0, std::multiplies<double>())
            <= mostCounted;
    };
    if (const auto shape = std::ranges::find_if(lesson.shapes, fillsWarps); shape != lesson.shapes.end())
        small.defaultSizes = {shape->size};
    else if (lesson.sizeUnit == SizeUnit::Elements && lesson.shapes.isEmpty())
        for (qint64& size : small.defaultSizes)
            size = static_cast<qint64>(std::bit_floor(static_cast<quint64>(size)));
    return makeSweep(small, sizes, blockSizes);
}

} // namespace warpdesk
