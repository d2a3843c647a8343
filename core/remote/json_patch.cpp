#include "core/remote/json_patch.h"

#include <QJsonArray>

// A patch is {"edit": {KEY: PATCH}} for an object, {"append": [...]} for an array that has grown, {"set": VALUE} for
// any other change, and {} for a field that has gone.
namespace warpdesk {

QJsonObject makePatch(const QJsonValue& before, const QJsonValue& after)
{
    if (before.isObject() && after.isObject()) {
        QJsonObject edits;
        for (const QString& key : before.toObject().keys() + after.toObject().keys())
            if (!edits.contains(key) && before[key] != after[key])
                edits[key] = makePatch(before[key], after[key]);
        return {{"edit", edits}};
    }
    const QJsonArray old = before.toArray();
    const QJsonArray grown = after.toArray();
    if (!old.isEmpty() && grown.size() > old.size() && std::equal(old.begin(), old.end(), grown.begin())) {
        QJsonArray added;
        for (qsizetype index = old.size(); index < grown.size(); ++index)
            added.append(grown[index]);
        return {{"append", added}};
    }
    return after.isUndefined() ? QJsonObject() : QJsonObject{{"set", after}};
}

QJsonValue applyPatch(const QJsonValue& before, const QJsonObject& patch)
{
    if (patch.contains("edit")) {
        QJsonObject object = before.toObject();
        const QJsonObject edits = patch["edit"].toObject();
        for (auto edit = edits.begin(); edit != edits.end(); ++edit)
            object.insert(edit.key(), applyPatch(object.value(edit.key()), edit.value().toObject()));
        return object;
    }
    if (!patch.contains("append"))
        return patch.value("set");
    QJsonArray array = before.toArray();
    for (const auto& item : patch["append"].toArray())
        array.append(item);
    return array;
}

} // namespace warpdesk
