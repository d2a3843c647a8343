#include "core/base/platform.h"

#include <QFileInfo>
#include <QProcess>
#include <QTimer>

#include <csignal>

#ifndef Q_OS_WIN
#include <cxxabi.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <cstring>
#endif

namespace warpdesk::platform {
namespace {

volatile std::sig_atomic_t interrupted = 0; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

void setInterruptHandler(void (*handler)(int))
{
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
#ifdef SIGHUP
    if (std::signal(SIGHUP, handler) == SIG_IGN) // under nohup
        std::signal(SIGHUP, SIG_IGN);
#endif
}

} // namespace

void onInterrupt(QObject& context, const std::function<void()>& handler)
{
    setInterruptHandler([](int) { interrupted = 1; });
    auto* poll = new QTimer(&context);
    QObject::connect(poll, &QTimer::timeout, &context, [handler] {
        if (interrupted != 0) {
            interrupted = 0;
            handler();
        }
    });
    QObject::connect(poll, &QObject::destroyed, [] { setInterruptHandler(SIG_DFL); });
    poll->start(std::chrono::milliseconds(50));
}

#ifdef Q_OS_WIN

void isolateProcessTree(QProcess&) { }

void killProcessTree(qint64 processId)
{
    QProcess::startDetached("taskkill", {"/F", "/T", "/PID", QString::number(processId)});
}

QString describeCrash(int code)
{
    return "0x" + QString::number(static_cast<quint32>(code), 16);
}

QString demangle(const QString& symbol)
{
    return symbol;
}

void giveOwnerOf(const QString&, const QString&) { }

QString pathForChildren(const QFile& temporary)
{
    return temporary.fileName();
}

QString driverLibrary()
{
    return "nvcuda.dll";
}

QString managementLibrary()
{
    return "nvml.dll";
}

bool hasDisplay()
{
    return true;
}

#else

void isolateProcessTree(QProcess& process)
{
    process.setChildProcessModifier([] {
        setsid();
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    });
}

void killProcessTree(qint64 processId)
{
    if (processId <= 0) // 0 would mean our own group
        return;
    const auto id = static_cast<pid_t>(processId);
    if (kill(-id, SIGKILL) != 0) // it has not made its group yet
        kill(id, SIGKILL);
}

QString describeCrash(int code)
{
    return QString::fromLocal8Bit(strsignal(code));
}

QString demangle(const QString& symbol)
{
    if (!symbol.startsWith("_Z")) // extern "C": “f” would be read as the type float
        return symbol;
    const std::unique_ptr<char, void (*)(void*)> name(
        abi::__cxa_demangle(symbol.toUtf8().constData(), nullptr, nullptr, nullptr), std::free);
    return name ? QString::fromUtf8(name.get()) : symbol;
}

void giveOwnerOf(const QString& model, const QString& path)
{
    const QFileInfo owned(model);
    std::ignore
        = chown(QFile::encodeName(path).constData(), geteuid() == 0 ? owned.ownerId() : geteuid(), owned.groupId());
}

QString pathForChildren(const QFile& temporary)
{
    return QString("/proc/%1/fd/%2").arg(getpid()).arg(temporary.handle());
}

QString driverLibrary()
{
    return "libcuda.so.1";
}

QString managementLibrary()
{
    return "libnvidia-ml.so.1";
}

bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

#endif

} // namespace warpdesk::platform
