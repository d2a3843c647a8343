#include "ui/lessons/grid_picture.h"

#include "ui/style/fonts.h"
#include "ui/style/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace warpdesk {
namespace {

constexpr int blockGap = 6;
constexpr int smallestCell = 5;
constexpr int largestCell = 36;
constexpr int smallestLabelledCell = 19;

} // namespace

GridPicture::GridPicture()
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

void GridPicture::setGrid(const ThreadGrid& grid)
{
    m_grid = grid;
    choose(m_chosen);
}

QSize GridPicture::blockExtent() const
{
    return m_grid.isLine() ? QSize(warpSize, m_grid.warpsPerBlock()) : m_grid.block;
}

QSize GridPicture::blocksOnShow() const
{
    return m_grid.isLine() ? m_grid.blocks().transposed() : m_grid.blocks();
}

void GridPicture::fitInto(QSize room)
{
    const QSize blocks = blocksOnShow();
    const QSize cells(blocks.width() * blockExtent().width(), blocks.height() * blockExtent().height());
    const QSize gaps = blocks * blockGap;
    room -= gaps;
    m_side
        = std::clamp(std::min(room.width() / cells.width(), room.height() / cells.height()), smallestCell, largestCell);
    setFixedSize(cells * m_side + gaps);
    update();
}

QRect GridPicture::cellIn(QPoint blockPlace, QPoint cell) const
{
    const QSize pitch = blockExtent() * m_side + QSize(blockGap, blockGap);
    const QPoint corner(blockPlace.x() * pitch.width() + blockGap / 2, blockPlace.y() * pitch.height() + blockGap / 2);
    return {corner + cell * m_side, QSize(m_side - 1, m_side - 1)};
}

QRect GridPicture::cellOf(QPoint element) const
{
    const GridThread own = m_grid.at(element);
    return m_grid.isLine() ? cellIn(own.block.transposed(), {own.lane, own.warp}) : cellIn(own.block, own.thread);
}

void GridPicture::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    QFont font = scaledFont(1);
    font.setPixelSize(std::min(m_side * 2 / 5 + 1, 13));
    painter.setFont(font);
    for (int y = 0; y < m_grid.blocks().height(); ++y) {
        for (int x = 0; x < m_grid.blocks().width(); ++x) {
            const QPoint corner = cellOf({x * m_grid.block.width(), y * m_grid.block.height()}).topLeft();
            if (event->rect().intersects({corner, blockExtent() * m_side}))
                drawBlock(painter, {x, y});
        }
    }
    painter.setPen(QPen(currentTheme().text, hasFocus() ? 3 : 2));
    painter.drawRect(cellOf(m_chosen));
}

void GridPicture::drawBlock(QPainter& painter, QPoint block) const
{
    const Theme& theme = currentTheme();
    constexpr std::array styles{2, 0, 3, 6};
    const QColor colour
        = theme.seriesColour(styles.at(static_cast<std::size_t>(block.x() + 2 * block.y()) % styles.size()));
    const QPoint first(block.x() * m_grid.block.width(), block.y() * m_grid.block.height());
    for (int rank = 0; rank < m_grid.threadsPerBlock(); ++rank) {
        const GridThread own = m_grid.at(first + QPoint(rank % m_grid.block.width(), rank / m_grid.block.width()));
        const QRect cell = cellOf(own.element);
        QColor shade = colour;
        shade.setAlpha(own.warp % 2 == 0 ? 130 : 60);
        painter.fillRect(cell, own.isIdle ? QBrush(theme.muted, Qt::BDiagPattern) : QBrush(shade));
        if (m_side >= smallestLabelledCell && !own.isIdle) {
            painter.setPen(theme.text);
            painter.drawText(cell, Qt::AlignCenter, QString::number(rank));
        }
    }
    painter.setPen(theme.border);
    for (int lane = m_grid.threadsPerBlock() % warpSize; m_grid.isLine() && lane % warpSize != 0; ++lane)
        painter.drawRect(cellIn(block.transposed(), {lane, m_grid.warpsPerBlock() - 1}).adjusted(0, 0, -1, -1));
}

void GridPicture::choose(QPoint element)
{
    m_chosen = {std::clamp(element.x(), 0, m_grid.threads().width() - 1),
        std::clamp(element.y(), 0, m_grid.threads().height() - 1)};
    update();
    emit choiceChanged();
}

void GridPicture::mouseMoveEvent(QMouseEvent* event)
{
    const QSize extent = blockExtent();
    const QSize pitch = extent * m_side + QSize(blockGap, blockGap);
    const QPoint place = event->position().toPoint() - QPoint(blockGap / 2, blockGap / 2);
    const QPoint block(place.x() / pitch.width(), place.y() / pitch.height());
    const QPoint cell(std::min(place.x() % pitch.width() / m_side, extent.width() - 1),
        std::min(place.y() % pitch.height() / m_side, extent.height() - 1));
    if (!m_grid.isLine())
        choose(QPoint(block.x() * extent.width(), block.y() * extent.height()) + cell);
    else if (const int thread = cell.y() * warpSize + cell.x(); thread < m_grid.block.width())
        choose({block.y() * m_grid.block.width() + thread, 0});
}

void GridPicture::keyPressEvent(QKeyEvent* event)
{
    const QPoint down = m_grid.isLine() ? QPoint(std::min(warpSize, m_grid.block.width()), 0) : QPoint(0, 1);
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        choose(m_chosen + QPoint(event->key() == Qt::Key_Left ? -1 : 1, 0));
    else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        choose(m_chosen + (event->key() == Qt::Key_Up ? -down : down));
    else
        QWidget::keyPressEvent(event);
}

} // namespace warpdesk
