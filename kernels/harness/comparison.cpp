// SPDX-License-Identifier: MIT
#include "harness/comparison.h"

#include "harness/data_file.h"
#include "harness/memory.h"
#include "harness/race.h"
#include "harness/shapes.h"

#include <numeric>

namespace bench {

Comparison::Comparison(const Pass& pass)
    : m_pass(pass)
    , m_spareHostBytes(spareHostBytes())
    , m_check(std::make_unique<ComparisonCheck>(pass.size, pass.data))
    , m_mayUseGpu(pass.trial != nullptr && pass.trial->usesGpu())
{
}

Comparison::~Comparison() = default;

std::size_t Comparison::size(const std::string& dimension) const
{
    return extentOf(m_pass.lesson, size(), dimension);
}

unsigned Comparison::blockSize(unsigned threads)
{
    m_askedForBlock = true;
    if (threads == 0)
        return m_pass.trial != nullptr ? m_pass.trial->blockSize() : m_pass.lesson.defaultBlockSize;
    const Block block = chooseBlock({threads, 1, 1});
    return block[0] * block[1] * block[2];
}

Comparison::Block Comparison::chooseBlock(Block own)
{
    m_askedForBlock = true;
    if (m_ownBlock.value_or(own) != own)
        throw Failure({"two-default-blocks"});
    m_ownBlock = own;
    const unsigned ownThreads = own[0] * own[1] * own[2];
    if (m_pass.trial == nullptr) {
        m_pass.lesson.defaultBlockSize = ownThreads;
        return own;
    }
    if (const std::vector<unsigned>& asked = m_pass.trial->options().block; !asked.empty())
        return {asked[0], asked.size() > 1 ? asked[1] : 1, asked.size() > 2 ? asked[2] : 1};
    const unsigned threads = m_pass.trial->blockSize();
    if (threads == ownThreads || threads == 0)
        return own;
    // A number of threads keeps the block's width if it can, since that decides how a warp meets memory.
    const unsigned width = own[0] == ownThreads ? threads : std::gcd(own[0], threads);
    return {width, threads / width, 1};
}

LaunchShape Comparison::shapeOf(unsigned threads, std::size_t sharedBytes) const
{
    if (!m_askedForBlock || m_pass.trial == nullptr || threads != m_pass.trial->blockSize())
        return {threads, 0, sharedBytes};
    return sharedBytes % threads == 0 ? LaunchShape{0, sharedBytes / threads} : LaunchShape{0, 0, sharedBytes};
}

bool Comparison::usesGpu()
{
    if (const double bytes = m_check->bytesNotOnGpu(); m_mayUseGpu && bytes > 0)
        m_mayUseGpu = fitsDevice(size(), {0, bytes});
    if (m_mayUseGpu)
        m_check->allocateOnGpu();
    return m_mayUseGpu;
}

Array& Comparison::add(Array::Use use, Element element, std::size_t count)
{
    using Use = Array::Use;
    const double bytes = static_cast<double>(count) * static_cast<double>(element.bytes);
    const int isRead = use == Use::Input || use == Use::InOut ? 1 : 0;
    const int isAnswer = use == Use::Output || use == Use::InOut ? 1 : 0;
    m_demand.hostBytes += (1 + isAnswer + isRead * isAnswer) * bytes; // with the expected and the first values
    m_demand.gpuBytes += bytes;
    m_demand.bytesMoved += (isRead + isAnswer) * bytes;
    if (m_demand.hostBytes > m_spareHostBytes)
        throw Unavailable(memoryShortage("host-memory-short", size(), m_demand.hostBytes, m_spareHostBytes));
    return m_check->add(use, element, count, [this] { static_cast<void>(usesGpu()); });
}

Array& Comparison::addRandom(Array::Use use, Element element, std::size_t count)
{
    Array& array = add(use, element, count);
    fillWithData(array.host(), element.scalar, m_pass.data, m_check->inputCount());
    return array;
}

Array& Comparison::addFile(Array::Use use, Element element, std::optional<std::size_t> count, const std::string& file)
{
    Array& array = add(use, element, countInFile(file, element.bytes, count));
    readDataFile(file, array.host());
    return array;
}

Variant& Comparison::addVariant(Name name, Role role, Action work)
{
    if (name.id.empty() || std::find(m_names.begin(), m_names.end(), name.id) != m_names.end())
        throw Failure({"series-name-unusable", {name.id}});
    m_names.push_back(name.id);
    return m_entrants.variants.emplace_back(std::move(name), role, std::move(work));
}

Variant& Comparison::kernel(Name name, Action launch)
{
    return addVariant(std::move(name), Role::Kernel, std::move(launch));
}

Variant& Comparison::peer(Name name, Action call)
{
    return addVariant(std::move(name), Role::Peer, std::move(call));
}

Variant& Comparison::roundTrip(Name name, Action work)
{
    return addVariant(std::move(name), Role::WithCopies, std::move(work));
}

Variant& Comparison::uploads(Name name)
{
    return addVariant(std::move(name), Role::Transfer, [this] { m_check->uploadInputs(); });
}

Variant& Comparison::cpuLibrary(Name name, Action call)
{
    return addVariant(std::move(name), Role::CpuLibrary, std::move(call));
}

void Comparison::cpu(Action onOneThread, Action onAllThreads, const char* file, int line)
{
    addVariant({"cpu-one-thread", file, line}, Role::CpuOneThread, std::move(onOneThread));
    addVariant({"cpu-all-threads", file, line}, Role::CpuAllThreads, std::move(onAllThreads));
}

void Comparison::cpu(std::size_t items, CpuSide onCpu, const char* file, int line)
{
    m_entrants.cpuItems = items;
    m_entrants.cpuRange = std::move(onCpu);
    const CpuSide& range = m_entrants.cpuRange;
    cpu([&range, items] { range(0, items); },
        items > 1 ? Action([&range, items] { parallelFor(items, range); }) : Action(), file, line);
}

void Comparison::reference(std::size_t items, CpuSide onCpu)
{
    m_entrants.referenceItems = items;
    m_entrants.reference = std::move(onCpu);
}

void Comparison::run(std::size_t items, CpuSide onCpu, const char* file, int line)
{
    cpu(items, std::move(onCpu), file, line);
    run();
}

void Comparison::run(std::size_t items, CpuSide onCpu, Action onGpu, const char* file, int line)
{
    kernel({"GPU kernel", file, line}, std::move(onGpu));
    run(items, std::move(onCpu), file, line);
}

void Comparison::addCopies()
{
    std::list<Variant>& variants = m_entrants.variants;
    const auto last = std::find_if(
        variants.rbegin(), variants.rend(), [](const Variant& variant) { return variant.m_role == Role::Kernel; });
    const bool namesCopies = std::any_of(
        variants.begin(), variants.end(), [](const Variant& variant) { return !variant.m_nameWithCopies.empty(); });
    if (!namesCopies && last != variants.rend() && !m_pass.lesson.listsSeries())
        last->withCopies(last->m_name.id + " with copies");
    for (const Variant& variant : variants) { // which also reaches those that it adds
        if (variant.m_nameWithCopies.empty())
            continue;
        Variant& copied
            = roundTrip({variant.m_nameWithCopies, variant.m_name.file, variant.m_name.line}, variant.m_work);
        copied.m_getsCopies = true;
        copied.m_isPinned = variant.m_isPinned;
    }
}

// The CPU's series come first, and so keep their colours whatever else there is.
void Comparison::declareSeries()
{
    m_entrants.variants.sort([](const Variant& a, const Variant& b) { return isCpu(a.m_role) && !isCpu(b.m_role); });
    Lesson& lesson = m_pass.lesson;
    const std::size_t known = lesson.series.size();
    for (const Variant& variant : m_entrants.variants) {
        if (lesson.find(variant.m_name.id) != nullptr)
            continue;
        const std::string path = variant.m_name.file;
        Series series{variant.m_name.id, variant.m_role, path.substr(path.find_last_of("/\\") + 1)};
        series.line = variant.m_name.line;
        series.lacksOccupancy = variant.m_role == Role::Kernel && variant.m_kernel == nullptr;
        lesson.series.push_back(series);
    }
    if (m_pass.trial == nullptr)
        lesson.lacksOperations = !m_operations;
    else if (lesson.series.size() > known)
        reportLesson(lesson);
}

void Comparison::run()
{
    m_hasRun = true;
    addCopies();
    declareSeries();
    if (m_pass.trial != nullptr) {
        // A function, since the reference may be what counts the operations.
        const auto demand = [this] {
            return Demand{
                m_demand.hostBytes, m_demand.gpuBytes, m_bytes.value_or(m_demand.bytesMoved), m_operations.value_or(0)};
        };
        const bool hasGpuWork = std::any_of(m_entrants.variants.begin(), m_entrants.variants.end(),
            [](const Variant& variant) { return !isCpu(variant.m_role); });
        const bool isOnGpu = (hasGpuWork || m_entrants.gpuReference) && usesGpu();
        Race(m_pass, m_entrants, *m_check, demand, isOnGpu).run();
        m_usedGpu |= isOnGpu;
    }
    m_entrants = {};
}

void Comparison::call(void (*compare)(Comparison&))
{
    compare(*this);
    if (!m_hasRun || !m_entrants.variants.empty())
        throw Failure({"comparison-not-run"});
}

void Comparison::measure(Trial& trial, void (*compare)(Comparison&), bool isFirstSize)
{
    constexpr double cheapBytes = 4 << 20;
    bool triesNarrow = false;
    bool triesEnds = false;
    bool triesHalves = false;
    {
        Comparison timed({trial.roster().lesson(), trial.size(), &trial, Data::Random, isFirstSize});
        timed.call(compare);
        const bool triesMore = timed.m_usedGpu && !gpu().countsAccesses();
        triesNarrow = triesMore
            && (isFirstSize
                || timed.m_demand.gpuBytes <= std::min(cheapBytes, trial.roster().lesson().rechecksUpToBytes));
        triesEnds = triesNarrow && timed.m_check->maySelect();
        triesHalves = triesMore && timed.m_check->mayHideTerm();
    }
    const Trial checking = trial.checkingOnly();
    const auto checkOn = [&](Data data) {
        Comparison({trial.roster().lesson(), trial.size(), &checking, data}).call(compare);
    };
    if (triesNarrow)
        verifyRepeat([&] { checkOn(Data::Narrow); });
    if (triesEnds)
        for (const Data data : {Data::LargestLast, Data::SmallestLast})
            verifyRepeat([&] { checkOn(data); }, "wrong-at-extremes");
    if (triesHalves)
        checkOn(Data::Halves);
}

void Comparison::discover(Lesson& lesson, void (*compare)(Comparison&))
{
    if (lesson.defaultSizes.empty() || lesson.listsSeries())
        return;
    try {
        Comparison({lesson, cheapestSizeOf(lesson)}).call(compare);
    } catch (const Failure& failure) {
        if (failure.problem().id != "cuda-call-failed") // which may only mean that no GPU is open
            throw;
    } catch (const std::exception&) { // the sweep will meet it again, and say at which size
    }
}

Lesson comparisonLesson(std::string id, void (*compare)(Comparison&), std::vector<std::uint64_t> defaultSizes)
{
    Lesson lesson;
    lesson.id = std::move(id);
    lesson.defaultSizes = std::move(defaultSizes);
    lesson.surveysGpu = true;
    lesson.discover = [compare](Lesson& described) { Comparison::discover(described, compare); };
    lesson.measure = [compare, isFirstSize = true](Trial& trial) mutable {
        Comparison::measure(trial, compare, std::exchange(isFirstSize, false));
    };
    return lesson;
}

Lesson comparisonLesson(std::string id, void (*compare)(Comparison&), std::vector<std::string> dimensions,
    const std::vector<std::vector<std::uint64_t>>& shapes)
{
    Lesson lesson = comparisonLesson(std::move(id), compare, {});
    lesson.dimensions = std::move(dimensions);
    for (const std::vector<std::uint64_t>& extents : shapes)
        lesson.shapes.push_back({0, extents});
    return lesson;
}

Lesson exercise(void (*compare)(Comparison&), std::vector<std::uint64_t> sizes)
{
    Lesson lesson = comparisonLesson("exercise", compare, std::move(sizes));
    lesson.purpose = Purpose::Exercise;
    lesson.surveysGpu = false;
    return lesson;
}

} // namespace bench
