#pragma once

#include "core/base/locations.h"
#include "core/base/output_log.h"
#include "core/base/process.h"
#include "core/build/build.h"
#include "core/profile/profile.h"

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
class FileBuildJob final : public BuildJob {
public:
    // Throws InputError.
    FileBuildJob(FileBuild files, const Profile& resolved, const Machine& machine);

    // What a user would type to do the same.
    [[nodiscard]] const Command& command() const { return m_shown; }

private:
    // A file in the scratch folder that is compiled in place of one whose path nvcc would misread.
    struct StandIn {
        QString path;
        QString includedPath;
        QString shownPath;
    };

    void begin() override;
    [[nodiscard]] QString pathForNvcc(const QString& source);
    [[nodiscard]] QString scratchProgram() const { return m_scratch.filePath(programFile("program")); }
    void readLine(QString line);
    void compilerEnded(const ProcessResult& result);

    FileBuild m_files;
    QTemporaryDir m_scratch;
    QList<StandIn> m_standIns;
    Command m_shown;
    Command m_actual;
    OutputLog m_log;
    Process m_compiler{this};
};

} // namespace warpdesk
