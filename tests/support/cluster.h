#pragma once

#include "core/base/locations.h"
#include "tests/support/support.h"

#include <QProcess>

namespace warpdesk::test {

// support/loopback-cluster, whose ssh is the one on PATH for as long as this lives.
class Cluster {
public:
    explicit Cluster(bool withSlurm)
    {
        m_script.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_script.start(installedPath("tests/loopback-cluster"), {m_folder.path(), withSlurm ? "--slurm" : ""});
        if (!m_script.waitForReadyRead(patienceMilliseconds))
            qFatal("The cluster did not start");
        m_searchPath.emplace("PATH", m_folder.filePath("bin") + ':' + qEnvironmentVariable("PATH"));
    }
    Q_DISABLE_COPY_MOVE(Cluster)
    ~Cluster()
    {
        m_script.closeWriteChannel();
        m_script.waitForFinished();
    }

    [[nodiscard]] QString filePath(const QString& name) const { return m_folder.filePath(name); }

    // The names of the programs that run from its home folder.
    [[nodiscard]] QStringList work() const
    {
        QStringList programs;
        for (const ListedProcess& process : listProcesses(Kin::Anyone))
            if (const QString program = QFile::symLinkTarget(process.pathOf("exe"));
                program.startsWith(filePath("home")))
                programs << program.section('/', -1);
        return programs;
    }

    // Slurm's, waiting or running.
    [[nodiscard]] static QStringList jobs()
    {
        return runPatiently({"squeue", {"--noheader", "--format=%j"}}).text.split('\n', Qt::SkipEmptyParts);
    }

private:
    QTemporaryDir m_folder;
    QProcess m_script;
    std::optional<ScopedVariable> m_searchPath;
    ScopedVariable m_slurm{"SLURM_CONF", m_folder.filePath("slurm.conf")};
};

} // namespace warpdesk::test
