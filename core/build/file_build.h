#pragma once

#include "core/base/locations.h"
#include "core/build/build_job.h"

#include <QTemporaryDir>

namespace warpdesk {

// A path that no tool would take for an option, or for a file of options.
[[nodiscard]] QString asOperand(const QString& path);

// The user's own source files, and the program to make of them. Paths are as the user wrote them.
struct FileBuild {
    QStringList sources;
    QString program;
};

// An empty `program` is named after the first file. Throws InputError unless every source can be read, and the
// program is not named like one.
[[nodiscard]] FileBuild makeFileBuild(const QStringList& sources, const QString& program);

// Compiles and links in a scratch folder, so that the program is replaced only by a complete one.
class FileBuildJob : public QObject {
    Q_OBJECT

public:
    // Throws InputError.
    FileBuildJob(FileBuild files, const Profile& resolved, const Machine& machine, QObject* parent = nullptr);

    // What a user would type to do the same.
    [[nodiscard]] const Command& command() const { return m_shown; }
    void start();
    void cancel() { m_compiler.cancel(); }

signals:
    // The compiler's output, with the user's own paths.
    void lineRead(const QString& line);
    // Once, and never from within start().
    void finished(const warpdesk::Build& build);

private:
    // A file in the scratch folder that is compiled in place of one whose path nvcc would misread.
    struct StandIn {
        QString path;
        QString includedPath;
        QString shownPath;
    };

    [[nodiscard]] QString pathForNvcc(const QString& source);
    [[nodiscard]] QString scratchProgram() const { return m_scratch.filePath(programFile("program")); }
    void readLine(QString line);
    void finish(const ProcessResult& result);

    FileBuild m_files;
    QTemporaryDir m_scratch;
    QList<StandIn> m_standIns;
    Command m_shown;
    Command m_actual;
    OutputLog m_log;
    Process m_compiler;
};

} // namespace warpdesk
