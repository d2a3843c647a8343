#include "app/menu_entry.h"

#include "core/base/files.h"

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

} // namespace

QString addToMenu()
{
    const QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    const QString icons = data + "/icons/hicolor/scalable/apps";
    makeFolder(icons);
    writeFile(icons + "/warpdesk.svg", readFile(":/icons/warpdesk.svg"));
    makeFolder(data + "/applications");
    QString entry = data + "/applications/warpdesk.desktop";
    const QByteArray exec = "Exec=" + execValue(QCoreApplication::applicationFilePath()).toUtf8();
    writeFile(entry, readFile(":/warpdesk.desktop").replace("Exec=warpdesk", exec));
    return entry;
}

} // namespace warpdesk
