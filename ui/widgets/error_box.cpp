#include "ui/widgets/error_box.h"

#include "core/base/tr.h"
#include "ui/style/theme.h"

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

} // namespace warpdesk
