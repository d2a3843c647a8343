// SPDX-License-Identifier: MIT
#pragma once

#include "harness/check.h"
#include "harness/events.h"
#include "harness/roster.h"

namespace bench {

// One series at one size.
struct Step {
    std::string series;
    Timer& timer;
    Check& check;
    Work work;
    std::optional<double> bytesMoved = {}; // where it differs from the lesson's Demand
    std::optional<double> bytesRequested = {}; // of global memory, where it reads or writes the same data again
    std::optional<double> operations = {}; // where they differ from the lesson's Demand
    Action furtherChecks = {}; // once its first result is right; throws WrongResult
    Action prepare = {}; // before each call of the work, and not timed
};

class WrongResult : public Failure {
public:
    using Failure::Failure;
};

// Poisons the output, runs the step once and compares. Throws WrongResult, and what the step throws.
void verifyStep(const Step& step, std::uint64_t size);
// Calls `verify` for work that has been right once already, so that a wrong element is blamed on the repeat, or on
// what else has changed.
void verifyRepeat(const Action& verify, const char* problemId = "wrong-when-repeated");

// What a lesson is handed for each size of a sweep.
class Trial {
public:
    Trial(const Options& options, Roster& roster, Setting setting, Demand demand, bool usesGpu);

    [[nodiscard]] const Options& options() const { return m_options; }
    [[nodiscard]] Roster& roster() const { return m_roster; }
    [[nodiscard]] Setting setting() const { return m_setting; }
    [[nodiscard]] std::size_t size() const { return m_setting.size; }
    [[nodiscard]] unsigned blockSize() const { return m_setting.blockSize; }
    // False with no GPU, and when this size does not fit on it.
    [[nodiscard]] bool usesGpu() const { return m_usesGpu; }
    // These two ask the Roster about this size.
    [[nodiscard]] bool includes(const std::string& series) const { return m_roster.includes(series, size()); }
    [[nodiscard]] bool hasTimeFor(const std::string& series, const Demand& demand) const
    {
        return includes(series) && m_roster.hasTimeFor(series, size(), demand);
    }

    // Verifies each step, times them in turn, a sample each, so that drift hits all alike, and verifies them again.
    // That last pass also makes the estimate, if there is to be one. Pass together the steps whose ratio matters. A
    // wrong result throws Failure.
    void measure(const std::vector<Step>& steps) const;

    // A Trial that verifies steps and reports only a wrong result, for data that is checked but not timed.
    [[nodiscard]] Trial checkingOnly() const;
    // The same for the launches alone, to learn how long they take before a larger size is tried.
    [[nodiscard]] Trial rehearsing() const;

private:
    // Returns the steps that are right, and are still to be timed.
    [[nodiscard]] std::vector<const Step*> verify(const std::vector<Step>& steps) const;
    [[nodiscard]] bool admits(const Step& step) const;
    void noteLaunch(const Step& step) const;
    [[nodiscard]] LaunchForecast::Load loadOf(const Step& step) const;
    [[nodiscard]] bool passes(const Step& step, const Action& checks) const;
    [[nodiscard]] Point pointFor(const Step& step, Verdict verdict) const;
    [[nodiscard]] std::optional<Estimate> verifyAndEstimate(const Step& step) const;
    void estimateOnly(const Step& step) const;
    [[nodiscard]] StoppingRule stoppingRuleFor(const Step& step) const;
    void timeOnRequest(const std::vector<const Step*>& steps) const;
    [[nodiscard]] std::vector<std::vector<Sample>> sample(const std::vector<const Step*>& steps) const;

    const Options& m_options;
    Roster& m_roster;
    Setting m_setting;
    Demand m_demand;
    bool m_usesGpu;
    bool m_reportsPoints = true;
    bool m_isRehearsal = false;
};

} // namespace bench
