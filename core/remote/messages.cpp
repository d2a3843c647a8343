#include "core/remote/messages.h"

#include "core/base/event_line.h"

namespace warpdesk {

QByteArray formatMessage(Message message, const QJsonValue& body)
{
    return formatEventLine(nameOf(message), {{"body", body}});
}

std::optional<Envelope> parseMessage(const QString& line)
{
    try {
        if (const std::optional<EventLine> event = parseEventLine(line))
            return Envelope{parseName<Message>(event->name), event->fields["body"]};
    } catch (const InputError&) { // cut short by the end of the link
    }
    return std::nullopt;
}

} // namespace warpdesk
