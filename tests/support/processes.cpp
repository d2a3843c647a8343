#include "tests/support/processes.h"

#include "core/machine/system.h"

#include <QCoreApplication>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <tlhelp32.h>
#else
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>
#endif

namespace warpdesk::test {
namespace {

#ifdef Q_OS_WIN

QList<ListedProcess> everyProcess()
{
    QList<ListedProcess> processes;
    HANDLE snapshot = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
    PROCESSENTRY32W entry{};
    entry.dwSize = sizeof entry;
    for (bool more = Process32FirstW(snapshot, &entry); more; more = Process32NextW(snapshot, &entry))
        if (const QString name = QString::fromWCharArray(entry.szExeFile).remove(".exe");
            name != "conhost" && name != "explorer")
            processes.append({entry.th32ProcessID, entry.th32ParentProcessID, name.left(15)});
    CloseHandle(snapshot);
    return processes;
}

#else

QList<ListedProcess> everyProcess()
{
    const LocalSystem system;
    QList<ListedProcess> processes;
    for (const QString& entry : system.entries("/proc")) {
        ListedProcess process{entry.toLongLong(), 0, {}};
        // "812 (a name) S 790 …"
        const QString line = process.id != 0 ? system.readText(process.pathOf("stat")) : QString();
        const qsizetype nameEnd = line.lastIndexOf(')');
        if (nameEnd < 0)
            continue;
        process.name = line.first(nameEnd).section('(', 1);
        process.hasEnded = line.mid(nameEnd).section(' ', 1, 1) == "Z";
        process.parent = line.mid(nameEnd).section(' ', 2, 2).toLongLong();
        for (const QString& ticks : line.mid(nameEnd).split(' ').mid(12, 4))
            process.cpuSeconds += ticks.toDouble() / static_cast<double>(sysconf(_SC_CLK_TCK));
        processes << process;
    }
    return processes;
}

#endif

QList<ListedProcess> childrenOf(qint64 parent, QList<ListedProcess> processes)
{
    processes.removeIf([parent](const ListedProcess& process) { return process.parent != parent; });
    return processes;
}

QStringList namesOf(const QList<ListedProcess>& processes)
{
    QStringList names;
    for (const ListedProcess& process : processes)
        names << process.name;
    return names;
}

} // namespace

QList<ListedProcess> listProcesses(Kin kin)
{
    QList<ListedProcess> all = everyProcess();
    if (kin == Kin::Anyone)
        return all;
    QList<ListedProcess> found = childrenOf(QCoreApplication::applicationPid(), all);
    if (kin == Kin::Descendants) {
        for (qsizetype index = 0; index < found.size(); ++index)
            found << childrenOf(found[index].id, all);
        found.removeIf([](const ListedProcess& process) { return process.hasEnded; });
    }
    return found;
}

QStringList childProcesses()
{
    return namesOf(listProcesses(Kin::Children));
}

QStringList descendantProcesses()
{
    return namesOf(listProcesses(Kin::Descendants));
}

#ifdef Q_OS_WIN

void setVariable(const char* name, const std::optional<QString>& value)
{
    _wputenv_s(QString(name).toStdWString().c_str(), value.value_or(QString()).toStdWString().c_str());
}

void killDescendants() { } // each is in a job object, which ends with its parent

bool adoptOrphans()
{
    return false;
}

#else

void setVariable(const char* name, const std::optional<QString>& value)
{
    if (value)
        qputenv(name, value->toLocal8Bit());
    else
        qunsetenv(name);
}

void killDescendants()
{
    for (const ListedProcess& process : listProcesses(Kin::Descendants))
        kill(static_cast<pid_t>(process.id), SIGKILL);
}

bool adoptOrphans()
{
    return prctl(PR_SET_CHILD_SUBREAPER, 1) == 0;
}

#endif

} // namespace warpdesk::test
