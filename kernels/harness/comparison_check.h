// SPDX-License-Identifier: MIT
#pragma once

#include "harness/array.h"
#include "harness/trial.h"

#include <list>

namespace bench {

// The arrays of a Comparison, and every check that is made on them.
class ComparisonCheck final : public Check {
public:
    // Where work finds its data and leaves its answer.
    enum class Side {
        Host,
        Device,
        RoundTrip, // on the host, by way of the GPU
        Upload, // its answer is the inputs, on the GPU
    };

    // Work whose answer is taken as right. It tells whether nothing was rounded.
    struct Reference {
        Side side;
        std::function<bool()> work;
    };

    ComparisonCheck(std::uint64_t size, Data data)
        : m_size(size)
        , m_data(data)
    {
    }

    [[nodiscard]] Array& add(Array::Use use, Element element, std::size_t count, Action placeOnGpu);
    [[nodiscard]] std::size_t inputCount() const;
    [[nodiscard]] double inputBytes() const;
    [[nodiscard]] double bytesNotOnGpu() const;
    void allocateOnGpu();

    // Takes the inputs as they now are for those that every series gets. Throws Failure, as do the next two.
    void keepInputs(bool hasReference);
    // Runs the reference, and takes its answer as right.
    void findExpected(const Reference& reference);
    // Runs the reference again over other rubbish: what it leaves unwritten would match a kernel that does nothing.
    void requireComplete(const Reference& reference);
    [[nodiscard]] bool hasOwnCheck();
    [[nodiscard]] bool expectsNan() const;
    // Whether the work may be a maximum or the like: an answer is shorter than an input, and the reference rounded
    // nothing.
    [[nodiscard]] bool maySelect() const;
    // Whether the tolerance of an output is so wide that a lost term could pass.
    [[nodiscard]] bool mayHideTerm() const;
    // Compares only the outputs whose answer is exact. False if there are none.
    [[nodiscard]] bool keepExactOutputs();

    // Gives the arrays that are updated in place their first values again.
    void restore(Side side);
    // The same, and puts every input on the GPU.
    void placeInputs();
    // The copies that a program would make round its kernel.
    void uploadInputs();
    void downloadOutputs();
    // Keeps the host's arrays pinned while the result lives.
    [[nodiscard]] std::vector<std::shared_ptr<void>> pinHost();

    // The series that is about to be checked.
    void watch(std::string series, Side side);
    void poison() override;
    // Throws WrongResult for a changed input, a write outside an array, or an answer that the user's check refuses.
    [[nodiscard]] std::optional<Mismatch> compare() override;
    // Checks a step that was right over the poison again over the other kinds of rubbish. Throws WrongResult.
    void verifyOverOtherRubbish(const Step& step);

private:
    struct Entry {
        Entry(Array::Use use, Element element, std::size_t count, Action placeOnGpu)
            : array(use, element, count, std::move(placeOnGpu))
        {
        }

        Array array;
        std::string number; // among the outputs, or for an input among the inputs
        std::uint64_t hostChecksum = 0; // of an input, as is the next
        std::optional<std::uint64_t> deviceChecksum;
        std::optional<HostBytes> first; // of an array that is updated in place
        std::optional<HostBytes> expected;
        Rounding rounding;
        bool isCompared = true;
    };

    // Tells whether nothing was rounded.
    bool runReference(const Reference& reference, Rubbish rubbish);
    [[nodiscard]] Rounding roundingFor(Entry& entry, Terms terms) const;
    [[nodiscard]] std::optional<Mismatch> compareAnswer(Entry& entry);
    void requireSameInputsOnHost(const char* problemId) const;
    void requireNoDamageOnGpu() const;

    std::uint64_t m_size;
    Data m_data;
    std::list<Entry> m_entries;
    std::string m_series;
    Side m_side = Side::Host;
    Rubbish m_rubbish = Rubbish::Poison;
    bool m_referenceWasExact = false;
    bool m_foundHiddenUnwritten = false;
};

} // namespace bench
