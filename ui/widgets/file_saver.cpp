#include "ui/widgets/file_saver.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "ui/widgets/parts.h"

#include <QFileDialog>
#include <QMessageBox>

namespace warpdesk {

void showError(QWidget* parent, const QString& message)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("Warpdesk"), message, QMessageBox::Ok, parent);
    box->setIconPixmap(severityIcon(Severity::Warning).pixmap({28, 28}, box->devicePixelRatio()));
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

FileSaver::FileSaver(QWidget* parent)
    : QObject(parent)
    , m_parent(parent)
{
}

void FileSaver::saveAs(const QString& suggestedName, const std::function<QByteArray()>& contents)
{
    const QString suffix = QFileInfo(suggestedName).suffix();
    QFileDialog dialog(m_parent, tr("Save"), {}, tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(suggestedName);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_background.run(
        [contents, suffix, path = dialog.selectedFiles().constFirst()] {
            std::ignore = indexOfSuffix(path, {suffix}); // a name must not promise another format
            writeFile(path, contents());
            return path;
        },
        [this](const QString& path) { emit saved(tr("Saved %1").arg(path)); },
        [this](const QString& reason) { showError(m_parent, reason); });
}

QString typedPath(const QString& text)
{
    QString path = QDir::fromNativeSeparators(text.trimmed());
    if (path.size() > 1 && path.startsWith('"') && path.endsWith('"'))
        path = path.mid(1).chopped(1);
    return path == "~" || path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path;
}

} // namespace warpdesk
