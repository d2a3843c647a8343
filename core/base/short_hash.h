#pragma once

#include <QCryptographicHash>
#include <QString>

namespace warpdesk {

// Returns the first hexadecimal digits of the SHA-256, for use in a name.
[[nodiscard]] inline QString shortHash(const QByteArray& bytes, qsizetype digits)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(digits);
}

} // namespace warpdesk
