#pragma once

#include "core/base/language.h"
#include "core/remote/remote.h"
#include "core/work/work_request.h"
#include "core/workspace/appearance.h"

namespace warpdesk {

// In the side bar's order.
enum class Page { Gpus, Doctor, Project, Lessons, Results };
constexpr auto namesOf(Page /*tag*/)
{
    using enum Page;
    return enumNames<Page>(
        {{Gpus, "gpus"}, {Doctor, "doctor"}, {Project, "project"}, {Lessons, "lessons"}, {Results, "results"}});
}

// A project or a file that was opened, with what its program is given.
struct RecentProject {
    QString path;
    ProgramInput input = {};

    static void fields(auto& self, auto&& field)
    {
        field("path", self.path);
        field("input", self.input);
    }
};

// What the window remembers between starts.
namespace settings {

template <typename T>
struct Setting {
    const char* key;

    // Nothing if it is not set, or cannot be read.
    [[nodiscard]] std::optional<T> get() const;
    // Like get(), but throws InputError if it cannot be read.
    [[nodiscard]] std::optional<T> read() const;
    void set(const T& value) const;
};

inline constexpr Setting<int> version{"version"};
inline constexpr Setting<Appearance> appearance{"appearance"};
inline constexpr Setting<Language> language{"language"};
inline constexpr Setting<Profile> gpuProfile{"profile"};
inline constexpr Setting<Profile> emulatorProfile{"emulatorProfile"};
inline constexpr Setting<bool> choseEmulator{"choseEmulator"}; // and was not just given it for want of a GPU
inline constexpr Setting<QString> card{"card"}; // the emulator's: a shipped card's id, or the path of a card's file
inline constexpr Setting<int> device{"device"};
inline constexpr Setting<QStringList> toolkits{"toolkits"}; // those that the user picked by hand
inline constexpr Setting<QList<RecentProject>> recentProjects{"recentProjects"}; // the latest first
inline constexpr Setting<QList<Remote>> remotes{"remotes"}; // the latest first
inline constexpr Setting<QString> lastProjectsFolder{"projectsFolder"};
// Where the user left off
inline constexpr Setting<QByteArray> geometry{"geometry"};
inline constexpr Setting<Page> page{"page"};
inline constexpr Setting<QString> lesson{"lesson"};
inline constexpr Setting<QString> project{"project"};

// If the settings are damaged, copies their file aside, drops what cannot be read, and says so.
[[nodiscard]] std::optional<Finding> repair();
// Choices that cannot be saved still hold for as long as `context` lives. `tell` is given the cause, once until saving
// works again.
void onFailureToSave(QObject& context, const std::function<void(const QString&)>& tell);

} // namespace settings
} // namespace warpdesk
