#include "ui/widgets/save_file.h"

#include "core/base/files.h"
#include "core/base/input_error.h"
#include "core/base/tr.h"

#include <QFileDialog>
#include <QMessageBox>

namespace warpdesk {

void showError(QWidget* parent, const QString& message)
{
    auto* box = new QMessageBox(QMessageBox::Warning, Tr::tr("Warpdesk"), message, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

QString saveFileAs(QWidget* parent, const QString& suggestedName, const std::function<QByteArray()>& contents)
{
    const QString suffix = QFileInfo(suggestedName).suffix();
    QFileDialog dialog(parent, Tr::tr("Save"), {}, Tr::tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(suggestedName);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    try {
        writeFile(dialog.selectedFiles().constFirst(), contents());
        return dialog.selectedFiles().constFirst();
    } catch (const InputError& error) {
        showError(parent, error.message());
        return {};
    }
}

} // namespace warpdesk
