#pragma once

#include "core/base/background.h"
#include "core/build/file_build.h"
#include "core/project/build_tools.h"
#include "core/project/source_state.h"

namespace warpdesk {

// For a project that Warpdesk did not make. What is empty is left to its build system.
struct BuildChoices {
    QString buildFile = {}; // its name, where the folder has several
    QString goal = {};
    QStringList variables = {}; // each NAME=VALUE
    bool isTrial = false; // only whether it builds matters, with its own flags, and not what it makes
};

// Builds a project with its own build system, or a single file with the compiler.
class ProjectBuildJob : public QObject {
    Q_OBJECT

public:
    // `resolved` has the type. A project that Warpdesk made takes the rest from its own settings.
    ProjectBuildJob(Project project, Profile resolved, Machine machine, QObject* parent = nullptr);
    ~ProjectBuildJob() override;

    void start(const BuildChoices& choices = {});
    void cancel();

signals:
    void commandStarted(const QString& shellLine);
    void lineRead(const QString& line);
    // Once, and never from within start() or cancel().
    void finished(const warpdesk::Build& build);

private:
    void begin();
    void startCommands();
    // Ends the job if `step` throws InputError.
    void attempt(const std::function<void()>& step);
    [[nodiscard]] std::optional<Finding> obstacle() const;
    void buildSingleFile();
    [[nodiscard]] QList<Command> plan() const;
    [[nodiscard]] QList<Command> planCmake() const;
    [[nodiscard]] Command planMsbuild() const;
    [[nodiscard]] QList<Command> planQmake() const;
    [[nodiscard]] Command tool(const QStringList& arguments) const;
    [[nodiscard]] QString buildFolder() const;
    [[nodiscard]] QString namedProgram() const;
    void removeOutdatedProgram() const;
    [[nodiscard]] QString findProgram() const;
    void startNext();
    void commandEnded(const ProcessResult& result);
    void removeHalfWritten() const;
    void removeObjects(const std::function<bool(const QDateTime& made)>& isUnfit) const;
    [[nodiscard]] bool lacksType(const char* buildFile) const;

    Project m_project;
    Profile m_profile;
    Machine m_machine;
    BuildChoices m_choices;
    QDateTime m_started;
    bool m_isCancelled = false;
    QList<Command> m_commands;
    QTemporaryDir m_scratch;
    OutputLog m_log;
    FileBuildJob* m_fileJob = nullptr;
    std::unique_ptr<Process> m_process = std::make_unique<Process>();
    std::optional<BuildRecord> m_record;
    Background m_background;
};

} // namespace warpdesk
