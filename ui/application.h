#pragma once

namespace warpdesk {

// Call once the QApplication exists: fonts, style and the remembered or the desktop's light or dark.
void setUpApplication();

} // namespace warpdesk
