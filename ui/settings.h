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

// The same for the CPU emulator, whose choices leave the GPU's as they are.
[[nodiscard]] QByteArray emulatorProfile();
void setEmulatorProfile(const QByteArray& stored);
// Whether the user picked the emulator, as opposed to being given it for want of a GPU.
[[nodiscard]] bool choseEmulator();
void setChoseEmulator(bool chose);

// Those that the user picked by hand.
[[nodiscard]] QStringList toolkits();
void addToolkit(const QString& nvcc);

// As a JSON document; empty at first.
[[nodiscard]] QByteArray recentProjects();
void setRecentProjects(const QByteArray& stored);
// The other machines, as storeRemotes writes them; empty at first.
[[nodiscard]] QByteArray remotes();
void setRemotes(const QByteArray& stored);
// Where the last project was made.
[[nodiscard]] QString projectsFolder();
void setProjectsFolder(const QString& folder);

} // namespace warpdesk::settings
