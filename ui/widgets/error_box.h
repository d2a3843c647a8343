#pragma once

#include <QString>

class QWidget;

namespace warpdesk {

void showError(QWidget* parent, const QString& message);

} // namespace warpdesk
