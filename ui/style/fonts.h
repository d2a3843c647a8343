#pragma once

#include <QFont>

namespace warpdesk {

void setUpFonts();
[[nodiscard]] QFont codeFont();
// The application's font, scaled.
[[nodiscard]] QFont scaledFont(double scale, QFont::Weight weight = QFont::Normal);

} // namespace warpdesk
