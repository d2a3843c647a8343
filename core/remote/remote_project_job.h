#pragma once

#include "core/project/project_job.h"
#include "core/remote/returned_files.h"
#include "core/remote/run_relay.h"

namespace warpdesk {

// Whether that machine has the tools for this request.
[[nodiscard]] bool canBuildAt(const Site& site, const ProjectRequest& request);

// Copies a project to another machine and runs it there, and brings back what its program wrote. If that machine
// cannot build it, this one does.
class RemoteProjectJob final : public AnyProjectJob {
public:
    // The connection may be open already.
    RemoteProjectJob(ProjectRequest request, std::shared_ptr<Connection> connection, QObject* parent = nullptr);

    void start() override;
    void cancel() override;
    [[nodiscard]] const Run* run() const override { return m_hasRun ? &m_run : nullptr; }

private:
    void buildHere(Machine here);
    void builtHere();
    void sendProject(const QString& program);
    void readMessage(Message message, const QJsonValue& body);
    void takeFiles(const Offer& offer);
    void finish(const QList<Finding>& why);

    std::shared_ptr<Connection> m_connection;
    Run m_run;
    bool m_hasRun = false;
    RunReceiver m_receiver{m_run, *m_connection};
    ProjectJob* m_localBuild = nullptr;
    bool m_hasEnded = false;
    bool m_isSettledHere = false; // by a build that left nothing to do there
    ReturnedFiles m_returned{m_request.project.folder()};
    bool m_isTakingFiles = false;
    QList<Finding> m_aboutFiles;
    std::optional<QList<Finding>> m_closing; // that came while files were being taken
    Background m_background;
};

// On this machine if there is no connection. The caller owns it, or `parent` does.
[[nodiscard]] AnyProjectJob* makeProjectJob(
    const ProjectRequest& request, const std::shared_ptr<Connection>& connection, QObject* parent = nullptr);

} // namespace warpdesk
