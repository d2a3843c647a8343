#pragma once

#include <QString>

class QWidget;

class QLineEdit;
class QToolButton;

namespace warpdesk {

// A path as it was typed or pasted: without spaces or quotes around it, and with ~ for the home folder.
[[nodiscard]] QString typedPath(const QString& text);
// Asks for a toolkit's folder, and gives an empty path if the user cancels.
[[nodiscard]] QString askForToolkitFolder(QWidget* parent);

// A button that fills `field` with a folder, or with a build file if there is a filter, from a dialog with that title.
[[nodiscard]] QToolButton* browseButton(QLineEdit* field, const QString& title, const QString& fileFilter = {});

} // namespace warpdesk
