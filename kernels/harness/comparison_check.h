// SPDX-License-Identifier: MIT
#pragma once

#include "harness/any_buffer.h"
#include "harness/trial.h"

namespace bench {

// The arrays of a Comparison, and every check that is made on them.
class ComparisonCheck final : public Check {
public:
    enum class Side { Host, Device };

    explicit ComparisonCheck(std::uint64_t size)
        : m_size(size)
    {
    }

    void addInput(std::shared_ptr<AnyBuffer> input);
    void addOutput(std::shared_ptr<AnyBuffer> buffer, AnyOutput& output);
    [[nodiscard]] std::size_t inputCount() const { return m_inputs.size(); }

    // Runs the reference, and takes its answer as right. Throws Failure, as does the next.
    void findExpected(const Action& reference);
    // Runs the reference again over other rubbish: what it leaves unwritten would match a kernel that does nothing.
    void requireComplete(const Action& reference);
    [[nodiscard]] bool expectsNan() const;
    // Whether the default tolerance of an output is so wide that a lost term could pass.
    [[nodiscard]] bool mayHideTerm() const;
    // Compares only the outputs whose answer is exact. False if there are none.
    [[nodiscard]] bool keepExactOutputs();

    void allocateOnGpu();
    void uploadInputs();
    void downloadOutputs();

    // The series that is about to be measured, and where it leaves its answer.
    void watch(std::string series, Side side);
    void poison() override;
    // Throws WrongResult for a changed input, or a write outside an array.
    [[nodiscard]] std::optional<Mismatch> compare() override;
    // Checks a step that was right over the poison again over the other kinds of rubbish. Throws WrongResult.
    void verifyOverOtherRubbish(const Step& step);

private:
    struct Input {
        std::shared_ptr<AnyBuffer> buffer;
        std::uint64_t checksum = 0;
    };
    struct Answer {
        std::shared_ptr<AnyBuffer> buffer;
        AnyOutput* output;
        bool isCompared = true;
    };

    void requireSameInputsOnHost(const char* problemId) const;
    void requireNoDamageOnGpu() const;

    std::uint64_t m_size;
    std::vector<Input> m_inputs;
    std::vector<Answer> m_answers;
    std::string m_series;
    Side m_side = Side::Host;
    Rubbish m_rubbish = Rubbish::Poison;
    bool m_foundHiddenUnwritten = false;
};

} // namespace bench
