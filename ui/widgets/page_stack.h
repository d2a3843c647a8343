#pragma once

#include <QStackedWidget>

namespace warpdesk {

// A stack that fills the room it is given. A plain one would lay out every page's wrapped text, shown or not,
// whenever anything around it moved.
class PageStack : public QStackedWidget {
public:
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }
};

} // namespace warpdesk
