// SPDX-License-Identifier: MIT
#pragma once

#include "harness/array.h"
#include "harness/problem.h"
#include "harness/variant.h"

#include <array>
#include <list>

struct dim3;

// The way to write a benchmark: say what the arrays are, and how each variant does the work. A .cu file includes
// harness/gpu/comparison.cuh, which adds what needs CUDA's types.
namespace bench {

class ComparisonCheck;
struct Launch;

// Does the items of work, such as elements or rows, from `begin` up to `end`.
using CpuSide = std::function<void(std::size_t begin, std::size_t end)>;

// What run() is to measure.
struct Entrants {
    std::list<Variant> variants;
    std::size_t cpuItems = 0;
    CpuSide cpuRange; // the CPU's series, if they came from one function
    std::size_t referenceItems = 0;
    CpuSide reference;
    Action gpuReference;
};

class Comparison {
public:
    using CpuSide = bench::CpuSide;

    // One call of a benchmark's function. With no Trial, it only learns what the function declares.
    struct Pass {
        Lesson& lesson;
        std::uint64_t size;
        const Trial* trial = nullptr;
        Data data = Data::Random;
        bool isFirstSize = false;
    };

    explicit Comparison(const Pass& pass);
    Comparison(const Comparison&) = delete;
    Comparison& operator=(const Comparison&) = delete;
    ~Comparison();

    // The size along the plot's axis.
    [[nodiscard]] std::size_t size() const { return m_pass.size; }
    // One dimension of the size, such as "M".
    [[nodiscard]] std::size_t size(const std::string& dimension) const;
    // The block to launch with: the one given here, unless the run asks for another.
    [[nodiscard]] unsigned blockSize(unsigned threads = 0);
    [[nodiscard]] dim3 block(unsigned x, unsigned y = 1, unsigned z = 1);
    // False with no GPU, when the arrays do not fit on it, and while Warpdesk only asks which series there are.
    [[nodiscard]] bool usesGpu();

    // An input. With a count alone, it holds numbers in [-1, 1), or whole numbers from 0 to 99. The count may be
    // followed by a function of the index, or by the name of a file. A file's name alone takes all of that file.
    // For a struct whose members have one type, `Part` is that type.
    template <typename T, typename Part = typename PartOf<T>::Type, typename... Source>
    [[nodiscard]] Buffer<T>& input(const Source&... source)
    {
        return keep<Buffer<T>>(addFilled<T>(Array::Use::Input, elementOf<T, Part>(), source...));
    }

    // An input that the work updates in place. It gets its first values back before every call.
    template <typename T, typename Part = typename PartOf<T>::Type, typename... Source>
    [[nodiscard]] Output<T>& inOut(const Source&... source)
    {
        return keep<Output<T>>(addFilled<T>(Array::Use::InOut, elementOf<T, Part>(), source...));
    }

    // An output. It starts as rubbish, so clear it first to add into it. Integers must match exactly, and floats may
    // differ as much as adding in another order would explain.
    template <typename T, typename Part = typename PartOf<T>::Type>
    [[nodiscard]] Output<T>& output(std::size_t count)
    {
        return keep<Output<T>>(add(Array::Use::Output, elementOf<T, Part>(), count));
    }

    // An output with your own absolute and relative error. {0, 0} asks for an exact match.
    template <typename T, typename Part = typename PartOf<T>::Type>
    [[nodiscard]] Output<T>& output(std::size_t count, Tolerance tolerance)
    {
        return output<T, Part>(count).allow(tolerance);
    }

    // Room to work in. It starts as rubbish, and is neither checked nor copied.
    template <typename T>
    [[nodiscard]] Buffer<T>& scratch(std::size_t count)
    {
        return keep<Buffer<T>>(add(Array::Use::Scratch, elementOf<T, typename PartOf<T>::Type>(), count));
    }

    // The operations of one pass, for the roofline. A multiply-add is two.
    void operations(double count) { m_operations = count; }
    // The fewest bytes that one pass must read and write, if that is not the size of the inputs and outputs.
    void bytes(double count) { m_bytes = count; }

    // GPU work on arrays that are on the GPU already.
    Variant& kernel(Name name, Action launch);
    // The same for one launch, whose occupancy is then known. An array among the arguments stands for its device().
    template <typename... Parameters, typename... Arguments>
    Variant& kernel(Name name, void (*function)(Parameters...), const Launch& launch, const Arguments&... arguments);
    // A library call that does the same work. The kernels are measured against the first.
    Variant& peer(Name name, Action call);
    // GPU work that makes its own copies, from the host's inputs to the host's outputs.
    Variant& roundTrip(Name name, Action work);
    // Copying the inputs to the GPU, and nothing else.
    Variant& uploads(Name name);
    // The CPU's side, on one thread and on all. The cores share the items; work that cannot be shared is one item.
    void cpu(std::size_t items, CpuSide onCpu, const char* file = __builtin_FILE(), int line = __builtin_LINE());
    void cpu(Action onOneThread, Action onAllThreads, const char* file = __builtin_FILE(), int line = __builtin_LINE());
    Variant& cpuLibrary(Name name, Action call);

    // What is taken as right, in place of the CPU's side. It is not timed.
    void reference(std::size_t items, CpuSide onCpu);
    // The same on the GPU, for work that would take a CPU too long. Where it cannot run, the CPU's answer is used.
    void gpuReference(Action launch) { m_entrants.gpuReference = std::move(launch); }

    // Checks and times all that has been declared since the last run(). Each variant is called many times.
    void run();
    // Short for cpu() and run().
    void run(std::size_t items, CpuSide onCpu, const char* file = __builtin_FILE(), int line = __builtin_LINE());
    // Short for a benchmark with one kernel.
    void run(std::size_t items, CpuSide onCpu, Action onGpu, const char* file = __builtin_FILE(),
        int line = __builtin_LINE());

    // Calls a benchmark's function for the Trial's size, and again on other data where that can show more.
    static void measure(Trial& trial, void (*compare)(Comparison&), bool isFirstSize);
    // Calls it at the smallest size, and measures nothing, to fill in the lesson's series and its block.
    static void discover(Lesson& lesson, void (*compare)(Comparison&));

private:
    using Block = std::array<unsigned, 3>;

    template <typename Handle>
    [[nodiscard]] Handle& keep(Array& array)
    {
        const auto handle = std::make_shared<Handle>(array);
        m_handles.push_back(handle);
        return *handle;
    }

    template <typename T>
    [[nodiscard]] Array& addFilled(Array::Use use, Element element, std::size_t count)
    {
        return addRandom(use, element, count);
    }

    template <typename T>
    [[nodiscard]] Array& addFilled(Array::Use use, Element element, const std::string& file)
    {
        return addFile(use, element, std::nullopt, file);
    }

    template <typename T, typename Source>
    [[nodiscard]] Array& addFilled(Array::Use use, Element element, std::size_t count, const Source& source)
    {
        if constexpr (std::is_convertible_v<Source, std::string>) {
            return addFile(use, element, count, source);
        } else {
            Array& array = add(use, element, count);
            std::decay_t<Source> valueAt = source; // in order and on one thread, so that it may keep state
            for (std::size_t i = 0; i < count; ++i)
                reinterpret_cast<T*>(array.host().data())[i] = static_cast<T>(valueAt(i));
            return array;
        }
    }

    [[nodiscard]] Array& add(Array::Use use, Element element, std::size_t count);
    [[nodiscard]] Array& addRandom(Array::Use use, Element element, std::size_t count);
    [[nodiscard]] Array& addFile(
        Array::Use use, Element element, std::optional<std::size_t> count, const std::string& file);
    Variant& addVariant(Name name, Role role, Action work);
    void addCopies();
    void declareSeries();
    [[nodiscard]] Block chooseBlock(Block own);
    [[nodiscard]] LaunchShape shapeOf(unsigned threads, std::size_t sharedBytes) const;
    void call(void (*compare)(Comparison&));

    const Pass m_pass;
    const double m_spareHostBytes;
    std::unique_ptr<ComparisonCheck> m_check;
    std::vector<std::shared_ptr<void>> m_handles;
    Entrants m_entrants;
    std::vector<std::string> m_names;
    Demand m_demand;
    std::optional<double> m_operations;
    std::optional<double> m_bytes;
    std::optional<Block> m_ownBlock;
    bool m_askedForBlock = false;
    bool m_mayUseGpu;
    bool m_usedGpu = false;
    bool m_hasRun = false;
};

// A benchmark that calls `compare` for each size.
[[nodiscard]] Lesson comparisonLesson(
    std::string id, void (*compare)(Comparison&), std::vector<std::uint64_t> defaultSizes);
// The same where each size has a value for each of some named dimensions, such as M, N and K.
[[nodiscard]] Lesson comparisonLesson(std::string id, void (*compare)(Comparison&), std::vector<std::string> dimensions,
    const std::vector<std::vector<std::uint64_t>>& shapes);

// A comparisonLesson that fails where the kernel cannot run, since an exercise must not pass unchecked.
[[nodiscard]] Lesson exercise(void (*compare)(Comparison&), std::vector<std::uint64_t> sizes);

} // namespace bench
