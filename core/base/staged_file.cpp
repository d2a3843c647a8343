#include "core/base/staged_file.h"

#include "core/base/platform.h"
#include "core/base/tr.h"
#include "core/base/write_error.h"

#include <QFileInfo>

namespace warpdesk {

StagedFile::StagedFile(const QString& path, const QByteArray& contents, std::optional<QFile::Permissions> permissions)
    : m_file(path)
{
    // Saving renames a new file into place, which would replace a device or a pipe.
    if (const QFileInfo existing(path); existing.exists() && !existing.isFile())
        throw InputError(Tr::tr("Cannot write %1: it is not an ordinary file.").arg(path));
    // QSaveFile::commit would go on after failing to flush a buffer, or to sync.
    if (!m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw InputError(failure(m_file.errorString()));
    if (permissions)
        m_file.setPermissions(*permissions); // some file systems have none to set
    for (QByteArrayView rest = contents; !rest.isEmpty();) {
        const qint64 written = m_file.write(rest.data(), rest.size());
        if (written <= 0) // a write that is merely short tells no cause
            throw WriteError(failure(m_file.errorString()));
        rest = rest.sliced(written);
    }
    if (const int error = contents.isEmpty() ? 0 : platform::syncToDisk(m_file); error != 0)
        throw WriteError(failure(qt_error_string(error)));
}

void StagedFile::commit()
{
    if (!m_file.commit())
        throw WriteError(failure(m_file.errorString()));
}

QString StagedFile::failure(const QString& cause) const
{
    return Tr::tr("Cannot write %1: %2").arg(m_file.fileName(), cause);
}

} // namespace warpdesk
