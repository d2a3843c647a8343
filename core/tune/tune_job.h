#pragma once

#include "core/base/background.h"
#include "core/job/job.h"
#include "core/tune/tune_request.h"
#include "core/tune/tuning.h"

namespace warpdesk {

// Builds, checks and times the settings of a benchmark project. It emits changed() as trials arrive.
class TuneJob final : public JobOf<Tuning> {
public:
    using Request = TuneRequest;
    static constexpr const char* kind = "tune";

    explicit TuneJob(Request request);
    [[nodiscard]] static Result initialResult(const Request& request);

private:
    void begin() override;
    void skip() override;
    void conclude(const QList<Finding>& findings);

    Request m_request;
    Background m_background{this};
};

} // namespace warpdesk
