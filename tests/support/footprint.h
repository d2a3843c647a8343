#pragma once

#include "tests/support/support.h"

#include <QDir>

#ifdef __SANITIZE_ADDRESS__
extern "C" std::size_t __sanitizer_get_current_allocated_bytes(); // g++ has no header for it
#else
#include <malloc.h>
#endif

// What this process holds, counted.
namespace warpdesk::test {

[[nodiscard]] inline qint64 liveHeapBytes()
{
#ifdef __SANITIZE_ADDRESS__
    return static_cast<qint64>(__sanitizer_get_current_allocated_bytes());
#else
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<qint64>(heap.uordblks) + static_cast<qint64>(heap.hblkhd);
#endif
}

[[nodiscard]] inline QStringList entriesOf(const QString& folder)
{
    return QDir(folder).entryList(QDir::AllEntries | QDir::System | QDir::Hidden | QDir::NoDotAndDotDot);
}

// Without the eventfd that each thread has, since threadCount() covers those.
[[nodiscard]] inline QStringList openFiles()
{
    QStringList files;
    for (const QString& descriptor : entriesOf("/proc/self/fd"))
        files << QFile::symLinkTarget("/proc/self/fd/" + descriptor);
    files.removeIf([](const QString& file) { return file.isEmpty() || file.endsWith("[eventfd]"); });
    files.sort();
    return files;
}

// Without those of Qt's pool, which come and go as it paints.
[[nodiscard]] inline qsizetype threadCount()
{
    return std::ranges::count_if(entriesOf("/proc/self/task"), [](const QString& thread) {
        return !LocalSystem().readText("/proc/self/task/" + thread + "/comm").startsWith("Thread (pooled)");
    });
}

[[nodiscard]] inline qsizetype objectCount(const App& app)
{
    qsizetype count = QApplication::topLevelWidgets().size();
    for (const QObject* owner : std::initializer_list<const QObject*>{&app.window, &app.workspace, qApp})
        count += owner->findChildren<QObject*>().size();
    return count;
}

} // namespace warpdesk::test
