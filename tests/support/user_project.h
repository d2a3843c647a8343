#pragma once

#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/retrofit/change_plan.h"
#include "tests/support/support.h"

#include <QDirIterator>

namespace warpdesk::test {

// CUDA 13.2 at /cuda and no GPU, whatever this machine has, but with its CMake.
[[nodiscard]] inline Machine machineForPlans()
{
    Machine machine;
    machine.toolkits
        = {{"/cuda/bin/nvcc", QVersionNumber(13, 2, 51), {{{7, 5}}, {{8, 0}}, {{8, 6}}, {{9, 0}}}, "/cuda/lib64"}};
    machine.cmake = thisMachine().cmake;
    return machine;
}

// A project that Warpdesk did not make: a copy of one in samples/projects, or else an empty folder.
class UserProject {
public:
    explicit UserProject(const QString& sample = {}, const QString& name = "project")
        : folder(QFileInfo(m_parent.path()).canonicalFilePath() + '/' + name)
    {
        makeFolder(folder);
        const QDir from(installedPath("tests/samples/projects/" + sample));
        for (QDirIterator files(from.path(), QDir::Files, QDirIterator::Subdirectories);
             !sample.isEmpty() && files.hasNext();) {
            const QString file = files.next();
            write(from.relativeFilePath(file), readFile(file));
        }
    }

    [[nodiscard]] QString path(const QString& file) const { return folder + '/' + file; }
    [[nodiscard]] QByteArray read(const QString& file) const { return readFile(path(file)); }
    void write(const QString& file, const QByteArray& contents) const
    {
        makeFolder(QFileInfo(path(file)).path());
        writeFile(path(file), contents);
    }

    // Every file and folder, hidden ones too, with its permissions and bytes.
    [[nodiscard]] QByteArrayList snapshot() const
    {
        QByteArrayList entries;
        for (QDirIterator all(
                 folder, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
             all.hasNext();) {
            const QFileInfo entry = all.nextFileInfo();
            entries << entry.filePath().mid(folder.size()).toUtf8() + ' '
                    + QByteArray::number(entry.permissions().toInt(), 16) + ' '
                    + (entry.isFile() ? readFile(entry.filePath()) : QByteArray());
        }
        std::ranges::sort(entries);
        return entries;
    }

    [[nodiscard]] ChangePlan plan(Action action, const QString& file = {}) const
    {
        ChangeRequest asked = request;
        asked.action = action;
        asked.project = path(file);
        return planChange(asked);
    }

    ChangePlan apply(Action action, const QString& file = {}) const
    {
        ChangePlan made = plan(action, file);
        applyPlan(made);
        return made;
    }

private:
    QTemporaryDir m_parent;

public:
    const QString folder;
    ChangeRequest request{.project = {}, .machine = machineForPlans()};
};

} // namespace warpdesk::test
