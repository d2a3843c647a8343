// Activities as JSON. As objects, a million would take 150 MB and many seconds to read, so each field is stored as one
// compressed column.

#include "core/base/tr.h"
#include "core/trace/trace.h"

#include <QtEndian>

namespace warpdesk {
namespace {

template <typename Visit>
void forEachColumn(const Visit& visit)
{
    visit(
        "start", [](auto& each) -> auto& { return each.span.start; });
    visit(
        "end", [](auto& each) -> auto& { return each.span.end; });
    visit(
        "bytes", [](auto& each) -> auto& { return each.bytes; });
    visit(
        "operation", [](auto& each) -> auto& { return each.operation; });
    visit(
        "lane", [](auto& each) -> auto& { return each.lane; });
    visit(
        "cause", [](auto& each) -> auto& { return each.cause; });
    visit(
        "buffer", [](auto& each) -> auto& { return each.detail; });
    visit(
        "gridX", [](auto& each) -> auto& { return each.gridX; });
    visit(
        "gridY", [](auto& each) -> auto& { return each.gridY; });
    visit(
        "gridZ", [](auto& each) -> auto& { return each.gridZ; });
}

// Unsigned, so that differences may wrap round.
quint64 bitsOf(std::integral auto value)
{
    return static_cast<quint64>(value);
}

quint64 bitsOf(Nanoseconds time)
{
    return static_cast<quint64>(time.count());
}

constexpr qsizetype cellBytes = sizeof(quint64);

QByteArray unpackColumn(const QJsonValue& text, qsizetype count)
{
    const auto packed = json::read<QByteArray>(text);
    const bool saysItsSize = packed.size() >= 4 && qFromBigEndian<quint32>(packed.constData()) == count * cellBytes;
    const QByteArray column = saysItsSize && count > 0 ? qUncompress(packed) : QByteArray();
    if (!saysItsSize || column.size() != count * cellBytes)
        throw InputError(Tr::tr("The data is damaged."));
    return column;
}

} // namespace

QJsonValue Activities::toJson() const
{
    QJsonObject packed{{"count", size()}};
    QByteArray column(size() * cellBytes, Qt::Uninitialized);
    forEachColumn([&](const char* name, const auto& fieldOf) {
        char* cell = column.data();
        quint64 previous = 0;
        for (const Activity& activity : *this) {
            const quint64 value = bitsOf(fieldOf(activity));
            qToLittleEndian(value - std::exchange(previous, value), std::exchange(cell, cell + cellBytes));
        }
        packed[QLatin1String(name)] = json::write(qCompress(column, 3));
    });
    return packed;
}

Activities Activities::fromJson(const QJsonValue& packed)
{
    const qint64 count = json::read<qint64>(packed["count"]);
    if (count < 0 || count > mostActivities)
        throw InputError(Tr::tr("It has %L1 activities, and a Trace holds up to %L2.").arg(count).arg(mostActivities));
    Activities activities;
    activities.resize(count);
    forEachColumn([&](const char* name, const auto& fieldOf) {
        const QByteArray column = unpackColumn(packed[QLatin1String(name)], count);
        const char* cell = column.constData();
        quint64 value = 0;
        for (Activity& activity : activities) {
            value += qFromLittleEndian<quint64>(std::exchange(cell, cell + cellBytes));
            auto& field = fieldOf(activity);
            field = static_cast<std::remove_reference_t<decltype(field)>>(static_cast<qint64>(value));
        }
    });
    return activities;
}

} // namespace warpdesk
