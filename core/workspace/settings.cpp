#include "core/workspace/settings.h"

#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/findings/catalogue.h"
#include "core/workspace/settings_file.h"

#include <QPointer>
#include <QRegularExpression>
#include <QSettings>

namespace warpdesk::settings {
namespace {

constexpr int formatVersion = 1;
constexpr json::Format recentFormat{"warpdesk-recent-projects", 1};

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

QSettings storedSettings()
{
    return {settingsFile(), QSettings::IniFormat};
}

QVariant currentValue(const char* key)
{
    return unsaved().values.value(key, storedSettings().value(key));
}

void save(const char* key, const QVariant& value)
{
    Unsaved& state = unsaved();
    const bool wasTold = !state.values.isEmpty();
    if (!wasTold && currentValue(key) == value)
        return;
    if (!currentValue(version.key).isValid())
        state.values[version.key] = QString::number(formatVersion);
    state.values[key] = value;
    try {
        changeFile(state.values);
        state.values.clear();
    } catch (const InputError& error) {
        if (!wasTold && state.context)
            QMetaObject::invokeMethod(
                state.context, [tell = state.tell, cause = error.message()] { tell(cause); }, Qt::QueuedConnection);
    }
}

template <typename T>
QVariant encode(const T& value)
{
    if constexpr (std::is_same_v<T, QStringList>)
        return value;
    else if constexpr (std::is_same_v<T, Profile>)
        return QString::fromUtf8(storeProfile(value));
    else if constexpr (std::is_same_v<T, QList<Remote>>)
        return QString::fromUtf8(storeRemotes(value));
    else if constexpr (std::is_same_v<T, QList<RecentProject>>)
        return QString::fromUtf8(json::indented(json::document({{"projects", json::write(value)}}, recentFormat)));
    else
        return json::write(value).toVariant().toString();
}

// Throws InputError.
template <typename T>
T decode(const QVariant& stored)
{
    const QString text = stored.toString();
    if constexpr (std::is_same_v<T, QStringList>)
        return stored.toStringList();
    else if constexpr (std::is_same_v<T, Profile>)
        return restoreProfile(text.toUtf8());
    else if constexpr (std::is_same_v<T, QList<Remote>>)
        return restoreRemotes(text.toUtf8());
    else if constexpr (std::is_same_v<T, QList<RecentProject>>)
        return json::read<T>(json::openDocument(text.toUtf8(), recentFormat)["projects"]);
    else if constexpr (std::is_integral_v<T>)
        return json::read<T>(json::parseObject("{\"value\": " + text.toLower().toUtf8() + '}')["value"]);
    else
        return json::read<T>(text);
}

// The keys in the file that no setting can read.
QStringList damagedKeys()
{
    QStringList keys = storedSettings().allKeys();
    const auto dropIfSound = [&](const auto& setting) {
        try {
            std::ignore = setting.read();
            keys.removeAll(setting.key);
        } catch (const InputError&) {
        }
    };
    std::apply([&](const auto&... each) { (dropIfSound(each), ...); },
        std::tie(version, appearance, language, gpuProfile, emulatorProfile, choseEmulator, card, device, toolkits,
            recentProjects, remotes, lastProjectsFolder, geometry, page, lesson, project));
    return keys;
}

// QSettings passes over a line that is no section, comment or setting.
bool hasBrokenLine()
{
    static const QRegularExpression broken(R"(^\h*+(?!\[.*\]|;)[^=\r\n]+\r?$)", QRegularExpression::MultilineOption);
    QFile file(settingsFile());
    return file.open(QIODevice::ReadOnly) && QTextStream(&file).readAll().contains(broken);
}

QString copyAside(const QString& file)
{
    QString copy = file + ".damaged";
    for (int number = 2; QFile::exists(copy); ++number)
        copy = file + ".damaged-" + QString::number(number);
    copyFile(file, copy);
    return copy;
}

} // namespace

template <typename T>
std::optional<T> Setting<T>::read() const
{
    const QVariant stored = currentValue(key);
    return stored.toStringList().join(QString()).isEmpty() ? std::nullopt : std::optional(decode<T>(stored));
}

template <typename T>
std::optional<T> Setting<T>::get() const
{
    try {
        return read();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

template <typename T>
void Setting<T>::set(const T& value) const
{
    save(key, encode(value));
}

template struct Setting<int>;
template struct Setting<bool>;
template struct Setting<QString>;
template struct Setting<QStringList>;
template struct Setting<QByteArray>;
template struct Setting<Appearance>;
template struct Setting<Language>;
template struct Setting<Page>;
template struct Setting<Profile>;
template struct Setting<QList<Remote>>;
template struct Setting<QList<RecentProject>>;

std::optional<Finding> repair()
{
    const QString file = settingsFile();
    if (!storedSettings().isWritable() || QFileInfo(file).isDir())
        return makeFinding(FindingId::SettingsNotSaved, {QDir::toNativeSeparators(file)});
    const QStringList damaged = damagedKeys();
    // What a later release wrote is no damage, even if it cannot be read here.
    if (version.get() > formatVersion || (damaged.isEmpty() && !hasBrokenLine()))
        return std::nullopt;
    QVariantMap changes;
    for (const QString& key : damaged)
        changes[key] = QVariant();
    changes[version.key] = formatVersion;
    try {
        const QString copy = copyAside(file);
        changeFile(changes);
        return makeFinding(FindingId::SettingsDamaged, {QDir::toNativeSeparators(copy)});
    } catch (const InputError& error) {
        return makeFinding(FindingId::SettingsNotSaved, {QDir::toNativeSeparators(file)}, error.message());
    }
}

void onFailureToSave(QObject& context, const std::function<void(const QString&)>& tell)
{
    unsaved() = {{}, &context, tell};
}

} // namespace warpdesk::settings
