#pragma once

#include <QFont>

namespace warpdesk {

// Call once the QApplication exists: fonts, style and the remembered or the desktop's light or dark.
void setUpApplication();

[[nodiscard]] QFont codeFont();
// The application's font, scaled.
[[nodiscard]] QFont scaledFont(double scale, QFont::Weight weight = QFont::Normal);

} // namespace warpdesk
