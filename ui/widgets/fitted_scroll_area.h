#pragma once

#include <QEvent>
#include <QLayout>
#include <QScrollArea>

namespace warpdesk {

// As tall as its contents, up to a limit; past that it scrolls.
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
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) {
            const int wanted
                = widget()->hasHeightForWidth() ? widget()->heightForWidth(width()) : widget()->sizeHint().height();
            setFixedHeight(std::min(wanted, m_tallest));
        }
        return QScrollArea::event(event);
    }

private:
    int m_tallest;
};

} // namespace warpdesk
