#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace warpdesk {

void showError(QWidget* parent, const QString& message);

// Asks where, then writes atomically or says why it could not. Returns the path, or nothing if no file was written.
QString saveFileAs(QWidget* parent, const QString& suggestedName, const std::function<QByteArray()>& contents);

} // namespace warpdesk
