#pragma once

#include "core/base/language.h"
#include "ui/theme.h"
#include "ui/window_view.h"

#include <functional>
#include <optional>

// What the window remembers between starts.
namespace warpdesk::settings {

[[nodiscard]] QString file();
[[nodiscard]] bool canBeSaved();
[[nodiscard]] bool areOfALaterRelease();
// Lines, names or values that Warpdesk cannot have written.
[[nodiscard]] bool haveStrayContents();
// Throws InputError.
void dropStrayContents();
// Choices that cannot be saved still hold for as long as `context` lives. `tell` is given the cause, once until saving
// works again.
void onFailureToSave(QObject& context, const std::function<void(const QString&)>& tell);

// Each is nothing until the user picks one, and the system's is used.
[[nodiscard]] std::optional<Appearance> appearance();
void setAppearance(Appearance appearance);
[[nodiscard]] std::optional<Language> language();
void setLanguage(Language language);

[[nodiscard]] WindowView windowView();
void setWindowView(const WindowView& view);

// As storeProfile writes it; empty at first.
[[nodiscard]] QByteArray profile();
void setProfile(const QByteArray& stored);

// The same for the CPU emulator, whose choices leave the GPU's as they are.
[[nodiscard]] QByteArray emulatorProfile();
void setEmulatorProfile(const QByteArray& stored);
// Whether the user picked the emulator, as opposed to being given it for want of a GPU.
[[nodiscard]] bool choseEmulator();
void setChoseEmulator(bool chose);
// The GPU that the user picked.
[[nodiscard]] std::optional<int> device();
void setDevice(int index);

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
