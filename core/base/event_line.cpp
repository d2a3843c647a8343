#include "core/base/event_line.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace warpdesk {

constexpr int protocolVersion = 1;

std::optional<EventLine> parseEventLine(const QString& line)
{
    static const QRegularExpression marker(R"(@@warpdesk (\d+) (?=\{"))");
    if (!line.contains(u"@@warpdesk ")) // quicker, for a program that prints without end
        return std::nullopt;
    const QRegularExpressionMatch match = marker.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    if (match.captured(1).toInt() != protocolVersion)
        throw InputError(Tr::tr("It speaks protocol version %1, and this Warpdesk knows version %2.")
                             .arg(match.captured(1))
                             .arg(protocolVersion));
    const QJsonObject fields = json::parseObject(line.mid(match.capturedEnd()).toUtf8());
    return EventLine{line.left(match.capturedStart()), fields["event"].toString(), fields};
}

QByteArray formatEventLine(const QString& name, QJsonObject fields)
{
    fields["event"] = name;
    return "@@warpdesk " + QByteArray::number(protocolVersion) + ' '
        + QJsonDocument(fields).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace warpdesk
