#pragma once

#include <QStringList>

#include <optional>

namespace warpdesk::test {

struct ListedProcess {
    qint64 id = 0;
    qint64 parent = 0;
    QString name; // the first 15 characters, without “.exe”
    bool hasEnded = false; // and nobody has collected it yet
    double cpuSeconds = 0; // with those of the children that it has collected; 0 on Windows

    // Of a file in which the system describes it, such as “exe”.
    [[nodiscard]] QString pathOf(const QString& file) const { return QString("/proc/%1/%2").arg(id).arg(file); }
};

enum class Kin {
    Children, // that this process started, and has not collected
    Descendants, // that still run
    Anyone
};

[[nodiscard]] QList<ListedProcess> listProcesses(Kin kin);
// Their names.
[[nodiscard]] QStringList childProcesses();
[[nodiscard]] QStringList descendantProcesses();
void killDescendants();
// For this process and its children. None removes it.
void setVariable(const char* name, const std::optional<QString>& value);
// From now on, a process whose parent has ended stays among the descendants.
[[nodiscard]] bool adoptOrphans();

} // namespace warpdesk::test
