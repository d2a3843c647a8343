#include "ui/widgets/focus_keeper.h"

#include <QApplication>

namespace warpdesk {

FocusKeeper::FocusKeeper(QObject* parent)
    : QObject(parent)
{
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* before) {
        if (before == nullptr || before->isEnabled()) {
            m_owner.clear();
        } else if (m_owner.isNull()) { // the next control may be disabled in its turn
            m_owner = before;
            before->installEventFilter(this);
        }
    });
}

bool FocusKeeper::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::EnabledChange && watched == m_owner && m_owner->isEnabled()) {
        if (m_owner->isVisible())
            m_owner->setFocus();
        m_owner.clear();
    }
    return false;
}

} // namespace warpdesk
