#pragma once

#include <QCoreApplication>

namespace warpdesk {

// The translation context of code outside a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Warpdesk)
};

// Translates text that is kept as data in resources/.
[[nodiscard]] inline QString translateResource(const QString& text)
{
    return QCoreApplication::translate("Resources", text.toUtf8().constData());
}

} // namespace warpdesk
