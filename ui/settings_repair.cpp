#include "ui/settings_repair.h"

#include "core/base/files.h"
#include "core/findings/catalogue.h"
#include "core/profile/profile.h"
#include "core/remote/remote.h"
#include "ui/project/recent_projects.h"
#include "ui/settings.h"

#include <QDir>
#include <QFileInfo>

namespace warpdesk {
namespace {

template <typename Restore>
bool isDamaged(const QByteArray& stored, Restore restore)
{
    try {
        if (!stored.isEmpty())
            std::ignore = restore(stored);
        return false;
    } catch (const InputError&) {
        return true;
    }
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

std::optional<Finding> repairSettings()
{
    const QString file = settings::file();
    if (!settings::canBeSaved())
        return makeFinding(FindingId::SettingsNotSaved, {QDir::toNativeSeparators(file)});
    if (settings::areOfALaterRelease()) // so what cannot be read here is no damage
        return std::nullopt;
    QList<void (*)(const QByteArray&)> settersOfDamaged;
    if (isDamaged(settings::recentProjects(), restoreRecentProjects))
        settersOfDamaged << settings::setRecentProjects;
    if (isDamaged(settings::remotes(), restoreRemotes))
        settersOfDamaged << settings::setRemotes;
    if (isDamaged(settings::profile(), restoreProfile))
        settersOfDamaged << settings::setProfile;
    if (isDamaged(settings::emulatorProfile(), restoreProfile))
        settersOfDamaged << settings::setEmulatorProfile;
    if (settersOfDamaged.isEmpty() && !settings::haveStrayContents())
        return std::nullopt;
    try {
        const QString copy = copyAside(file);
        settings::dropStrayContents();
        for (const auto set : std::as_const(settersOfDamaged))
            set({});
        return makeFinding(FindingId::SettingsDamaged, {QDir::toNativeSeparators(copy)});
    } catch (const InputError& error) {
        return makeFinding(FindingId::SettingsNotSaved, {QDir::toNativeSeparators(file)}, error.message());
    }
}

} // namespace warpdesk
