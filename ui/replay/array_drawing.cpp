#include "ui/replay/array_drawing.h"

#include "core/base/tr.h"
#include "core/replay/replay_words.h"

#include <bit>

namespace warpdesk {
namespace {

constexpr int mostArraysShown = 4;
constexpr qsizetype mostRowsShown = 34;
constexpr int largestCell = 40;
constexpr int smallestCell = 2;
constexpr int arraySpacing = 10;

struct ArrayPanel {
    int array = 0;
    QList<qsizetype> rows;
    QString title;
    bool isMain = false; // it gets larger cells where not all can have them
    qreal titleWidth = 0;
    qreal labelWidth = 0;
    int side = 0; // of a cell
    QPointF corner = {};
};

// Of a long array, the page that the step uses, or else just the rows that it uses.
QList<qsizetype> rowsToShow(const ReplayFrame& frame, const ArrayCells& cells)
{
    const qsizetype count = cells.rows().size();
    QList<qsizetype> rows;
    if (count > mostRowsShown) {
        const auto distance = [&](const Touch& touch) { return std::abs(2 * (touch.step - frame.step) + 1); };
        const int nearest = std::ranges::min(cells.touches(), {}, distance).step;
        const bool isUsedNow = std::ranges::find(cells.touches(), frame.step, &Touch::step) != cells.touches().end();
        for (const Touch& touch : cells.touches())
            if (touch.step == (isUsedNow ? frame.step : nearest) && !rows.contains(cells.rowOf(touch.cell)))
                rows << cells.rowOf(touch.cell);
        if (rows.last() - rows.first() >= lanesInWarp)
            return rows.mid(0, mostRowsShown);
    }
    qsizetype first = rows.isEmpty() ? 0 : rows.first() / lanesInWarp * lanesInWarp;
    const qsizetype shown = rows.isEmpty() ? count : lanesInWarp;
    if (!rows.isEmpty() && rows.last() >= first + shown)
        first = rows.first();
    rows.resize(shown);
    std::iota(rows.begin(), rows.end(), std::min(first, count - shown));
    return rows;
}

ArrayPanel panelOf(const ReplayFrame& frame, int index)
{
    const ReplayArray& array = frame.replay().arrays[index];
    const ArrayCells& cells = frame.study.cellsOf(index);
    ArrayPanel panel{index, rowsToShow(frame, cells),
        (array.isShared ? Tr::tr("%1 (shared)") : Tr::tr("%1 (global)")).arg(array.name)};
    const std::optional<Moment>& moment = frame.study.moment();
    panel.isMain = moment && moment->array >= 0 ? moment->array == index : array.isShared;
    panel.titleWidth = QFontMetricsF(frame.small).horizontalAdvance(panel.title) + 8;
    for (const qsizetype row : {qsizetype{0}, cells.rows().size() - 1})
        panel.labelWidth = std::max(
            panel.labelWidth, std::ceil(QFontMetricsF(frame.small).horizontalAdvance(cells.labelOfRow(row))) + 5);
    return panel;
}

// Sets the panels side by side, and below each other where they must. False if they do not fit.
bool arrangePanels(const ReplayFrame& frame, QList<ArrayPanel>& panels, const QRectF& area, int mainSide, int otherSide)
{
    QPointF corner = area.topLeft();
    qreal bottom = area.top();
    bool fits = true;
    for (ArrayPanel& panel : panels) {
        const int side = panel.side = panel.isMain ? mainSide : otherSide;
        const qreal width
            = panel.labelWidth + std::max<qreal>(frame.study.cellsOf(panel.array).columns() * side, panel.titleWidth);
        if (corner.x() > area.left() && corner.x() + width > area.right())
            corner = {area.left(), bottom + arraySpacing};
        panel.corner = corner;
        bottom = std::max(bottom, corner.y() + frame.smallHeight() + 2 + qreal(panel.rows.size()) * side);
        fits &= corner.x() + width <= area.right() && bottom <= area.bottom();
        corner.rx() += std::ceil(width) + arraySpacing;
    }
    return fits;
}

void fitPanels(const ReplayFrame& frame, QList<ArrayPanel>& panels, const QRectF& area)
{
    std::pair best(smallestCell, smallestCell);
    const auto worth = [](std::pair<int, int> sides) { return std::pow(sides.first, 1.5) * sides.second; };
    for (int other = largestCell; other > smallestCell; --other)
        for (int main = largestCell; main >= other && worth({main, other}) > worth(best); --main)
            if (arrangePanels(frame, panels, area, main, other))
                best = {main, other};
    arrangePanels(frame, panels, area, best.first, best.second);
}

QColor colourOfCell(const ReplayFrame& frame, const CellState& state)
{
    const QColor reading = frame.colourOf(AccessKind::Load);
    const QColor writing = frame.colourOf(AccessKind::Store);
    if (state.writtenNow != nullptr || state.readNow != nullptr)
        return state.writtenNow != nullptr ? writing : reading;
    if (state.writtenBefore != nullptr || state.readBefore != nullptr)
        return frame.paled(state.writtenBefore != nullptr ? writing : reading);
    return frame.theme.hover;
}

void paintCell(const ReplayFrame& frame, const ArrayCells& cells, qint64 cell, const QRectF& box)
{
    const CellState state = cells.stateOf(cell, frame.step);
    const bool isUsedNow = state.readNow != nullptr || state.writtenNow != nullptr;
    if (cells.isReadUnwritten(state) || (isUsedNow && !cells.isInBounds(cell))) {
        frame.painter.fillRect(box, frame.theme.blocker);
        if (box.width() > 4)
            frame.paintCross(box);
        return;
    }
    if (!cells.isInBounds(cell))
        return;
    frame.painter.fillRect(box, colourOfCell(frame, state));
    if (box.width() < 14)
        return;
    QFont font = frame.small;
    font.setPixelSize(std::clamp(static_cast<int>(box.width() * 0.4), 8, 12));
    const bool isOnBlue = state.readNow != nullptr && state.writtenNow == nullptr;
    const QColor ink = isOnBlue ? frame.theme.surface : isUsedNow ? QColor(Qt::black) : frame.theme.text;
    if (const QString value = cells.valueAt(state, frame.replay());
        QFontMetricsF(font).horizontalAdvance(value) < box.width())
        frame.write(box, value, font, ink, Qt::AlignHCenter);
}

void markFaultyCell(const ReplayFrame& frame)
{
    const std::optional<Moment>& moment = frame.study.moment();
    for (const ReplaySpot& spot : frame.spots) {
        const qint64 place = moment ? moment->cell - spot.firstCell : -1;
        if (spot.array < 0 || place < 0 || place >= spot.count || spot.array != moment->array)
            continue;
        const qreal side = spot.box.height();
        const QRectF box(spot.box.left() + qreal(place) * side, spot.box.top(), side - 1, side - 1);
        const QPointF letters = box.center() + QPointF(2 * place < spot.count ? side + 22 : -side - 22, 0);
        frame.painter.setPen(QPen(frame.theme.text, 2));
        frame.painter.drawRect(box.adjusted(-1, -1, 1, 1));
        frame.painter.drawLine(QPointF(letters.x() > box.x() ? box.right() + 1 : box.left() - 1, letters.y()), letters);
        frame.paintMark(letters, moment->threads.size() > 1 ? "AB" : "A");
    }
}

void paintPanel(ReplayFrame& frame, const ArrayPanel& panel)
{
    const int side = panel.side;
    const ArrayCells& cells = frame.study.cellsOf(panel.array);
    const qreal line = frame.smallHeight();
    const QPointF first = panel.corner + QPointF(panel.labelWidth, line + 2);
    frame.write({first.x(), panel.corner.y(), 40 * line, line}, panel.title, frame.small, frame.theme.text);
    const auto labelEvery = static_cast<qsizetype>(std::bit_ceil(static_cast<unsigned>(std::ceil(line / side))));
    const int pitchLost = side > smallestCell ? 1 : 0;
    for (qsizetype place = 0; place < panel.rows.size(); ++place) {
        const QRectF row(first.x(), first.y() + qreal(place) * side, cells.columns() * side, side);
        const qint64 start = cells.rows()[panel.rows[place]];
        if (place % labelEvery == 0)
            frame.write({panel.corner.x(), row.top(), panel.labelWidth - 3, qreal(side)},
                cells.labelOfRow(panel.rows[place]), frame.small, frame.theme.muted, Qt::AlignRight);
        for (int column = 0; column < cells.columns(); ++column)
            paintCell(frame, cells, start + column,
                QRectF(row.left() + column * side, row.top(), side - pitchLost, side - pitchLost));
        frame.spots.append({row, cells.columns(), -1, panel.array, start});
    }
}

void paintRequest(const ReplayFrame& frame, const WarpRequest& request, QRectF area)
{
    const ReplayArray& array = frame.replay().arrays[request.array];
    const qreal line = frame.smallHeight();
    frame.painter.setFont(frame.small);
    frame.painter.setPen(request.transactions > request.ideal ? frame.theme.warning : frame.theme.text);
    frame.painter.drawText(QRectF(area.topLeft(), QSizeF(area.width(), 2 * line)), Qt::TextWordWrap | Qt::AlignBottom,
        describeRequest(request, frame.replay()));
    frame.write({area.left(), area.bottom() - line, area.width(), line},
        array.isShared ? Tr::tr("Words wanted from each bank") : Tr::tr("Share used of each 32-byte sector"),
        frame.small, frame.theme.muted);
    area.adjust(0, 2 * line + 2, 0, -line - 1);
    const QList<int> spread = spreadOf(request, array);
    const qreal pitch = std::clamp(area.width() / qreal(spread.size()), 0.5, 2 * line);
    const qreal full = array.isShared ? std::max(std::ranges::max(spread), 4) : 32;
    for (qsizetype bar = 0; bar < spread.size(); ++bar) {
        QRectF box(area.left() + qreal(bar) * pitch, area.top(), pitch - (pitch > 3 ? 1.5 : 0), area.height());
        frame.painter.fillRect(box, frame.theme.hover);
        box.setTop(box.bottom() - box.height() * spread[bar] / full);
        frame.painter.fillRect(box, frame.colourOf(request.kind));
    }
}

} // namespace

void paintReplayArrays(ReplayFrame& frame, QRectF area)
{
    QList<ArrayPanel> panels;
    for (const int array : frame.study.arraysAround(frame.step, mostArraysShown))
        panels << panelOf(frame, array);
    if (panels.isEmpty()) {
        frame.write(area, Tr::tr("This block uses no array."), frame.small, frame.theme.muted, Qt::AlignHCenter);
        return;
    }
    const qreal line = frame.smallHeight();
    const QColor reading = frame.colourOf(AccessKind::Load);
    const QColor writing = frame.colourOf(AccessKind::Store);
    QList<ReplayFrame::KeyEntry> key{{reading, Tr::tr("read now")}, {writing, Tr::tr("written now")},
        {frame.paled(reading), Tr::tr("read earlier")}, {frame.paled(writing), Tr::tr("written earlier")}};
    if (const std::optional<Moment>& moment = frame.study.moment(); moment && moment->kind == Moment::Kind::OutOfBounds)
        key.append({frame.theme.blocker, Tr::tr("out of bounds"), true});
    else if (frame.replay().problem && std::ranges::any_of(frame.replay().arrays, &ReplayArray::isShared))
        key.append({frame.theme.blocker, Tr::tr("not written yet"), true});
    frame.paintKey({area.left(), area.bottom() - line, area.width(), line}, key);
    area.setBottom(area.bottom() - line - 4);

    fitPanels(frame, panels, area);
    for (const ArrayPanel& panel : std::as_const(panels))
        paintPanel(frame, panel);
    markFaultyCell(frame);
}

void paintReplayRequests(const ReplayFrame& frame, const QRectF& area)
{
    const QList<WarpRequest>& all = frame.now().requests;
    const auto room = std::max<qsizetype>(1, static_cast<qsizetype>(area.width() / (10 * frame.smallHeight())));
    QList<WarpRequest> shown = all;
    while (shown.size() > room) // the least wasteful go
        shown.erase(
            std::ranges::min_element(shown, {}, [](const auto& each) { return each.transactions - each.ideal; }));
    const qreal width = area.width() / qreal(std::max<qsizetype>(shown.size(), 2));
    for (qsizetype place = 0; place < shown.size(); ++place)
        paintRequest(
            frame, shown[place], {area.left() + qreal(place) * width, area.top(), width - arraySpacing, area.height()});
}

} // namespace warpdesk
