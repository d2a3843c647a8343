#include "ui/widgets/path_input.h"

#include "core/base/tr.h"

#include <QFileDialog>

namespace warpdesk {

QString typedPath(const QString& text)
{
    QString path = QDir::fromNativeSeparators(text.trimmed());
    if (path.size() > 1 && path.startsWith('"') && path.endsWith('"'))
        path = path.mid(1).chopped(1);
    return path == "~" || path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path;
}

QString askForToolkitFolder(QWidget* parent)
{
    return QFileDialog::getExistingDirectory(parent, Tr::tr("Choose a CUDA toolkit's folder"));
}

} // namespace warpdesk
