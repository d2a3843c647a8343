#include "ui/settings.h"

#include <QDir>
#include <QSettings>

namespace warpdesk::settings {
namespace {

QSettings store()
{
    return QSettings(QSettings::IniFormat, QSettings::UserScope, "warpdesk", "warpdesk");
}

} // namespace

std::optional<Appearance> appearance()
{
    const QString name = store().value("appearance").toString();
    if (name != "light" && name != "dark")
        return std::nullopt;
    return name == "dark" ? Appearance::Dark : Appearance::Light;
}

void setAppearance(Appearance appearance)
{
    store().setValue("appearance", appearance == Appearance::Dark ? "dark" : "light");
}

QByteArray profile()
{
    return store().value("profile").toString().toUtf8();
}

void setProfile(const QByteArray& stored)
{
    store().setValue("profile", QString::fromUtf8(stored));
}

QByteArray emulatorProfile()
{
    return store().value("emulatorProfile").toString().toUtf8();
}

void setEmulatorProfile(const QByteArray& stored)
{
    store().setValue("emulatorProfile", QString::fromUtf8(stored));
}

bool choseEmulator()
{
    return store().value("choseEmulator").toBool();
}

void setChoseEmulator(bool chose)
{
    store().setValue("choseEmulator", chose);
}

QStringList toolkits()
{
    return store().value("toolkits").toStringList();
}

void addToolkit(const QString& nvcc)
{
    if (!toolkits().contains(nvcc))
        store().setValue("toolkits", toolkits() << nvcc);
}

QByteArray recentProjects()
{
    return store().value("recentProjects").toString().toUtf8();
}

void setRecentProjects(const QByteArray& stored)
{
    store().setValue("recentProjects", QString::fromUtf8(stored));
}

QByteArray remotes()
{
    return store().value("remotes").toString().toUtf8();
}

void setRemotes(const QByteArray& stored)
{
    store().setValue("remotes", QString::fromUtf8(stored));
}

QString projectsFolder()
{
    return store().value("projectsFolder", QDir::home().filePath("cuda-projects")).toString();
}

void setProjectsFolder(const QString& folder)
{
    store().setValue("projectsFolder", folder);
}

} // namespace warpdesk::settings
