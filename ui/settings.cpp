#include "ui/settings.h"

#include "core/base/json.h"
#include "core/base/locations.h"
#include "ui/settings_file.h"

#include <QDir>
#include <QPointer>
#include <QSettings>
#include <QTemporaryFile>
#include <QTextStream>

namespace warpdesk::settings {
namespace {

constexpr int formatVersion = 1;

enum class Key {
    Version,
    Appearance,
    Language,
    Profile,
    EmulatorProfile,
    ChoseEmulator,
    Device,
    Toolkits,
    RecentProjects,
    Remotes,
    ProjectsFolder,
    Geometry,
    Page,
    Lesson,
    Project,
};
constexpr auto namesOf(Key /*tag*/)
{
    using enum Key;
    return enumNames<Key>({{Version, "version"}, {Appearance, "appearance"}, {Language, "language"},
        {Profile, "profile"}, {EmulatorProfile, "emulatorProfile"}, {ChoseEmulator, "choseEmulator"},
        {Device, "device"}, {Toolkits, "toolkits"}, {RecentProjects, "recentProjects"}, {Remotes, "remotes"},
        {ProjectsFolder, "projectsFolder"}, {Geometry, "geometry"}, {Page, "page"}, {Lesson, "lesson"},
        {Project, "project"}});
}

QSettings store()
{
    return {settingsFile(), QSettings::IniFormat};
}

struct Unsaved {
    QVariantMap values;
    QPointer<QObject> context;
    std::function<void(const QString&)> tell;
};

Unsaved& unsaved()
{
    static Unsaved state;
    if (state.context.isNull())
        state = {};
    return state;
}

QVariant get(Key key)
{
    return unsaved().values.value(nameOf(key), store().value(nameOf(key)));
}

void set(const QList<std::pair<Key, QVariant>>& changes)
{
    Unsaved& state = unsaved();
    const bool wasTold = !state.values.isEmpty();
    if (!get(Key::Version).isValid())
        state.values[nameOf(Key::Version)] = formatVersion;
    for (const auto& [key, value] : changes)
        state.values[nameOf(key)] = value;
    try {
        changeFile(state.values);
        state.values.clear();
    } catch (const InputError& error) {
        if (!wasTold && state.context)
            QMetaObject::invokeMethod(
                state.context, [tell = state.tell, cause = error.message()] { tell(cause); }, Qt::QueuedConnection);
    }
}

void set(Key key, const QVariant& value)
{
    set({{key, value}});
}

template <typename Enum>
std::optional<Enum> choice(Key key)
{
    const QString name = get(key).toString();
    return allNames<Enum>().contains(name, Qt::CaseInsensitive) ? std::optional(parseName<Enum>(name)) : std::nullopt;
}

std::optional<int> number(Key key)
{
    bool isNumber = false;
    const int value = get(key).toInt(&isNumber);
    return isNumber && value >= 0 ? std::optional(value) : std::nullopt;
}

bool isStray(const QString& name)
{
    const qsizetype index = allNames<Key>().indexOf(name);
    if (index < 0)
        return true;
    switch (const auto key = static_cast<Key>(index)) {
    case Key::Version:
    case Key::Device:
        return !number(key);
    case Key::Appearance:
        return !appearance();
    case Key::Language:
        return !language();
    case Key::Page:
        return !choice<Page>(key);
    case Key::ChoseEmulator:
        return !QStringList{"true", "false"}.contains(get(key).toString(), Qt::CaseInsensitive);
    default:
        return false;
    }
}

// Under another name, since Qt reports a file's bad lines only to the first QSettings that reads it.
bool hasBadLines()
{
    QTemporaryFile copy;
    QFile original(file());
    if (!copy.open() || !original.open(QIODevice::ReadOnly))
        return false;
    const QByteArray text = QTextStream(&original).readAll().toUtf8(); // without a byte order mark, which does no harm
    if (copy.write(text) != text.size() || !copy.flush())
        return false;
    const QSettings parsed(copy.fileName(), QSettings::IniFormat);
    std::ignore = parsed.allKeys(); // sections are parsed only when they are needed
    return parsed.status() == QSettings::FormatError;
}

} // namespace

QString file()
{
    return store().fileName();
}

bool canBeSaved()
{
    return store().isWritable() && !QFileInfo(file()).isDir();
}

bool areOfALaterRelease()
{
    return number(Key::Version) > formatVersion;
}

bool haveStrayContents()
{
    return hasBadLines() || std::ranges::any_of(store().allKeys(), isStray);
}

void dropStrayContents()
{
    QVariantMap changes;
    for (const QString& name : store().allKeys())
        if (isStray(name))
            changes[name] = QVariant();
    changes[nameOf(Key::Version)] = formatVersion;
    changeFile(changes);
}

void onFailureToSave(QObject& context, const std::function<void(const QString&)>& tell)
{
    unsaved() = {{}, &context, tell};
}

std::optional<Appearance> appearance()
{
    return choice<Appearance>(Key::Appearance);
}

void setAppearance(Appearance appearance)
{
    set(Key::Appearance, nameOf(appearance));
}

std::optional<Language> language()
{
    return choice<Language>(Key::Language);
}

void setLanguage(Language language)
{
    set(Key::Language, nameOf(language));
}

WindowView windowView()
{
    return {QByteArray::fromBase64(get(Key::Geometry).toByteArray()), choice<Page>(Key::Page).value_or(Page::Gpus),
        get(Key::Lesson).toString(), get(Key::Project).toString()};
}

void setWindowView(const WindowView& view)
{
    set({{Key::Geometry, QString::fromLatin1(view.geometry.toBase64())}, {Key::Page, nameOf(view.page)},
        {Key::Lesson, view.lesson}, {Key::Project, view.project}});
}

QByteArray profile()
{
    return get(Key::Profile).toString().toUtf8();
}

void setProfile(const QByteArray& stored)
{
    set(Key::Profile, QString::fromUtf8(stored));
}

QByteArray emulatorProfile()
{
    return get(Key::EmulatorProfile).toString().toUtf8();
}

void setEmulatorProfile(const QByteArray& stored)
{
    set(Key::EmulatorProfile, QString::fromUtf8(stored));
}

bool choseEmulator()
{
    return get(Key::ChoseEmulator).toBool();
}

void setChoseEmulator(bool chose)
{
    set(Key::ChoseEmulator, chose);
}

std::optional<int> device()
{
    return number(Key::Device);
}

void setDevice(int index)
{
    set(Key::Device, index);
}

QStringList toolkits()
{
    return get(Key::Toolkits).toStringList();
}

void addToolkit(const QString& nvcc)
{
    if (!toolkits().contains(nvcc))
        set(Key::Toolkits, toolkits() << nvcc);
}

QByteArray recentProjects()
{
    return get(Key::RecentProjects).toString().toUtf8();
}

void setRecentProjects(const QByteArray& stored)
{
    set(Key::RecentProjects, QString::fromUtf8(stored));
}

QByteArray remotes()
{
    return get(Key::Remotes).toString().toUtf8();
}

void setRemotes(const QByteArray& stored)
{
    set(Key::Remotes, QString::fromUtf8(stored));
}

QString projectsFolder()
{
    const QString folder = get(Key::ProjectsFolder).toString();
    return folder.isEmpty() ? QDir::home().filePath("cuda-projects") : folder;
}

void setProjectsFolder(const QString& folder)
{
    set(Key::ProjectsFolder, folder);
}

} // namespace warpdesk::settings
