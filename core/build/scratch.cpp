#include "core/build/scratch.h"

#include "core/base/input_error.h"
#include "core/base/tr.h"
#include "core/machine/compiler_command.h"
#include "core/machine/system.h"

#include <QDir>

namespace warpdesk {

bool troublesNvcc(const QString& path)
{
    return nvccMisreads(path + QFileInfo(path).canonicalFilePath());
}

QString scratchTemplate()
{
    // Where nvcc runs vcvars64.bat itself, it does so through a file in there, whose path it does not quote.
    const bool hasBadSpace = platform::isWindows && QDir::tempPath().contains(' ');
    const bool isUsable = !hasBadSpace && !troublesNvcc(QDir::tempPath()) && LocalSystem().canWriteIn(QDir::tempPath());
    return (isUsable ? QDir::tempPath() : platform::publicTempFolder()) + "/warpdesk-XXXXXX";
}

QByteArray includeLine(const QString& path)
{
    if (path.contains('\n') || (path.contains('"') && path.contains('>')))
        throw InputError(Tr::tr("nvcc cannot take the path %1. Rename the file or its folder.").arg(path));
    return QString(path.contains('"') ? "#include <%1>\n" : "#include \"%1\"\n").arg(path).toUtf8();
}

} // namespace warpdesk
