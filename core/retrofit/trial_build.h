#pragma once

#include "core/base/background.h"
#include "core/project/project_build.h"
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
class TrialBuild final : public JobOf<TrialResult> {
public:
    TrialBuild(ChangePlan applied, Machine machine);

private:
    void begin() override;
    void skip() override { conclude(TrialOutcome::Cancelled, {}); }
    [[nodiscard]] std::optional<Finding> obstacle() const;
    void build();
    void conclude(TrialOutcome outcome, const QList<Finding>& findings);

    ChangePlan m_plan;
    Machine m_machine;
    std::shared_ptr<const ScratchCopy> m_copy;
    std::unique_ptr<ProjectBuildJob> m_job; // ends before its copy is removed
    Background m_background{this};
};

} // namespace warpdesk
