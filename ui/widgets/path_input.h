#pragma once

#include <QString>

class QWidget;

namespace warpdesk {

// A path as it was typed or pasted: without spaces or quotes around it, and with ~ for the home folder.
[[nodiscard]] QString typedPath(const QString& text);
// Empty if the user cancels.
[[nodiscard]] QString askForToolkitFolder(QWidget* parent);

} // namespace warpdesk
