// SPDX-License-Identifier: MIT
#pragma once

#include "harness/comparison.h"
#include "harness/comparison_check.h"

namespace bench {

// What Comparison::run() does at one size: it finds the right answer, and checks and times each variant against it.
class Race {
public:
    Race(const Comparison::Pass& pass, const Entrants& entrants, ComparisonCheck& check, std::function<Demand()> demand,
        bool usesGpu);

    void run();

private:
    using Side = ComparisonCheck::Side;

    // False if the only reference cannot run here.
    [[nodiscard]] bool findExpected();
    void useReference(const ComparisonCheck::Reference& reference);
    [[nodiscard]] std::optional<ComparisonCheck::Reference> cpuReference() const;
    [[nodiscard]] bool runInSlices(std::size_t items, const CpuSide& work) const;
    // Whether this size gets the checks that call the work several times more.
    [[nodiscard]] bool rechecks() const;

    [[nodiscard]] Step stepFor(const Variant& variant, Side side, Timer& timer);
    void measureCpu();
    void measureKernels();
    void measureCopies(bool pinned);
    void survey(const Variant& variant) const;

    const Comparison::Pass& m_pass;
    const Trial& m_trial;
    const Entrants& m_entrants;
    ComparisonCheck& m_check;
    std::function<Demand()> m_demand;
    bool m_usesGpu;
    std::vector<std::unique_ptr<Check>> m_checks;
};

} // namespace bench
