#pragma once

#include "core/base/output_log.h"
#include "core/base/process.h"
#include "core/job/job.h"

namespace warpdesk {

// Runs one command to its end, and keeps what it printed.
class CommandJob final : public JobOf<CommandOutput> {
public:
    CommandJob(Command command, std::chrono::milliseconds limit)
        : m_command(std::move(command))
        , m_limit(limit)
    {
    }

private:
    void begin() override
    {
        connect(&m_process, &Process::lineRead, this, [this](const QString& line) { m_log.append(line); });
        connect(&m_process, &Process::finished, this, [this](const ProcessResult& ending) {
            m_result = {ending, m_log.text()};
            const Outcome unsuccessful = isCancelled() ? Outcome::Cancelled : Outcome::Failed;
            finish(ending.succeeded() ? Outcome::Completed : unsuccessful, {});
        });
        m_process.start(m_command, m_limit);
    }

    Command m_command;
    std::chrono::milliseconds m_limit;
    OutputLog m_log;
    Process m_process{this};
};

} // namespace warpdesk
