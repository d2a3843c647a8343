#include "core/build/build_folder.h"

#include "core/base/files.h"

#include <QDir>

namespace warpdesk {

void dropOldBuilds(const QString& cache, qsizetype kept)
{
    const QFileInfoList newestFirst
        = QDir(cache).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Time);
    for (const QFileInfo& old : newestFirst.mid(kept))
        QDir(old.filePath()).removeRecursively();
}

BuildFolder::BuildFolder(const BuildPlan& plan)
    : m_plan(plan)
    , m_lock(plan.folder + ".lock")
{
    m_lock.setStaleLockTime(0); // a lock is stale only when its owner has died
}

bool BuildFolder::tryLock()
{
    return tryLockIn(QFileInfo(m_plan.folder).path(), m_lock);
}

bool BuildFolder::isComplete() const
{
    return QFile::exists(stampPath()) && QFile::exists(m_plan.program);
}

void BuildFolder::prepare() const
{
    dropOldBuilds(QFileInfo(m_plan.folder).path(), m_plan.keptBeside);
    QDir(m_plan.folder).removeRecursively();
    makeFolder(m_plan.folder);
    for (const SourceFile& source : m_plan.sources) {
        const QFileInfo file(m_plan.folder + '/' + source.path);
        makeFolder(file.path());
        writeFile(file.filePath(), source.contents);
    }
}

void BuildFolder::markComplete() const
{
    writeFile(stampPath(), {});
}

} // namespace warpdesk
