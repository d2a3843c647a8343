#include "core/project/cmake_file_api.h"

#include "core/base/files.h"
#include "core/base/json.h"

#include <QDir>

namespace warpdesk {
namespace {

QFileInfo codeModelFile(const QString& buildFolder)
{
    const QDir reply(buildFolder + "/.cmake/api/v1/reply");
    return reply.entryInfoList({"codemodel-v2-*.json"}, QDir::Files, QDir::Time).value(0);
}

} // namespace

void requestCodeModel(const QString& buildFolder)
{
    const QString query = buildFolder + "/.cmake/api/v1/query";
    makeFolder(query);
    writeFile(query + "/codemodel-v2", {});
}

bool hasCodeModel(const QString& buildFolder)
{
    return codeModelFile(buildFolder).exists();
}

QList<QJsonObject> codeModelTargets(const QString& buildFolder)
{
    const QFileInfo file = codeModelFile(buildFolder);
    if (!file.exists())
        return {};
    const QJsonObject model = json::parseObject(readFile(file.filePath()));
    QList<QJsonObject> targets;
    for (const auto& entry : model["configurations"][0]["targets"].toArray())
        targets << json::parseObject(readFile(file.dir().filePath(entry.toObject().value("jsonFile").toString())));
    return targets;
}

} // namespace warpdesk
