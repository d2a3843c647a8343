#pragma once

#include <QString>

#include <functional>

class QFile;
class QObject;
class QProcess;

// All that core asks of the operating system beyond Qt.
namespace warpdesk::platform {

// Call before start: makes the child and all that it starts one group, and ends the child if this program dies.
void isolateProcessTree(QProcess& process);
void killProcessTree(qint64 processId);
[[nodiscard]] QString describeCrash(int code);
// A kernel's name as it is written in C++, where the system can tell.
[[nodiscard]] QString demangle(const QString& symbol);
// Runs `handler` in the event loop on Ctrl+C, a closed terminal or a request to terminate, for as long as `context`
// lives.
void onInterrupt(QObject& context, const std::function<void()>& handler);

// So that root, as in a container, does not take a file from its owner. Others may only change its group.
void giveOwnerOf(const QString& model, const QString& path);

// A path by which a child can open this temporary file. Where it can, it leaves the file without a name, so that not
// even a crash leaves it behind.
[[nodiscard]] QString pathForChildren(const QFile& temporary);

[[nodiscard]] QString driverLibrary();
[[nodiscard]] QString managementLibrary();
[[nodiscard]] bool hasDisplay();

} // namespace warpdesk::platform
