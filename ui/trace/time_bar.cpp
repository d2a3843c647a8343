#include "ui/trace/time_bar.h"

#include "core/base/tr.h"
#include "core/trace/trace_words.h"

#include <QPainter>

namespace warpdesk {
namespace {

QString legendEntry(TimeUse use, double share)
{
    return timeUseLabel(use) + ' ' + formatShare(share);
}

} // namespace

QColor colourOf(TimeUse use, const Theme& theme)
{
    constexpr std::array styles{9, 2, 6, 1, 3, 10, 0, 5, 8}; // in the order of TimeUse
    return use == TimeUse::HostCode ? theme.border : theme.seriesColour(styles.at(static_cast<std::size_t>(use)));
}

void paintTimeBlock(QPainter& painter, const QRectF& box, const QColor& colour, bool isEstimated, const Theme& theme)
{
    painter.fillRect(box, colour);
    if (!isEstimated || box.width() < 3)
        return;
    constexpr int spacing = 8;
    QColor stripe = theme.surface;
    stripe.setAlpha(100);
    painter.save();
    painter.setClipRect(box, painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(stripe, 2));
    for (int offset = 0; offset < box.width() + box.height(); offset += spacing)
        painter.drawLine(QLineF(box.left() + offset - box.height(), box.bottom(), box.left() + offset, box.top()));
    painter.restore();
}

int paintTimeBar(QPainter* painter, const QFontMetrics& metrics, const QRect& area, const TimeShares& shares,
    bool isEstimated, const Theme& theme)
{
    const int line = metrics.height();
    const int barHeight = 3 * line / 4;
    const int swatch = line / 2 + 1;
    double total = 0;
    for (const auto& [use, share] : shares)
        total += share;
    double left = area.left();
    QPoint entry(area.left(), area.top() + barHeight + 4);
    if (isEstimated) {
        const QString lead = Tr::tr("Estimated:");
        if (painter != nullptr) {
            painter->setPen(theme.text);
            painter->drawText(entry.x(), entry.y() + metrics.ascent(), lead);
        }
        entry.rx() += metrics.horizontalAdvance(lead) + swatch;
    }
    for (const auto& [use, share] : shares) {
        const QString text = legendEntry(use, share);
        const int entryWidth = swatch + 5 + metrics.horizontalAdvance(text);
        if (entry.x() > area.left() && entry.x() + entryWidth > area.right())
            entry = {area.left(), entry.y() + line};
        const double width = area.width() * share / total;
        if (painter != nullptr) {
            const double drawn = std::max(width - 1, 2.0);
            paintTimeBlock(*painter, QRectF(std::min(left, area.right() + 1 - drawn), area.top(), drawn, barHeight),
                colourOf(use, theme), isEstimated, theme);
            painter->fillRect(entry.x(), entry.y() + (line - swatch) / 2, swatch, swatch, colourOf(use, theme));
            painter->setPen(theme.text);
            painter->drawText(entry.x() + swatch + 5, entry.y() + metrics.ascent(), text);
        }
        left += width;
        entry.rx() += entryWidth + line;
    }
    return entry.y() + line - area.top();
}

TimeBar::TimeBar()
{
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void TimeBar::setShares(const TimeShares& shares, bool isEstimated)
{
    m_isEstimated = isEstimated;
    m_shares = shares;
    QStringList entries;
    for (const auto& [use, share] : shares)
        entries << legendEntry(use, share);
    setAccessibleDescription(isEstimated ? Tr::tr("Estimated: %1").arg(entries.join(", ")) : entries.join(", "));
    updateGeometry();
    update();
}

int TimeBar::heightForWidth(int width) const
{
    return paintTimeBar(nullptr, fontMetrics(), {0, 0, width, 0}, m_shares, m_isEstimated, currentTheme());
}

void TimeBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintTimeBar(&painter, fontMetrics(), rect(), m_shares, m_isEstimated, currentTheme());
}

} // namespace warpdesk
