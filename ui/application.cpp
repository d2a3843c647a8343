#include "ui/application.h"

#include "core/base/platform.h"
#include "core/workspace/settings.h"
#include "ui/style/fonts.h"
#include "ui/style/theme.h"
#include "ui/terms/term_guide.h"
#include "ui/widgets/focus_keeper.h"

#include <QApplication>
#include <QPalette>

namespace warpdesk {

void setUpApplication()
{
    setUpFonts();
    const bool desktopIsDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    QApplication::setStyle("Fusion");
    QApplication::setWindowIcon(QIcon(":/icons/warpdesk.svg"));
    QApplication::setDesktopFileName("warpdesk");
    qApp->installEventFilter(new TermGuide(qApp));
    new FocusKeeper(qApp);
    applyTheme(settings::appearance.get().value_or(desktopIsDark ? Appearance::Dark : Appearance::Light));
    if (platform::isWindows) // where each new style gives lists and menus the system's fonts again
        QApplication::setFont(QApplication::font());
}

} // namespace warpdesk
