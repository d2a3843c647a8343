// SPDX-License-Identifier: MIT
#include "harness/race.h"

#include "harness/cpu_timer.h"

namespace bench {
namespace {

constexpr const char* referenceName = "reference";

// Variants are checked in turn, and share their arrays. This tells the arrays' check whose turn it is.
class VariantCheck final : public Check {
public:
    VariantCheck(ComparisonCheck& arrays, std::string series, ComparisonCheck::Side side)
        : m_arrays(arrays)
        , m_series(std::move(series))
        , m_side(side)
    {
    }

    void poison() override
    {
        m_arrays.watch(m_series, m_side);
        m_arrays.poison();
    }
    std::optional<Mismatch> compare() override { return m_arrays.compare(); }

private:
    ComparisonCheck& m_arrays;
    std::string m_series;
    ComparisonCheck::Side m_side;
};

// Under compute-sanitizer, libraries are left out: they are not the user's to mend, and take far longer than a kernel.
bool isUnderSanitizer()
{
    return gpu().isUnderChecker() && !isEmulated();
}

} // namespace

Race::Race(const Comparison::Pass& pass, const Entrants& entrants, ComparisonCheck& check,
    std::function<Demand()> demand, bool usesGpu)
    : m_pass(pass)
    , m_trial(*pass.trial)
    , m_entrants(entrants)
    , m_check(check)
    , m_demand(std::move(demand))
    , m_usesGpu(usesGpu)
{
}

void Race::run()
{
    // The reference is skipped at a size where no variant will run. The emulator can seldom run a peer, so there a peer
    // does not count.
    const auto isWanted = [this](const Variant& variant) {
        return variant.m_work && (m_usesGpu || isCpu(variant.m_role)) && (variant.m_role != Role::Peer || !isEmulated())
            && m_trial.hasTimeFor(variant.m_name.id, m_demand());
    };
    if (std::count_if(m_entrants.variants.begin(), m_entrants.variants.end(), isWanted) == 0
        || !m_trial.roster().hasTimeFor(referenceName, m_pass.size, m_demand()) || !findExpected())
        return;
    if (m_pass.data == Data::Random)
        measureCpu();
    else if (m_check.expectsNan() || (m_pass.data == Data::Halves && !m_check.keepExactOutputs()))
        m_usesGpu = false; // this data does not suit the work
    if (m_usesGpu)
        measureKernels();
    if (m_usesGpu && m_pass.data == Data::Random)
        for (const bool pinned : {false, true})
            measureCopies(pinned);
    m_check.restore(Side::Host);
}

bool Race::rechecks() const
{
    return m_pass.data == Data::Random && !(m_usesGpu && gpu().countsAccesses())
        && (m_pass.isFirstSize || m_demand().gpuBytes <= m_pass.lesson.rechecksUpToBytes);
}

bool Race::findExpected()
{
    const std::optional<ComparisonCheck::Reference> onCpu = cpuReference();
    m_check.keepInputs(onCpu || m_entrants.gpuReference);
    if (m_check.hasOwnCheck())
        noteCheckedBy(CheckedBy::OwnCheck);
    if (m_entrants.gpuReference && m_usesGpu && !(onCpu && isUnderSanitizer())) {
        m_check.placeInputs();
        try {
            useReference({Side::Device, [this] {
                              m_entrants.gpuReference();
                              gpu().finish();
                              return m_pass.data == Data::Halves; // there the answer's own digits can tell
                          }});
            noteCheckedBy(CheckedBy::GpuReference);
            return true;
        } catch (const Unavailable&) {
            if (!onCpu)
                throw;
        }
    }
    if (onCpu)
        useReference(*onCpu);
    return onCpu || !m_entrants.gpuReference;
}

// The verdict names the least independent judge that any size had.
void Race::noteCheckedBy(CheckedBy judge) const
{
    if (m_pass.lesson.checkedBy >= judge)
        return;
    m_pass.lesson.checkedBy = judge;
    reportLesson(m_pass.lesson);
}

void Race::useReference(const ComparisonCheck::Reference& reference)
{
    const bool isCpuSeries = reference.side == Side::Host && !m_entrants.reference;
    const char* name = isCpuSeries ? "cpu-one-thread" : referenceName;
    reportWorking(name, m_trial.setting());
    const Seconds taken = hostTimeOf([&] { m_check.findExpected(reference); });
    m_trial.roster().recordPass(referenceName, m_pass.size, m_demand(), taken);
    if (rechecks()) {
        reportWorking(name, m_trial.setting());
        m_check.requireComplete(reference);
    }
}

std::optional<ComparisonCheck::Reference> Race::cpuReference() const
{
    using Reference = ComparisonCheck::Reference;
    if (m_entrants.reference)
        return Reference{Side::Host, [this] { return runInSlices(m_entrants.referenceItems, m_entrants.reference); }};
    const auto one = std::find_if(m_entrants.variants.begin(), m_entrants.variants.end(),
        [](const Variant& variant) { return variant.m_role == Role::CpuOneThread; });
    if (one == m_entrants.variants.end())
        return std::nullopt;
    // One thread is preferred, since its answer shows up a function that the cores cannot share.
    constexpr double quickWork = 1 << 24;
    const Demand demand = m_demand();
    if (!m_entrants.cpuRange || std::max(demand.operations, demand.bytesMoved) <= quickWork
        || m_trial.hasTimeFor(one->m_name.id, demand))
        return Reference{Side::Host, [one] { return runsExactly(one->m_work); }};
    return Reference{Side::Host, [this] { return runInSlices(m_entrants.cpuItems, m_entrants.cpuRange); }};
}

// On all cores, with a sign of life between the slices. Tells whether nothing was rounded.
bool Race::runInSlices(std::size_t items, const CpuSide& work) const
{
    if (items == 1) // which may use the cores itself
        return runsExactly([&] { work(0, 1); });
    std::atomic<bool> isExact = true;
    std::size_t length = std::size_t{16} * usableCores();
    for (std::size_t first = 0; first < items;) {
        const std::size_t count = std::min(length, items - first);
        const Seconds taken = hostTimeOf([&] {
            parallelFor(count, [&](std::size_t begin, std::size_t end) {
                if (!runsExactly([&] { work(first + begin, first + end); }))
                    isExact = false;
            });
        });
        first += count;
        if (taken < std::chrono::milliseconds(250))
            length *= 4;
        else
            reportWorking(referenceName, m_trial.setting());
    }
    return isExact;
}

Step Race::stepFor(const Variant& variant, Side side, Timer& timer)
{
    m_checks.push_back(std::make_unique<VariantCheck>(m_check, variant.m_name.id, side));
    const Demand demand = m_demand();
    Step step{variant.m_name.id, timer, *m_checks.back(), {variant.m_work}, demand.bytesMoved, variant.m_bytesRequested,
        demand.operations};
    step.prepare = [this, side] { m_check.restore(side); };
    if (variant.m_getsCopies) {
        step.work.upload = [this] { m_check.uploadInputs(); };
        step.work.download = [this] { m_check.downloadOutputs(); };
    }
    if (side == Side::Upload)
        step.bytesMoved = m_check.inputBytes();
    return step;
}

// Each by itself, since a series on all threads would leave them spinning during the next one's sample.
void Race::measureCpu()
{
    for (const Variant& variant : m_entrants.variants) {
        if (!isCpu(variant.m_role) || !variant.m_work)
            continue;
        CpuTimer timer(std::chrono::milliseconds(variant.m_hasOwnThreads ? 10 : 0));
        m_trial.measure({stepFor(variant, Side::Host, timer)});
    }
}

void Race::measureKernels()
{
    m_check.placeInputs();
    const std::unique_ptr<Timer> timer = gpu().kernelTimer();
    std::list<Variant> ladder = m_entrants.variants;
    ladder.remove_if([](const Variant& variant) {
        return variant.m_role != Role::Kernel && (variant.m_role != Role::Peer || isUnderSanitizer());
    });
    std::vector<Step> steps;
    steps.reserve(ladder.size());
    for (const Variant& variant : ladder) {
        Step& step = steps.emplace_back(stepFor(variant, Side::Device, *timer));
        if (variant.m_role != Role::Kernel || m_pass.data != Data::Random)
            continue;
        step.work.compute = [this, &variant, isFirstCall = true]() mutable {
            if (!std::exchange(isFirstCall, false))
                variant.m_work();
            else if (!gpu().startsWork(variant.m_work))
                throw WrongResult({"nothing-launched", {std::to_string(m_pass.size)}});
        };
        step.furtherChecks = [this, &variant, &step] {
            if (rechecks())
                m_check.verifyOverOtherRubbish(step);
            survey(variant);
        };
    }
    m_trial.measure(steps);
}

void Race::measureCopies(bool pinned)
{
    std::unique_ptr<Timer> timer;
    std::vector<Step> steps;
    for (const Variant& variant : m_entrants.variants) {
        const bool copies = variant.m_role == Role::WithCopies || variant.m_role == Role::Transfer;
        if (!copies || variant.m_isPinned != pinned || !m_trial.includes(variant.m_name.id))
            continue;
        if (!timer)
            timer = gpu().roundTripTimer();
        steps.push_back(stepFor(variant, variant.m_role == Role::Transfer ? Side::Upload : Side::RoundTrip, *timer));
    }
    const auto pins = pinned && !steps.empty() ? m_check.pinHost() : std::vector<std::shared_ptr<void>>();
    m_trial.measure(steps);
}

void Race::survey(const Variant& variant) const
{
    if (variant.m_kernel != nullptr && m_trial.roster().wantsOccupancyOf(variant.m_name.id, variant.m_shape))
        gpu().surveyOccupancy(variant.m_name.id, variant.m_kernel, variant.m_shape);
}

} // namespace bench
