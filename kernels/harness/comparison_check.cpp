// SPDX-License-Identifier: MIT
#include "harness/comparison_check.h"

namespace bench {
namespace {

using Use = Array::Use;

void copyBytes(const HostBytes& from, HostBytes& to)
{
    parallelFor(
        from.size(), [&](std::size_t begin, std::size_t end) { std::memcpy(&to[begin], &from[begin], end - begin); });
}

void keepCopy(const HostBytes& from, std::optional<HostBytes>& copy)
{
    copyBytes(from, copy ? *copy : copy.emplace(from.size()));
}

bool holds(const HostBytes& values, std::size_t index, const std::vector<unsigned char>& scalar)
{
    return std::memcmp(&values[index * scalar.size()], scalar.data(), scalar.size()) == 0;
}

} // namespace

Array& ComparisonCheck::add(Use use, Element element, std::size_t count, Action placeOnGpu)
{
    Entry& entry = m_entries.emplace_back(use, element, count, std::move(placeOnGpu));
    entry.number = std::to_string(std::count_if(m_entries.begin(), m_entries.end(), [&](const Entry& other) {
        return entry.array.isAnswer() ? other.array.isAnswer() : other.array.use() == use;
    }));
    return entry.array;
}

std::size_t ComparisonCheck::inputCount() const
{
    return static_cast<std::size_t>(
        std::count_if(m_entries.begin(), m_entries.end(), [](const Entry& entry) { return entry.array.isRead(); }));
}

double ComparisonCheck::inputBytes() const
{
    double bytes = 0;
    for (const Entry& entry : m_entries)
        bytes += entry.array.isRead() ? static_cast<double>(entry.array.host().size()) : 0;
    return bytes;
}

double ComparisonCheck::bytesNotOnGpu() const
{
    double bytes = 0;
    for (const Entry& entry : m_entries)
        bytes += entry.array.isOnGpu() ? 0 : static_cast<double>(entry.array.host().size());
    return bytes;
}

void ComparisonCheck::allocateOnGpu()
{
    for (Entry& entry : m_entries)
        if (!entry.array.isOnGpu())
            entry.array.allocateOnGpu();
}

void ComparisonCheck::keepInputs(bool hasReference)
{
    if (std::none_of(m_entries.begin(), m_entries.end(), [](const Entry& entry) { return entry.array.isAnswer(); }))
        throw Failure({"comparison-has-no-output"});
    for (Entry& entry : m_entries) {
        Array& array = entry.array;
        const bool canCompare = hasReference && array.element().scalar.kind != Scalar::Kind::Unknown;
        if (array.isAnswer() && !canCompare && !array.judgement().ownCheck)
            throw Failure({"output-needs-check", {entry.number}});
        if (array.use() == Use::Input)
            entry.hostChecksum = checksum(array.host().data(), array.host().size());
        if (array.use() == Use::InOut)
            keepCopy(array.host(), entry.first);
        entry.isCompared = array.isAnswer();
    }
}

bool ComparisonCheck::runReference(const Reference& reference, Rubbish rubbish)
{
    watch("reference", reference.side);
    m_rubbish = rubbish;
    poison();
    m_rubbish = Rubbish::Poison;
    restore(m_side);
    if (m_side == Side::Device) // the reference may be on a stream that would not wait for the filling
        gpu().finish();
    const bool wasExact = reference.work();
    if (m_side == Side::Device) {
        downloadOutputs();
        requireNoDamageOnGpu();
    }
    requireSameInputsOnHost("reference-changed-input");
    return wasExact;
}

void ComparisonCheck::findExpected(const Reference& reference)
{
    Terms terms{0};
    for (const Entry& entry : m_entries) {
        const Array& array = entry.array;
        if (!array.isRead())
            continue;
        const Scalar& scalar = array.element().scalar;
        const Terms own = scalar.kind == Scalar::Kind::Unknown ? Terms{static_cast<double>(array.size())}
                                                               : termsIn(array.host(), scalar);
        if (own.most > terms.most)
            terms = own;
    }
    terms.most = std::max(terms.most, static_cast<double>(m_size)); // the terms may be made from their index
    terms.wereAddedExactly = m_referenceWasExact = runReference(reference, Rubbish::Zero);
    for (Entry& entry : m_entries) {
        if (entry.array.isAnswer()) {
            keepCopy(entry.array.host(), entry.expected);
            entry.rounding = roundingFor(entry, terms);
        }
    }
}

Rounding ComparisonCheck::roundingFor(Entry& entry, Terms terms) const
{
    const Array::Judgement& judgement = entry.array.judgement();
    const Scalar& scalar = entry.array.element().scalar;
    if (judgement.addsUpExactly && m_data == Data::Halves)
        return {{}, true};
    if (judgement.ownCheck)
        return {};
    Rounding rounding
        = judgement.tolerance ? Rounding{*judgement.tolerance} : defaultRounding(*entry.expected, scalar, terms);
    rounding.mayHideTerm |= judgement.addsUpExactly;
    if (!entry.first)
        return rounding;
    if (!judgement.tolerance)
        rounding.tolerance = narrowedToUpdate(rounding.tolerance, *entry.first, *entry.expected, scalar);
    if (m_data == Data::Random && !compareScalars(*entry.first, *entry.expected, scalar, rounding.tolerance)
        && compareScalars(*entry.first, *entry.expected, scalar, {}))
        reportProblem({"update-within-tolerance", {entry.number}});
    return rounding;
}

void ComparisonCheck::requireComplete(const Reference& reference)
{
    runReference(reference, Rubbish::Poison);
    for (Entry& entry : m_entries) {
        Array& array = entry.array;
        if (!array.isAnswer() || array.judgement().ownCheck)
            continue;
        const Element& element = array.element();
        std::optional<std::size_t> offset
            = firstDifference(entry.expected->data(), array.host().data(), array.host().size());
        if (offset && m_side == Side::Device) { // whose atomics may add in another order each time
            const auto mismatch
                = compareScalars(array.host(), *entry.expected, element.scalar, entry.rounding.tolerance);
            offset = mismatch ? std::optional(mismatch->index * element.scalar.bytes) : std::nullopt;
        }
        if (offset)
            throw Failure({m_side == Side::Host ? "reference-incomplete" : "reference-not-repeatable",
                {std::to_string(*offset / element.bytes), std::to_string(m_size)}});
    }
}

bool ComparisonCheck::hasOwnCheck()
{
    return std::any_of(m_entries.begin(), m_entries.end(),
        [](Entry& entry) { return static_cast<bool>(entry.array.judgement().ownCheck); });
}

bool ComparisonCheck::expectsNan() const
{
    return std::any_of(m_entries.begin(), m_entries.end(), [](const Entry& entry) {
        return entry.expected && compareScalars(*entry.expected, *entry.expected, entry.array.element().scalar, {});
    });
}

bool ComparisonCheck::maySelect() const
{
    std::size_t longestInput = 0;
    std::size_t shortestAnswer = SIZE_MAX;
    for (const Entry& entry : m_entries) {
        if (entry.array.isRead())
            longestInput = std::max(longestInput, entry.array.size());
        if (entry.array.isAnswer())
            shortestAnswer = std::min(shortestAnswer, entry.array.size());
    }
    return m_referenceWasExact && shortestAnswer < longestInput;
}

bool ComparisonCheck::mayHideTerm() const
{
    return std::any_of(
        m_entries.begin(), m_entries.end(), [](const Entry& entry) { return entry.rounding.mayHideTerm; });
}

bool ComparisonCheck::keepExactOutputs()
{
    bool hasAny = false;
    for (Entry& entry : m_entries) {
        entry.isCompared = entry.rounding.isExact;
        hasAny |= entry.isCompared;
    }
    return hasAny;
}

void ComparisonCheck::restore(Side side)
{
    for (Entry& entry : m_entries) {
        if (entry.first && side == Side::Device)
            entry.array.upload(*entry.first);
        else if (entry.first)
            copyBytes(*entry.first, entry.array.host());
    }
}

void ComparisonCheck::placeInputs()
{
    restore(Side::Host);
    uploadInputs();
    for (Entry& entry : m_entries)
        if (entry.array.use() == Use::Input)
            entry.deviceChecksum = gpu().checksum(entry.array.device(), entry.array.host().size());
}

void ComparisonCheck::uploadInputs()
{
    for (Entry& entry : m_entries)
        if (entry.array.isRead())
            entry.array.upload(entry.array.host());
}

void ComparisonCheck::downloadOutputs()
{
    for (Entry& entry : m_entries)
        if (entry.array.isAnswer())
            entry.array.download();
}

std::vector<std::shared_ptr<void>> ComparisonCheck::pinHost()
{
    std::vector<std::shared_ptr<void>> pins;
    for (Entry& entry : m_entries)
        if (HostBytes& host = entry.array.host(); host.size() > 0)
            pins.push_back(gpu().pin(host.data(), host.size()));
    return pins;
}

void ComparisonCheck::watch(std::string series, Side side)
{
    m_series = std::move(series);
    m_side = side;
}

// Work that does its own copies finds nothing on the GPU, so that a forgotten upload cannot pass on an earlier one.
void ComparisonCheck::poison()
{
    for (Entry& entry : m_entries) {
        Array& array = entry.array;
        if (m_side != Side::Host && (m_side != Side::Device || !array.isRead()))
            array.fillDevice(m_rubbish);
        if (m_side != Side::Device && !array.isRead())
            array.fillHost(m_rubbish);
    }
}

std::optional<Mismatch> ComparisonCheck::compareAnswer(Entry& entry)
{
    Array& array = entry.array;
    if (const auto& isRight = array.judgement().ownCheck) {
        if (!isRight(array.host().data(), entry.expected ? entry.expected->data() : nullptr))
            throw WrongResult({"own-check-failed", {m_series, std::to_string(m_size), entry.number}});
        return std::nullopt;
    }
    const Scalar& scalar = array.element().scalar;
    std::optional<Mismatch> mismatch = compareScalars(array.host(), *entry.expected, scalar, entry.rounding.tolerance);
    if (mismatch) {
        // The element still holds the rubbish, and passed before because its answer happens to be the poison.
        m_foundHiddenUnwritten = holds(array.host(), mismatch->index, bytesOf(m_rubbish, scalar))
            && holds(*entry.expected, mismatch->index, bytesOf(Rubbish::Poison, scalar));
        mismatch->index /= array.element().bytes / scalar.bytes;
        mismatch->unwritten &= array.use() == Use::Output;
    }
    return mismatch;
}

std::optional<Mismatch> ComparisonCheck::compare()
{
    if (m_side == Side::Device)
        downloadOutputs();
    for (Entry& entry : m_entries)
        if (entry.isCompared && m_side != Side::Upload)
            if (const std::optional<Mismatch> mismatch = compareAnswer(entry))
                return mismatch;
    requireSameInputsOnHost(m_side == Side::Host ? "reference-changed-input" : "host-input-changed");
    if (m_side != Side::Host)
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
    for (const Entry& entry : m_entries)
        if (const HostBytes& host = entry.array.host();
            entry.array.use() == Use::Input && checksum(host.data(), host.size()) != entry.hostChecksum)
            throw WrongResult({problemId, {entry.number, std::to_string(m_size)}});
}

void ComparisonCheck::requireNoDamageOnGpu() const
{
    const std::string size = std::to_string(m_size);
    for (const Entry& entry : m_entries)
        if (const std::optional<std::ptrdiff_t> index = entry.array.findStrayWrite())
            throw WrongResult(
                {*index < 0 ? "wrote-before-start" : "wrote-past-end", {m_series, size, std::to_string(*index)}});
    for (const Entry& entry : m_entries) {
        const Array& array = entry.array;
        if (array.use() != Use::Input || m_side == Side::RoundTrip) // which may use the GPU's arrays as it likes
            continue;
        if (entry.deviceChecksum && entry.deviceChecksum == gpu().checksum(array.device(), array.host().size()))
            continue;
        if (const std::optional<std::size_t> index = array.firstDifferenceOnGpu())
            throw WrongResult({"input-changed", {m_series, size, std::to_string(*index), entry.number}});
    }
}

} // namespace bench
