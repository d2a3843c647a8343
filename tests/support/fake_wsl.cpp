// Stands in for wsl.exe, or for ssh.exe, under Wine: the script runs on the Linux that Wine runs on, with
// FAKE_LINUX_HOME as its home. Wine joins no pipe to a Linux program, so the bytes go through two FIFOs.

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include "core/base/files.h"
#include "core/base/platform.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <thread>

namespace {

int openPatiently(const QString& path, int flags)
{
    for (int attempt = 0; attempt < 1000; ++attempt, QThread::msleep(10))
        if (const int file = open(QFile::encodeName(path).constData(), flags); file >= 0)
            return file;
    qFatal("Linux did not open %s", qPrintable(path));
}

void pump(int from, int to)
{
    std::array<char, 4096> bytes{};
    for (qint64 count = 0; (count = read(from, bytes.data(), bytes.size())) > 0;)
        if (write(to, bytes.data(), static_cast<unsigned>(count)) != count)
            break;
    close(to);
}

// As an old wsl.exe does, whatever WSL_UTF8 says.
int refuse()
{
    const QString message = "There is no distribution with the supplied name.\r\n";
    std::fwrite(message.utf16(), 2, message.size(), stdout);
    return -1;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    warpdesk::platform::prepareStandardStreams();
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.contains("--distribution") && !arguments.contains("Ubuntu-24.04"))
        return refuse();

    const QString home = qEnvironmentVariable("FAKE_LINUX_HOME"); // on the drive that is Linux's root
    const QTemporaryDir link(home + "/link-XXXXXX");
    warpdesk::writeFile(link.filePath("script"), arguments.last().toUtf8());
    const QString start
        = "cd \"$1\" && mkfifo in out && exec env -i PATH=/usr/bin:/bin LC_ALL=C.UTF-8 HOME=\"${1%/*}\" "
          "sh script >out 2>&1 <in";
    QProcess::startDetached(home.left(2) + "/bin/sh", {"-c", start, "sh", link.path().mid(2)});
    constexpr int binary = warpdesk::platform::isWindows ? 0x8000 : 0;
    const int output = openPatiently(link.filePath("out"), O_RDONLY | binary);
    std::thread(pump, 0, openPatiently(link.filePath("in"), O_WRONLY | binary)).detach();
    pump(output, 1);
    std::_Exit(0);
}
