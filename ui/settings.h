#pragma once

#include "ui/theme.h"

#include <optional>

// What the window remembers between starts.
namespace warpdesk::settings {

[[nodiscard]] std::optional<Appearance> appearance();
void setAppearance(Appearance appearance);

// As storeProfile writes it; empty at first.
[[nodiscard]] QByteArray profile();
void setProfile(const QByteArray& stored);

// Those that the user picked by hand.
[[nodiscard]] QStringList toolkits();
void addToolkit(const QString& nvcc);

} // namespace warpdesk::settings
