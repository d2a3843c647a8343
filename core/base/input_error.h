#pragma once

#include <QString>

#include <stdexcept>

namespace warpdesk {

// Something that the user typed, chose or supplied cannot be used. The message is ready to show.
class InputError : public std::runtime_error {
public:
    explicit InputError(const QString& message)
        : std::runtime_error(message.toStdString())
    {
    }
    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

} // namespace warpdesk
