#pragma once

#include "core/base/background.h"
#include "core/findings/catalogue.h"
#include "core/job/job.h"

namespace warpdesk {

// Calls a blocking function on a thread of its own. Cancel ends the child processes that the function waits for.
template <typename Value>
class BackgroundJob final : public JobOf<Value> {
public:
    // If `work` throws InputError, the job fails with its message.
    explicit BackgroundJob(std::function<Value()> work)
        : m_work(std::move(work))
    {
    }

private:
    void begin() override
    {
        m_background.run(
            m_work,
            [this](const Value& value) {
                this->m_result = value;
                this->finish(this->isCancelled() ? Outcome::Cancelled : Outcome::Completed, {});
            },
            [this](const QString& reason) { this->finish({makeFinding(FindingId::ProjectUnusable, {reason})}); });
    }

    std::function<Value()> m_work;
    Background m_background{this};
};

} // namespace warpdesk
