#include "ui/trace/time_bar.h"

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

int paintTimeBar(
    QPainter* painter, const QFontMetrics& metrics, const QRect& area, const TimeShares& shares, const Theme& theme)
{
    const int line = metrics.height();
    const int barHeight = 3 * line / 4;
    const int swatch = line / 2 + 1;
    double total = 0;
    for (const auto& [use, share] : shares)
        total += share;
    double left = area.left();
    QPoint entry(area.left(), area.top() + barHeight + 4);
    for (const auto& [use, share] : shares) {
        const QString text = legendEntry(use, share);
        const int entryWidth = swatch + 5 + metrics.horizontalAdvance(text);
        if (entry.x() > area.left() && entry.x() + entryWidth > area.right())
            entry = {area.left(), entry.y() + line};
        const double width = area.width() * share / total;
        if (painter != nullptr) {
            const double drawn = std::max(width - 1, 2.0);
            painter->fillRect(
                QRectF(std::min(left, area.right() + 1 - drawn), area.top(), drawn, barHeight), colourOf(use, theme));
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

void TimeBar::setShares(const TimeShares& shares)
{
    m_shares = shares;
    QStringList entries;
    for (const auto& [use, share] : shares)
        entries << legendEntry(use, share);
    setAccessibleDescription(entries.join(", "));
    updateGeometry();
    update();
}

int TimeBar::heightForWidth(int width) const
{
    return paintTimeBar(nullptr, fontMetrics(), {0, 0, width, 0}, m_shares, currentTheme());
}

void TimeBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintTimeBar(&painter, fontMetrics(), rect(), m_shares, currentTheme());
}

} // namespace warpdesk
