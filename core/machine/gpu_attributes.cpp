#include "core/machine/gpu_attributes.h"

#include "core/base/json.h"

#include <QMetaEnum>

namespace warpdesk {
namespace {

QString keyOf(GpuAttributes::Id id)
{
    const QString name = QMetaEnum::fromType<GpuAttributes::Id>().valueToKey(static_cast<int>(id));
    return name.front().toLower() + name.mid(1);
}

} // namespace

std::optional<int> GpuAttributes::operator[](Id id) const
{
    return values.contains(id) ? std::optional(values[id]) : std::nullopt;
}

QList<GpuAttributes::Id> GpuAttributes::allIds()
{
    const QMetaEnum names = QMetaEnum::fromType<Id>();
    QList<Id> ids;
    for (int i = 0; i < names.keyCount(); ++i)
        ids << static_cast<Id>(names.value(i));
    return ids;
}

QJsonValue GpuAttributes::toJson() const
{
    QJsonObject object;
    for (auto entry = values.begin(); entry != values.end(); ++entry)
        object[keyOf(entry.key())] = entry.value();
    return object;
}

GpuAttributes GpuAttributes::fromJson(const QJsonValue& object)
{
    json::require(object, QJsonValue::Object);
    GpuAttributes attributes;
    for (const Id id : allIds())
        if (const auto value = json::read<std::optional<int>>(object[keyOf(id)]))
            attributes.values[id] = *value;
    return attributes;
}

} // namespace warpdesk
