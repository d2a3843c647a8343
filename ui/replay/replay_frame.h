#pragma once

#include "core/replay/replay_study.h"
#include "ui/style/fonts.h"
#include "ui/style/theme.h"

#include <QPainter>

namespace warpdesk {

// A part of the picture that can be pointed at: a warp's lanes, or a row of an array's cells.
struct ReplaySpot {
    QRectF box;
    int count = 0; // of lanes or cells, side by side
    int warp = -1;
    int array = -1;
    qint64 firstCell = 0;

    [[nodiscard]] int placeAt(QPointF point) const
    {
        return std::clamp(static_cast<int>((point.x() - box.left()) * count / box.width()), 0, count - 1);
    }
};

// One step of a Replay while it is being painted, with what its parts share.
struct ReplayFrame {
    QPainter& painter;
    const Theme& theme;
    const ReplayStudy& study;
    int step = 0;
    QList<ReplaySpot> spots = {};
    QFont small = scaledFont(0.85);

    struct KeyEntry {
        QColor colour;
        QString meaning;
        bool isCrossed = false;
    };

    [[nodiscard]] const Replay& replay() const { return study.replay(); }
    [[nodiscard]] const ReplayStep& now() const { return replay().steps[step]; }
    [[nodiscard]] int smallHeight() const { return QFontMetrics(small).height(); }
    [[nodiscard]] QColor colourOf(AccessKind kind) const
    {
        return theme.seriesColour(kind == AccessKind::Load ? 2 : 0);
    }
    // The colour, mixed into the background.
    [[nodiscard]] QColor paled(const QColor& colour) const;

    // One line, which ends in an ellipsis if it is too long.
    void write(const QRectF& box, const QString& text, const QFont& font, const QColor& colour,
        Qt::Alignment alignment = Qt::AlignLeft) const;
    void paintCross(const QRectF& box) const;
    // The letter of the Problem's first or second thread, in a disc.
    void paintMark(QPointF centre, const QString& letters) const;
    void paintKey(const QRectF& box, const QList<KeyEntry>& entries) const;
};

} // namespace warpdesk
