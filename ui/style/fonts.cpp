#include "ui/style/fonts.h"

#include "core/base/language.h"
#include "core/base/locations.h"

#include <QApplication>
#include <QFontDatabase>

namespace warpdesk {

void setUpFonts()
{
    // The portable archive brings these, since a server may have no font at all.
    const QDir bundled(installedPath("share/warpdesk/fonts"));
    if (bundled.exists("fonts.conf") && !QFile::exists("/etc/fonts/fonts.conf"))
        qputenv("FONTCONFIG_FILE", QFile::encodeName(bundled.filePath("fonts.conf")));
    const QFileInfoList fonts = bundled.entryInfoList({"*.otf", "*.ttf", "*.ttc"});
    for (const QFileInfo& font : fonts)
        QFontDatabase::addApplicationFont(font.filePath());
    QFont font = QApplication::font();
    if (QFontDatabase::hasFamily("Inter"))
        font.setFamilies({"Inter"});
    font.setPointSizeF(std::max(font.pointSizeF(), 9.75));
    // Shaping is most of the cost of laying text out. Scripts that need it still get it.
    font.setStyleStrategy(QFont::PreferNoShaping);
    QApplication::setFont(font);
}

QFont codeFont()
{
    QFont font = scaledFont(0.95);
    font.setFamilies({"DejaVu Sans Mono", "Consolas", QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
    return font;
}

QFont scaledFont(double scale, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale);
    // The Chinese font has one weight, which is thickened for Bold alone.
    font.setWeight(weight == QFont::DemiBold && currentLanguage() == Language::Chinese ? QFont::Bold : weight);
    return font;
}

} // namespace warpdesk
