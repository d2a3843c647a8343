// SPDX-License-Identifier: MIT
#include "harness/comparison_check.h"

namespace bench {

void ComparisonCheck::addInput(std::shared_ptr<AnyBuffer> input)
{
    m_inputs.push_back({std::move(input)});
}

void ComparisonCheck::addOutput(std::shared_ptr<AnyBuffer> buffer, AnyOutput& output)
{
    m_answers.push_back({std::move(buffer), &output});
}

void ComparisonCheck::findExpected(const Action& reference)
{
    if (m_answers.empty())
        throw Failure({"comparison-has-no-output"});
    Terms terms{0};
    for (Input& input : m_inputs) {
        input.checksum = input.buffer->hostChecksum();
        if (const Terms own = input.buffer->asTerms(); own.most > terms.most)
            terms = own;
    }
    terms.most = std::max(terms.most, static_cast<double>(m_size)); // the terms may be made from their index
    terms.wereAddedExactly = runsExactly(reference);
    requireSameInputsOnHost("reference-changed-input");
    for (const Answer& answer : m_answers)
        answer.output->keepAsExpected(terms);
}

void ComparisonCheck::requireComplete(const Action& reference)
{
    poison();
    reference();
    for (const Answer& answer : m_answers)
        if (const std::optional<std::size_t> index = answer.output->firstChanged())
            throw Failure({"reference-incomplete", {std::to_string(*index), std::to_string(m_size)}});
}

bool ComparisonCheck::expectsNan() const
{
    return std::any_of(
        m_answers.begin(), m_answers.end(), [](const Answer& answer) { return answer.output->expectsNan(); });
}

bool ComparisonCheck::mayHideTerm() const
{
    return std::any_of(
        m_answers.begin(), m_answers.end(), [](const Answer& answer) { return answer.output->rounding().mayHideTerm; });
}

bool ComparisonCheck::keepExactOutputs()
{
    bool hasAny = false;
    for (Answer& answer : m_answers) {
        answer.isCompared = answer.output->rounding().isExact;
        hasAny |= answer.isCompared;
    }
    return hasAny;
}

void ComparisonCheck::allocateOnGpu()
{
    for (const Input& input : m_inputs)
        input.buffer->allocateOnGpu();
    for (const Answer& answer : m_answers)
        answer.buffer->allocateOnGpu();
}

void ComparisonCheck::uploadInputs()
{
    for (const Input& input : m_inputs)
        input.buffer->upload();
}

void ComparisonCheck::downloadOutputs()
{
    for (const Answer& answer : m_answers)
        answer.buffer->download();
}

void ComparisonCheck::watch(std::string series, Side side)
{
    m_series = std::move(series);
    m_side = side;
}

void ComparisonCheck::poison()
{
    for (const Answer& answer : m_answers) {
        answer.output->fillHost(m_rubbish);
        if (m_side == Side::Device)
            answer.buffer->upload();
    }
}

std::optional<Mismatch> ComparisonCheck::compare()
{
    if (m_side == Side::Device)
        downloadOutputs();
    for (const Answer& answer : m_answers) {
        if (const std::optional<Mismatch> mismatch = answer.isCompared ? answer.output->compare() : std::nullopt) {
            m_foundHiddenUnwritten = answer.output->hidesUnwritten(mismatch->index, m_rubbish);
            return mismatch;
        }
    }
    requireSameInputsOnHost(m_side == Side::Host ? "reference-changed-input" : "host-input-changed");
    if (m_side == Side::Device)
        requireNoDamageOnGpu();
    return std::nullopt;
}

void ComparisonCheck::verifyOverOtherRubbish(const Step& step)
{
    std::optional<Problem> problem;
    try {
        for (const Rubbish rubbish : {Rubbish::Zero, Rubbish::Largest, Rubbish::Lowest}) {
            m_rubbish = rubbish;
            verifyStep(step, m_size);
        }
    } catch (const WrongResult& wrong) {
        problem = wrong.problem();
    }
    m_rubbish = Rubbish::Poison;
    if (!problem)
        return;
    if (problem->id == "wrong-result" || problem->id == "output-unwritten") {
        problem->id = m_foundHiddenUnwritten ? "output-unwritten" : "depends-on-output";
        verifyRepeat([&] { verifyStep(step, m_size); }); // if the poison now fails too, the rubbish is not to blame
    }
    throw WrongResult(*problem);
}

void ComparisonCheck::requireSameInputsOnHost(const char* problemId) const
{
    for (std::size_t i = 0; i < m_inputs.size(); ++i)
        if (m_inputs[i].buffer->hostChecksum() != m_inputs[i].checksum)
            throw WrongResult({problemId, {std::to_string(i + 1), std::to_string(m_size)}});
}

void ComparisonCheck::requireNoDamageOnGpu() const
{
    const std::string size = std::to_string(m_size);
    const auto requireGuards = [&](const AnyBuffer& buffer) {
        if (const std::optional<std::ptrdiff_t> index = buffer.findStrayWrite())
            throw WrongResult(
                {*index < 0 ? "wrote-before-start" : "wrote-past-end", {m_series, size, std::to_string(*index)}});
    };
    for (const Answer& answer : m_answers)
        requireGuards(*answer.buffer);
    for (std::size_t i = 0; i < m_inputs.size(); ++i) {
        requireGuards(*m_inputs[i].buffer);
        if (const std::optional<std::size_t> index = m_inputs[i].buffer->firstDifferenceOnGpu())
            throw WrongResult({"input-changed", {m_series, size, std::to_string(*index), std::to_string(i + 1)}});
    }
}

} // namespace bench
