#include "app/menu_entry.h"

#include "core/base/files.h"
#include "core/base/input_error.h"
#include "core/base/locations.h"
#include "core/base/staged_file.h"
#include "core/base/tr.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStandardPaths>

namespace warpdesk {
namespace {

// Quoted as an argument, then escaped as a value, as the Desktop Entry Specification says.
QString execValue(QString program)
{
    static const QRegularExpression special(R"((["`$\\]))");
    program.replace(special, R"(\\1)").replace('\\', R"(\\)").replace('\n', R"(\n)").replace('%', "%%");
    return '"' + program + '"';
}

QString addToStartMenu()
{
    const QString programs = QStandardPaths::writableLocation(QStandardPaths::ApplicationsLocation);
    makeFolder(programs);
    QString shortcut = programs + "/Warpdesk.lnk";
    QFile program(installedPath("warpdesk.exe"));
    if (!program.link(shortcut))
        throw InputError(Tr::tr("Cannot write %1: %2").arg(shortcut, program.errorString()));
    return shortcut;
}

} // namespace

QString addToMenu()
{
    if (platform::isWindows)
        return addToStartMenu();
    const QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    const QString icons = data + "/icons/hicolor/scalable/apps";
    makeFolder(icons);
    StagedFile icon(icons + "/warpdesk.svg", readFile(":/icons/warpdesk.svg"));
    makeFolder(data + "/applications");
    QString entry = data + "/applications/warpdesk.desktop";
    const QByteArray exec = "Exec=" + execValue(QCoreApplication::applicationFilePath()).toUtf8();
    writeFile(entry, readFile(":/warpdesk.desktop").replace("Exec=warpdesk", exec));
    icon.commit();
    return entry;
}

} // namespace warpdesk
