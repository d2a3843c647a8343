#pragma once

#include <QJsonObject>

#include <optional>

// Children report as lines of the form `@@warpdesk 1 {"event": ...}`, among whatever else they print.
namespace warpdesk {

struct EventLine {
    QString textBefore; // what an unterminated printf left on the same line
    QString name;
    QJsonObject fields;
};

// Parses a line of a child's output, or returns nothing if it has no event. Throws InputError for a damaged event or a
// newer protocol.
[[nodiscard]] std::optional<EventLine> parseEventLine(const QString& line);
[[nodiscard]] QByteArray formatEventLine(const QString& name, QJsonObject fields);

} // namespace warpdesk
