#pragma once

#include <QPointer>
#include <QWidget>

namespace warpdesk {

// Qt moves the focus on when a control such as Run is disabled for a while. This gives it back afterwards, unless the
// user has moved it since.
class FocusKeeper : public QObject {
public:
    explicit FocusKeeper(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPointer<QWidget> m_owner;
};

} // namespace warpdesk
