#include "ui/widgets/path_input.h"

#include "core/base/tr.h"
#include "core/workspace/recents.h"
#include "ui/widgets/parts.h"

#include <QFileDialog>
#include <QLineEdit>

namespace warpdesk {

QString typedPath(const QString& text)
{
    QString path = QDir::fromNativeSeparators(text.trimmed());
    if (path.size() > 1 && path.startsWith('"') && path.endsWith('"'))
        path = path.mid(1).chopped(1);
    return path == "~" || path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path;
}

QToolButton* browseButton(QLineEdit* field, const QString& title, const QString& fileFilter)
{
    const bool picksFolder = fileFilter.isEmpty();
    QToolButton* button = picksFolder ? flatButton("folder", Tr::tr("Choose a folder…"))
                                      : flatButton("file", Tr::tr("Choose a build file…"));
    QObject::connect(button, &QToolButton::clicked, field, [=] {
        const QString start = field->text().isEmpty() ? projectsFolder() : typedPath(field->text());
        const QString path = picksFolder ? QFileDialog::getExistingDirectory(field, title, start)
                                         : QFileDialog::getOpenFileName(field, title, start, fileFilter);
        if (!path.isEmpty())
            field->setText(QDir::toNativeSeparators(path));
    });
    return button;
}

QString askForToolkitFolder(QWidget* parent)
{
    return QFileDialog::getExistingDirectory(parent, Tr::tr("Choose a CUDA toolkit's folder"));
}

} // namespace warpdesk
