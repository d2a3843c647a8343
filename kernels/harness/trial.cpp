// SPDX-License-Identifier: MIT
#include "harness/trial.h"

#include "harness/json.h"

namespace bench {
namespace {

constexpr Seconds heartbeatInterval = std::chrono::seconds(1);

void runUntimed(const Step& step)
{
    for (const Action* action : {&step.work.upload, &step.work.compute, &step.work.download})
        if (*action)
            (*action)();
    step.timer.finish();
}

// A timer may change its clock once, when it finds that the work synchronises. One point never mixes two.
void record(const Sample& sample, std::vector<Sample>& samples, std::vector<Seconds>& totals)
{
    if (!samples.empty() && samples.front().clock != sample.clock) {
        samples.clear();
        totals.clear();
    }
    samples.push_back(sample);
    totals.push_back(sample.total);
}

} // namespace

Trial::Trial(const Options& options, Setting setting, Demand demand, bool usesGpu)
    : m_options(options)
    , m_setting(setting)
    , m_demand(demand)
    , m_usesGpu(usesGpu)
{
}

void Trial::measure(const std::vector<Step>& steps) const
{
    // Verifying is also the warm-up: it loads each kernel and wakes the thread pool.
    std::vector<const Step*> verified;
    for (const Step& step : steps)
        if (verify(step))
            verified.push_back(&step);

    const auto samples = m_options.verifyOnly ? std::vector<std::vector<Sample>>(verified.size()) : sample(verified);
    for (std::size_t i = 0; i < verified.size(); ++i) {
        Point point = pointFor(*verified[i], Verdict::Correct);
        point.samples = samples[i];
        reportPoint(point);
    }
}

bool Trial::verify(const Step& step) const
{
    reportWorking(step.series, m_setting);
    step.check.poison();
    try {
        runUntimed(step);
    } catch (const Unavailable& unavailable) {
        reportProblem(unavailable.problem());
        return false;
    }
    const std::optional<Mismatch> mismatch = step.check.compare();
    if (!mismatch)
        return true;
    reportPoint(pointFor(step, Verdict::Wrong));
    throw Failure({mismatch->unwritten ? "output-unwritten" : "wrong-result",
        {step.series, std::to_string(m_setting.size), std::to_string(mismatch->index), numberText(mismatch->expected),
            numberText(mismatch->actual)}});
}

Point Trial::pointFor(const Step& step, Verdict verdict) const
{
    return {step.series, m_setting, verdict, step.bytesMoved.value_or(m_demand.bytesMoved)};
}

std::vector<std::vector<Sample>> Trial::sample(const std::vector<const Step*>& steps) const
{
    std::vector<std::vector<Sample>> samples(steps.size());
    std::vector<std::vector<Seconds>> totals(steps.size());
    Seconds spent{};
    Seconds lastHeartbeat{};
    const auto isSatisfied = [&](const std::vector<Seconds>& times) {
        return m_options.stoppingRule.isSatisfied(times, spent / steps.size());
    };
    while (!std::all_of(totals.begin(), totals.end(), isSatisfied)) {
        for (std::size_t i = 0; i < steps.size(); ++i) {
            spent += hostTimeOf([&] { record(steps[i]->timer.time(steps[i]->work), samples[i], totals[i]); });
            if (spent - lastHeartbeat > heartbeatInterval) {
                reportWorking(steps[i]->series, m_setting);
                lastHeartbeat = spent;
            }
        }
    }
    return samples;
}

} // namespace bench
