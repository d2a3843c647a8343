#pragma once

#include "tests/support/app.h"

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

// Those of Qt's pool come and go as it paints.
[[nodiscard]] inline bool isPooled(const QString& thread)
{
    return LocalSystem().readText("/proc/self/task/" + thread + "/comm").startsWith("Thread (pooled)");
}

// Without the one eventfd that each thread of the pool has.
[[nodiscard]] inline QStringList openFiles()
{
    const QString folder = QString("/proc/%1/fd/").arg(QCoreApplication::applicationPid());
    QStringList files;
    for (const QString& descriptor : entriesOf(folder))
        files << QFile::symLinkTarget(folder + descriptor);
    files.removeAll(QString()); // the listing's own
    for (const QString& thread : entriesOf("/proc/self/task"))
        if (isPooled(thread))
            files.removeOne(folder + "anon_inode:[eventfd]");
    files.sort();
    return files;
}

// Without those of the pool.
[[nodiscard]] inline qsizetype threadCount()
{
    return std::ranges::count_if(entriesOf("/proc/self/task"), std::not_fn(isPooled));
}

[[nodiscard]] inline qsizetype objectCount(const App& app)
{
    qsizetype count = QApplication::topLevelWidgets().size();
    for (const QObject* owner : std::initializer_list<const QObject*>{&app.window, &app.workspace, qApp})
        count += owner->findChildren<QObject*>().size();
    return count;
}

} // namespace warpdesk::test
