#pragma once

#include "core/base/background.h"
#include "core/retrofit/change_plan.h"

namespace warpdesk {

class ScratchCopy;

enum class TrialOutcome { NotTried, Built, Failed, Cancelled };
constexpr auto namesOf(TrialOutcome /*tag*/)
{
    using enum TrialOutcome;
    return enumNames<TrialOutcome>(
        {{NotTried, "not-tried"}, {Built, "built"}, {Failed, "failed"}, {Cancelled, "cancelled"}});
}

struct TrialResult {
    TrialOutcome outcome = TrialOutcome::NotTried;
    QStringList commands = {};
    QString output = {};
    QList<Finding> findings = {};

    [[nodiscard]] QString summary() const;
};

// Builds a copy of a project that has just been changed, so that nothing of the build is left in the project.
class TrialBuild : public QObject {
    Q_OBJECT

public:
    TrialBuild(ChangePlan applied, Machine machine, QObject* parent = nullptr);
    ~TrialBuild() override;

    void start();
    void cancel();
    [[nodiscard]] const TrialResult& result() const { return m_result; }

signals:
    void commandStarted(const QString& shellLine);
    void lineRead(const QString& line);
    // Once, and never from within start() or cancel().
    void finished();

private:
    [[nodiscard]] std::optional<Finding> obstacle() const;
    void build();
    void finish(TrialOutcome outcome, const QList<Finding>& findings);

    ChangePlan m_plan;
    Machine m_machine;
    TrialResult m_result;
    bool m_isCancelled = false;
    std::shared_ptr<const ScratchCopy> m_copy;
    std::unique_ptr<ProjectBuildJob> m_job;
    Background m_background;
};

} // namespace warpdesk
