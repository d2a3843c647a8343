#pragma once

#include "core/machine/machine.h"
#include "core/machine/system.h"

#include <QRegularExpression>
#include <QSysInfo>

namespace warpdesk {

[[nodiscard]] Account accountOf(const System& system, const QString& hostName = QSysInfo::machineHostName());

// The one rule for all that is exported for others: a home folder becomes ~, and names become USER and HOST.
class Anonymiser {
public:
    explicit Anonymiser(const QList<Account>& accounts);
    // Hides the names of this computer, and those of `machine` if it is another one, which ssh was given as
    // `destination`.
    explicit Anonymiser(const Machine& machine, const QString& destination = {}, const System& here = LocalSystem());

    // Anonymises a path, a command or a tool's output.
    [[nodiscard]] QString operator()(const QString& text) const;
    // Anonymises text that the user wrote. A name alone stays, since there it is a signature, or a variable called
    // “max”.
    [[nodiscard]] QString inOwnWords(QString text) const;
    // Anonymises each field of a value. Its ids stay, so that it can still be read.
    template <typename Value>
    [[nodiscard]] Value inFields(const Value& value) const
    {
        return json::read<Value>(inJson(json::write(value), {}));
    }

private:
    [[nodiscard]] QJsonValue inJson(const QJsonValue& value, const QString& field) const;

    struct Replacement {
        QRegularExpression pattern;
        QString text;
    };

    QList<Replacement> m_places; // home folders and USER@HOST
    QList<Replacement> m_names;
};

} // namespace warpdesk
