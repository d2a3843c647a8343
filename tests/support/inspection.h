#pragma once

#include <QStringList>

class QWidget;

namespace warpdesk::test {

// What would trouble someone who has only a keyboard, a screen reader or a screen of 1280×720, in a window as it is
// now. It presses Tab all the way round.
[[nodiscard]] QStringList flawsOf(QWidget& window);

} // namespace warpdesk::test
