#pragma once

#include <QObject>

namespace warpdesk {

// As the application's event filter, it adds the terms in any label, tab or cell to its tool tip, and opens the
// glossary on F1, in dialogs too.
class TermGuide : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace warpdesk
