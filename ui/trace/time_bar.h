#pragma once

#include "core/trace/study.h"
#include "ui/style/theme.h"

#include <QWidget>

namespace warpdesk {

// The bar, its legend and the timeline all use these.
[[nodiscard]] QColor colourOf(TimeUse use, const Theme& theme);

// Fills a bar, with hatching if its time is estimated.
void paintTimeBlock(QPainter& painter, const QRectF& box, const QColor& colour, bool isEstimated, const Theme& theme);

using TimeShares = QList<std::pair<TimeUse, double>>;

// Draws where the time went, with a legend below, from the top of `area`. Returns the height that it takes. With no
// painter, it only measures.
int paintTimeBar(QPainter* painter, const QFontMetrics& metrics, const QRect& area, const TimeShares& shares,
    bool isEstimated, const Theme& theme);

class TimeBar : public QWidget {
public:
    TimeBar();

    void setShares(const TimeShares& shares, bool isEstimated);

    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    TimeShares m_shares;
    bool m_isEstimated = false;
};

} // namespace warpdesk
