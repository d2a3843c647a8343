#include "ui/application.h"

#include "ui/fonts.h"
#include "ui/settings.h"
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
    applyTheme(settings::appearance().value_or(desktopIsDark ? Appearance::Dark : Appearance::Light));
}

} // namespace warpdesk
