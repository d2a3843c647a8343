#pragma once

#include "core/base/tr.h"

#include <QEvent>
#include <QLayout>
#include <QScrollArea>
#include <QScrollBar>

namespace warpdesk {

// A scroll area that is as tall as its contents, up to a limit. It never forces the window to grow.
class FittedScrollArea : public QScrollArea {
public:
    FittedScrollArea(QLayout* contents, int tallest)
        : m_tallest(tallest)
    {
        auto* scrolled = new QWidget;
        scrolled->setObjectName("scrolled");
        scrolled->setLayout(contents);
        setWidget(scrolled);
        setWidgetResizable(true);
        setFocusPolicy(Qt::NoFocus);
        verticalScrollBar()->setFocusPolicy(Qt::TabFocus); // so it is a stop for Tab only while there is more to see
        verticalScrollBar()->setAccessibleName(Tr::tr("Scroll the text"));
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    }

    [[nodiscard]] QSize minimumSizeHint() const override { return {0, 0}; }
    [[nodiscard]] QSize sizeHint() const override
    {
        const int wanted
            = widget()->hasHeightForWidth() ? widget()->heightForWidth(width()) : widget()->sizeHint().height();
        return {0, std::min(wanted, m_tallest)};
    }

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)
            updateGeometry();
        return QScrollArea::event(event);
    }

private:
    int m_tallest;
};

} // namespace warpdesk
