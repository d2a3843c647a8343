// SPDX-License-Identifier: MIT
#include "harness/trial.h"

#include "harness/json.h"
#include "harness/memory.h"
#include "harness/tracing.h"

#include <cstdio>

namespace bench {
namespace {

constexpr Seconds heartbeatInterval = std::chrono::seconds(1);

void prepare(const Step& step)
{
    if (step.prepare)
        step.prepare();
}

void runUntimed(const Step& step)
{
    prepare(step);
    // Each part is waited for, since the next may be on a stream that would not wait by itself.
    step.timer.finish();
    if constexpr (builtWithCuda)
        gpu().countAccessesAs(step.series);
    for (const Action* action : {&step.work.upload, &step.work.compute, &step.work.download}) {
        if (*action) {
            (*action)();
            step.timer.finish();
        }
    }
    if constexpr (builtWithCuda) // a check may launch kernels of its own
        gpu().countAccessesAs({});
}

// Runs the step as a program would, with no wait between its parts.
void runTraced(const Step& step)
{
    prepare(step);
    step.timer.finish();
    traceStep(step.series, [&] {
        for (const Action* action : {&step.work.upload, &step.work.compute, &step.work.download})
            if (*action)
                (*action)();
        step.timer.finish();
    });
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

void requireRightResult(const Step& step, std::uint64_t size)
{
    const std::optional<Mismatch> mismatch = step.check.compare();
    if (mismatch)
        throw WrongResult({mismatch->unwritten ? "output-unwritten" : "wrong-result",
            {step.series, std::to_string(size), std::to_string(mismatch->index), numberText(mismatch->expected),
                numberText(mismatch->actual)}});
}

} // namespace

void verifyStep(const Step& step, std::uint64_t size)
{
    step.check.poison();
    runUntimed(step);
    requireRightResult(step, size);
}

void verifyRepeat(const Action& verify, const char* problemId)
{
    try {
        verify();
    } catch (const WrongResult& wrong) {
        if (wrong.problem().id != "wrong-result" && wrong.problem().id != "output-unwritten")
            throw;
        throw WrongResult({problemId, wrong.problem().arguments});
    }
}

Trial::Trial(const Options& options, Roster& roster, Setting setting, Demand demand, bool usesGpu)
    : m_options(options)
    , m_roster(roster)
    , m_setting(setting)
    , m_demand(demand)
    , m_usesGpu(usesGpu)
{
}

// Verifying is also the warm-up: it loads each kernel and wakes the thread pool.
std::vector<const Step*> Trial::verify(const std::vector<Step>& steps) const
{
    std::vector<const Step*> verified;
    for (const Step& step : steps) {
        const Action checks = [&] {
            verifyStep(step, size());
            if (step.furtherChecks)
                step.furtherChecks();
            noteLaunch(step);
        };
        if (!admits(step))
            continue;
        if (m_reportsPoints && m_roster.onlyEstimates(step.series))
            estimateOnly(step);
        else if (passes(step, checks))
            verified.push_back(&step);
    }
    return verified;
}

void Trial::measure(const std::vector<Step>& steps) const
{
    const std::vector<const Step*> verified = verify(steps);
    if (!m_reportsPoints)
        return;

    if (m_options.verifyOnly && isTraced())
        for (const Step* step : verified)
            runTraced(*step);

    const bool isLastSize = m_options.sizes.empty() || size() == m_options.sizes.back();
    const bool timesNow = !m_options.verifyOnly && !m_options.takesTurns;
    const bool timesOnRequest = m_options.takesTurns && isLastSize && !verified.empty();
    if (timesOnRequest)
        timeOnRequest(verified);
    const auto samples = timesNow ? sample(verified) : std::vector<std::vector<Sample>>(verified.size());
    for (std::size_t i = 0; i < verified.size(); ++i) {
        const Step& step = *verified[i];
        Point point = pointFor(step, Verdict::Correct);
        const Action repeat = [&] { point.estimate = verifyAndEstimate(step); };
        if ((timesNow || timesOnRequest) && !passes(step, [&] { verifyRepeat(repeat); }))
            continue;
        point.samples = samples[i];
        m_roster.charge(point);
        reportPoint(point);
    }
}

// The pass that is estimated is the one that is checked, so an estimate is never of a wrong result.
std::optional<Estimate> Trial::verifyAndEstimate(const Step& step) const
{
    step.check.poison();
    std::optional<Estimate> estimate;
    if (m_roster.estimates(step.series)) {
        prepare(step);
        step.timer.finish();
        estimate = step.timer.estimate(step.work);
    }
    if (!estimate)
        runUntimed(step);
    requireRightResult(step, size());
    return estimate;
}

void Trial::estimateOnly(const Step& step) const
{
    Point point = pointFor(step, Verdict::Correct);
    Seconds taken{};
    const Action checks = [&] {
        taken = hostTimeOf([&] { point.estimate = verifyAndEstimate(step); });
        if (step.furtherChecks)
            step.furtherChecks();
    };
    if (!passes(step, checks))
        return;
    m_roster.chargeEstimate(point, taken);
    reportPoint(point);
}

StoppingRule Trial::stoppingRuleFor(const Step& step) const
{
    const bool isBrief = m_roster.estimates(step.series) && !m_options.asksForSamples;
    return isBrief ? StoppingRule::brief() : m_options.stoppingRule;
}

void Trial::timeOnRequest(const std::vector<const Step*>& steps) const
{
    const auto waitForTurn = [&] {
        reportWaiting(roomForMorePrograms(steps.front()->bytesMoved.value_or(m_demand.gpuBytes)));
        return std::getchar() != EOF;
    };
    while (waitForTurn()) {
        for (const Step* step : steps) { // to wake the card, and bring back this program's context
            reportWorking(step->series, m_setting);
            runUntimed(*step);
        }
        const std::vector<std::vector<Sample>> samples = sample(steps);
        for (std::size_t i = 0; i < steps.size(); ++i) {
            Point point = pointFor(*steps[i], Verdict::Correct);
            point.samples = samples[i];
            reportPoint(point);
        }
    }
}

Trial Trial::checkingOnly() const
{
    Trial checking = *this;
    checking.m_reportsPoints = false;
    return checking;
}

Trial Trial::rehearsing() const
{
    Trial rehearsal = checkingOnly();
    rehearsal.m_isRehearsal = true;
    return rehearsal;
}

bool Trial::admits(const Step& step) const
{
    const Point point = pointFor(step, Verdict::Correct);
    if (!hasTimeFor(step.series, {0, 0, point.bytesMoved, point.operations}))
        return false;
    return m_roster.watches(step.series, step.work) ? m_roster.admitsLaunch(step.series, loadOf(step)) : !m_isRehearsal;
}

// Timed afresh, since the first pass also loads the kernel, and a Run that only verifies takes no samples.
void Trial::noteLaunch(const Step& step) const
{
    if (!m_roster.watches(step.series, step.work))
        return;
    const auto timePass = [&] {
        prepare(step);
        step.timer.finish();
        return hostTimeOf([&] {
            step.work.compute();
            step.timer.finish();
        });
    };
    const Seconds first = timePass();
    m_roster.recordLaunch(step.series, loadOf(step), std::min(first, timePass()));
}

LaunchForecast::Load Trial::loadOf(const Step& step) const
{
    const Point point = pointFor(step, Verdict::Correct);
    return {size(), std::max(point.operations, point.bytesRequested)};
}

bool Trial::passes(const Step& step, const Action& checks) const
{
    reportWorking(step.series, m_setting);
    try {
        checks();
        return true;
    } catch (const Unavailable& unavailable) {
        reportProblem(unavailable.problem());
        return false;
    } catch (const WrongResult&) {
        reportPoint(pointFor(step, Verdict::Wrong));
        throw;
    }
}

Point Trial::pointFor(const Step& step, Verdict verdict) const
{
    const double bytesMoved = step.bytesMoved.value_or(m_demand.bytesMoved);
    return {step.series, m_setting, verdict, bytesMoved, step.bytesRequested.value_or(bytesMoved),
        step.operations.value_or(m_demand.operations)};
}

std::vector<std::vector<Sample>> Trial::sample(const std::vector<const Step*>& steps) const
{
    std::vector<std::vector<Sample>> samples(steps.size());
    std::vector<std::vector<Seconds>> totals(steps.size());
    std::vector<Seconds> spent(steps.size());
    Seconds sinceHeartbeat{};
    for (;;) {
        std::vector<bool> isSatisfied(steps.size());
        for (std::size_t i = 0; i < steps.size(); ++i)
            isSatisfied[i] = stoppingRuleFor(*steps[i]).isSatisfied(totals[i], spent[i]);
        if (std::count(isSatisfied.begin(), isSatisfied.end(), false) == 0)
            break;
        for (std::size_t i = 0; i < steps.size(); ++i) {
            // A slow step must not hold up the quick ones.
            if (isSatisfied[i] && spent[i] > 2 * stoppingRuleFor(*steps[i]).budget)
                continue;
            const Seconds taken = hostTimeOf([&] {
                prepare(*steps[i]);
                record(steps[i]->timer.time(steps[i]->work), samples[i], totals[i]);
            });
            spent[i] += taken;
            sinceHeartbeat += taken;
            if (sinceHeartbeat > heartbeatInterval) {
                reportWorking(steps[i]->series, m_setting);
                sinceHeartbeat = {};
            }
        }
    }
    return samples;
}

} // namespace bench
