#pragma once

#include "core/run/lesson.h"

namespace warpdesk {

// The settings that a Run goes through: either many sizes at one block size, or many block sizes at one size.
struct Sweep {
    QList<qint64> sizes;
    QList<qint64> blockSizes; // empty for a lesson that has none

    [[nodiscard]] bool variesBlockSize() const { return blockSizes.size() > 1; }
    bool operator==(const Sweep&) const = default;

    static void fields(auto& self, auto&& field)
    {
        field("sizes", self.sizes);
        field("blockSizes", self.blockSizes);
    }
};

inline constexpr qsizetype mostSettings = 1000;
inline constexpr qint64 largestTypedSize = qint64{1} << 48;

// Parses and sorts counts such as "50000, 1M, 4Mi, 2^31+3" or the doubling range "1k..64k". k, M and G are powers of
// 1000, and Ki, Mi and Gi of 1024. Throws InputError.
[[nodiscard]] QList<qint64> parseCounts(const QString& text, qint64 maximum);
// Formats counts as text that parseCounts reads back.
[[nodiscard]] QString formatCounts(const QList<qint64>& counts, SizeUnit unit = SizeUnit::Elements);
// The same for a lesson's sizes, which are written in full if they are values of a named dimension.
[[nodiscard]] QString formatCounts(const QList<qint64>& sizes, const Lesson& lesson);

// Parses sizes with several dimensions, such as "512x512x64, 1k x 1k x 64". There are none in text that has no x.
// Throws InputError.
[[nodiscard]] QList<QList<qint64>> parseShapes(const QString& text);
// Formats them as a bench program takes them.
[[nodiscard]] QString formatShapes(const QList<QList<qint64>>& shapes);
// Lists sizes as the shapes that they stand for, if the lesson has shapes, and otherwise as formatCounts does.
[[nodiscard]] QString formatSizes(const QList<qint64>& sizes, const Lesson& lesson);
// Throws InputError unless each shape has the lesson's dimensions.
void requireDimensions(const Lesson& lesson, const QList<QList<qint64>>& shapes);

// Makes a Sweep from what the user typed. Empty text takes the lesson's defaults, and so do shapes, which become those
// when the program describes itself. Throws InputError.
[[nodiscard]] Sweep makeSweep(const Lesson& lesson, const QString& sizes, const QString& blockSizes);
// Makes a Sweep for counting memory accesses, where the default is one small size. Throws InputError.
[[nodiscard]] Sweep makeCountingSweep(const Lesson& lesson, const QString& sizes, const QString& blockSizes);

} // namespace warpdesk
