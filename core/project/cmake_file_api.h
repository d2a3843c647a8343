#pragma once

#include <QJsonObject>
#include <QList>

// CMake's file API, through which it describes a configured project. The functions throw InputError.
namespace warpdesk {

// Asks CMake to write its code model whenever it configures that folder.
void requestCodeModel(const QString& buildFolder);
[[nodiscard]] bool hasCodeModel(const QString& buildFolder);
// The "target" objects of the code model's first configuration. Empty if there is no code model.
[[nodiscard]] QList<QJsonObject> codeModelTargets(const QString& buildFolder);

} // namespace warpdesk
