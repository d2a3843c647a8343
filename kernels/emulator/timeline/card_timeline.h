// SPDX-License-Identifier: MIT
#pragma once

#include "estimates/card.h"
#include "timeline/managed_memory.h"
#include "timeline/schedule.h"
#include "timeline/totals.h"
#include "timeline/trace_log.h"

#include <atomic>
#include <deque>
#include <optional>

namespace warpdesk_emu::timing {

// Gives each call and each piece of work the time at which the modelled card would have it.
class CardTimeline final : public Timeline {
public:
    explicit CardTimeline(const estimates::CardModel& card);
    [[nodiscard]] const CardProperties& properties() const override { return m_properties; }

    void enterCall(const char* name) override;
    void failCall(cudaError_t error) override;
    void leaveCall() override;

    void beginKernel() override { noteHostWrites(); }
    void endLaunch(const Kernel& kernel, const Launch& launch) override;
    void beginCopy(const Copy& copy, cudaStream_t stream) override;
    void prefetch(Span span, bool isToHost, cudaStream_t stream) override;
    void endLibraryWork(const LibraryWork& work, cudaStream_t stream) override;
    void allocated(const Allocation& allocation) override;
    void releasing(const Allocation& allocation) override;
    void instantiated(std::size_t nodes) override;
    void waitUntil(Moment moment) override;
    [[nodiscard]] Moment endOfAllWork() const override { return m_schedule.end(); }
    void beginEstimate(bool emptiesCaches) override;
    [[nodiscard]] EstimatedTime endEstimate() override;
    [[nodiscard]] bool usesEstimates() const override { return m_totals || writesTrace(); }

    [[nodiscard]] bool writesTrace() const override { return isLogWanted(); }
    [[nodiscard]] std::uint32_t beginRange(const char* name) override;
    void endRange(std::uint32_t range) override;
    void beginStep() override;
    void endStep(const char* series) override;

private:
    [[nodiscard]] tracer::Execution queue(const Job& job, cudaStream_t stream);
    void queueKernel(estimates::KernelEstimate estimate, const LaunchShape& shape, cudaStream_t stream,
        const std::vector<Span>& arrays);
    void noteHostWrites();

    const estimates::CardModel& m_card;
    CardProperties m_properties;
    Schedule m_schedule;
    std::deque<Nanoseconds> m_queued; // when each of the latest calls' work starts
    ManagedMemory m_managed;
    std::optional<Totals> m_totals; // within an estimate
    Nanoseconds m_estimateStart = 0;
    Nanoseconds m_stepStart = 0;
    std::atomic<std::uint32_t> m_ranges = 0;
};

} // namespace warpdesk_emu::timing
