#include "ui/plots/heat_drawing.h"

#include "core/base/tr.h"
#include "ui/plots/heat_palette.h"
#include "ui/style/fonts.h"

#include <qcustomplot.h>

namespace warpdesk {
namespace {

// The axes have no size until the key and the ticks are laid out, so those go by this estimate of it.
QSize roomForCells(const QCustomPlot& plot)
{
    return plot.viewport().size() - QSize(100, 140);
}

// Counts the columns and rows to draw. Cells that would be too small to see are joined.
QSize cellsToDraw(const HeatMap& map, const QCustomPlot& plot)
{
    constexpr int smallestCell = 6;
    return (roomForCells(plot) / smallestCell)
        .expandedTo({12, 12})
        .boundedTo({static_cast<int>(map.columns.size()), static_cast<int>(map.rows.size())});
}

// Names as many of an axis's values as there is room for.
class HeatTicker : public QCPAxisTicker {
public:
    HeatTicker(const QCPAxis& axis, QStringList values)
        : m_axis(axis)
        , m_values(std::move(values))
    {
    }

protected:
    double getTickStep(const QCPRange& /*range*/) override
    {
        const QFontMetrics metrics(m_axis.tickLabelFont());
        const QSize room = roomForCells(*m_axis.parentPlot());
        const QString longest = std::ranges::max(std::as_const(m_values), {}, &QString::size);
        const int fitting = m_axis.orientation() == Qt::Horizontal
            ? room.width() / (metrics.horizontalAdvance(longest) + 8)
            : room.height() / metrics.height();
        return std::ceil(static_cast<double>(m_values.size()) / std::max(fitting, 2));
    }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        return m_values.value(qRound(tick));
    }

private:
    const QCPAxis& m_axis;
    QStringList m_values;
};

// One item for all of the cells, since an item for each would be slow.
class HeatGrid : public QCPAbstractItem {
public:
    HeatGrid(QCustomPlot& plot, HeatMap map, const Theme& theme)
        : QCPAbstractItem(&plot)
        , m_map(std::move(map))
        , m_theme(theme)
    {
        setClipToAxisRect(false); // a small cell's outline reaches past it
    }

    double selectTest(const QPointF& /*position*/, bool /*onlySelectable*/, QVariant* /*details*/) const override
    {
        return -1;
    }

protected:
    void draw(QCPPainter* painter) override
    {
        const QRect room = mParentPlot->axisRect()->rect();
        const qsizetype across = cellsToDraw(m_map, *mParentPlot).width();
        const qsizetype upwards = cellsToDraw(m_map, *mParentPlot).height();
        const QList<HeatCell> cells = joinedCells(across, upwards);
        const int seam = room.width() / across > 16 && room.height() / upwards > 16 ? 1 : 0;
        const auto boxOf = [&](qsizetype index) {
            const auto x
                = [&](qsizetype column) { return room.left() + static_cast<int>(room.width() * column / across); };
            const auto y
                = [&](qsizetype row) { return room.bottom() - static_cast<int>(room.height() * row / upwards); };
            const qsizetype column = index % across;
            const qsizetype row = index / across;
            return QRectF(QPointF(x(column) + seam, y(row + 1) + seam), QPointF(x(column + 1) - seam, y(row) - seam));
        };
        painter->setAntialiasing(false);
        for (qsizetype index = 0; index < cells.size(); ++index)
            painter->fillRect(boxOf(index), cellColour(cells[index], m_map, m_theme));
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setFont(scaledFont(0.92));
        const bool showsWords = wordsFit(painter->fontMetrics(), boxOf(0));
        for (qsizetype index = 0; index < cells.size(); ++index)
            drawContents(*painter, cells[index], boxOf(index), showsWords);
        for (const Leader lead : {Leader::Tie, Leader::Best})
            for (qsizetype index = 0; index < cells.size(); ++index)
                if (cells[index].lead == lead)
                    paintLeadOutline(*painter, lead, largeEnoughToSee(boxOf(index)));
    }

private:
    [[nodiscard]] QList<HeatCell> joinedCells(qsizetype across, qsizetype upwards) const
    {
        QList<HeatCell> joined(across * upwards);
        for (qsizetype row = 0; row < m_map.rows.size(); ++row) {
            for (qsizetype column = 0; column < m_map.columns.size(); ++column) {
                HeatCell& cell
                    = joined[row * upwards / m_map.rows.size() * across + column * across / m_map.columns.size()];
                if (m_map.at(column, row).beats(cell))
                    cell = m_map.at(column, row);
            }
        }
        return joined;
    }

    [[nodiscard]] static QRectF largeEnoughToSee(const QRectF& box)
    {
        QRectF larger({}, box.size().expandedTo({14, 14}));
        larger.moveCenter(box.center());
        return larger;
    }

    [[nodiscard]] static bool wordsFit(const QFontMetrics& metrics, const QRectF& box)
    {
        return box.width() >= metrics.horizontalAdvance("8.88 ms") + 6 && box.height() >= metrics.height() + 2;
    }

    void drawContents(QPainter& painter, const HeatCell& cell, const QRectF& box, bool showsWords) const
    {
        if (cell.mark == CellMark::Time && showsWords) {
            painter.setPen(qGray(cellColour(cell, m_map, m_theme).rgb()) > 115 ? Qt::black : Qt::white);
            painter.drawText(box, Qt::AlignCenter, formatValue(cell.seconds, Unit::Time));
        } else if (cell.mark != CellMark::Time && cell.mark != CellMark::Blank) {
            paintCellMark(painter, cell.mark, box, m_theme);
        }
    }

    HeatMap m_map;
    Theme m_theme;
};

// The scale of colours and the meaning of each mark, in as many lines as they need.
class HeatKey : public QCPLayoutElement {
public:
    HeatKey(QCustomPlot& plot, HeatMap map, const Theme& theme)
        : QCPLayoutElement(&plot)
        , m_map(std::move(map))
        , m_theme(theme)
    {
        setMargins({6, 0, 6, 0});
    }

protected:
    [[nodiscard]] QSize minimumOuterSizeHint() const override
    {
        const QList<QRect> places = placeEntries();
        return {0, places.isEmpty() ? 0 : places.last().bottom() + 4};
    }
    [[nodiscard]] QSize maximumOuterSizeHint() const override
    {
        return {QWIDGETSIZE_MAX, minimumOuterSizeHint().height()};
    }

    void draw(QCPPainter* painter) override
    {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setFont(m_font);
        QList<QRect> places = placeEntries();
        if (m_map.fastest > 0)
            drawScale(*painter, places.takeFirst().translated(rect().topLeft()));
        if (const QString note = joiningNote(); !note.isEmpty())
            drawLabel(*painter, note, places.takeLast().translated(rect().topLeft()), 0);
        for (qsizetype index = 0; index < places.size(); ++index)
            drawEntry(*painter, m_map.key.at(index), places[index].translated(rect().topLeft()));
    }

private:
    static constexpr int swatch = 16;
    static constexpr int scaleLength = 96;
    static constexpr int space = 5;

    [[nodiscard]] int textWidth(const QString& text) const { return QFontMetrics(m_font).horizontalAdvance(text); }
    [[nodiscard]] QString slowEnd() const { return formatValue(m_map.slowest, Unit::Time); }
    [[nodiscard]] QString fastEnd() const { return Tr::tr("%1 (faster)").arg(formatValue(m_map.fastest, Unit::Time)); }

    [[nodiscard]] QString joiningNote() const
    {
        const QSize drawn = cellsToDraw(m_map, *mParentPlot);
        return drawn.width() * drawn.height() < m_map.cells.size()
            ? Tr::tr("Each cell shows the best of several neighbours.")
            : QString();
    }

    [[nodiscard]] QList<QRect> placeEntries() const
    {
        QList<int> widths;
        if (m_map.fastest > 0)
            widths << textWidth(slowEnd()) + scaleLength + 2 * space + textWidth(fastEnd());
        for (const HeatMap::KeyEntry& entry : m_map.key)
            widths << swatch + space + textWidth(entry.label);
        if (const QString note = joiningNote(); !note.isEmpty())
            widths << textWidth(note);
        const int height = std::max(QFontMetrics(m_font).height(), swatch) + 4;
        QList<QRect> places;
        QPoint next;
        for (const int width : std::as_const(widths)) {
            if (next.x() > 0 && next.x() + width > mParentPlot->viewport().width() - 36)
                next = {0, next.y() + height};
            places << QRect(next, QSize(width, height));
            next.rx() += width + 3 * space;
        }
        return places;
    }

    void drawLabel(QPainter& painter, const QString& text, const QRect& place, int indent) const
    {
        painter.setPen(m_theme.text);
        painter.drawText(place.adjusted(indent, 0, 0, 0), Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip, text);
    }

    void drawScale(QPainter& painter, const QRect& place) const
    {
        const int indent = textWidth(slowEnd()) + space;
        const QRectF bar(place.left() + indent, place.center().y() - 5, scaleLength, 12);
        QLinearGradient colours(bar.topLeft(), bar.topRight());
        for (int stop = 0; stop <= 8; ++stop)
            colours.setColorAt(stop / 8.0, heatColour(stop / 8.0));
        painter.fillRect(bar, colours);
        drawLabel(painter, slowEnd(), place, 0);
        drawLabel(painter, fastEnd(), place, indent + scaleLength + space);
    }

    void drawEntry(QPainter& painter, const HeatMap::KeyEntry& entry, const QRect& place) const
    {
        const QRectF box(place.left(), place.top() + (place.height() - swatch) / 2.0, swatch, swatch);
        painter.fillRect(box, entry.lead == Leader::None ? cellColour({entry.mark}, m_map, m_theme) : heatColour(1));
        paintCellMark(painter, entry.mark, box, m_theme);
        paintLeadOutline(painter, entry.lead, box);
        drawLabel(painter, entry.label, place, swatch + space);
    }

    HeatMap m_map;
    Theme m_theme;
    QFont m_font = scaledFont(0.92);
};

void setHeatAxis(QCPAxis& axis, const Axis& meaning, const QStringList& values)
{
    axis.setLabel(meaning.label);
    axis.setTicker(QSharedPointer<HeatTicker>::create(axis, values));
    axis.setRange(-0.5, static_cast<double>(values.size()) - 0.5);
    axis.setBasePen(Qt::NoPen);
    axis.grid()->setVisible(false);
}

} // namespace

void drawHeatMap(QCustomPlot& plot, const Chart& chart, const Theme& theme)
{
    const HeatMap& map = chart.heat;
    setHeatAxis(*plot.xAxis, chart.x, map.columns);
    setHeatAxis(*plot.yAxis, chart.y, map.rows);
    new HeatGrid(plot, map, theme); // the plot owns it

    QCPLayoutGrid* rows = plot.plotLayout();
    const int below = static_cast<int>(rows->elements(false).indexOf(plot.axisRect())) + 1;
    rows->insertRow(below);
    rows->addElement(below, 0, new HeatKey(plot, map, theme));
}

} // namespace warpdesk
