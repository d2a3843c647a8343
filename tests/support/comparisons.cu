// A right and a wrong use of each thing that a Comparison can say. A name that starts with "wrong" has a fault.
#include "harness/gpu/comparison.cuh"

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <numeric>
#include <thread>

namespace comparisons {

using bench::Comparison;

struct Particle {
    float position;
    float speed;
};

struct Record {
    int key;
    float value;
};

// A 16-bit number that the emulator can compile too, as it cannot the toolkit's.
struct Fixed {
    Fixed() = default;
    __host__ __device__ explicit Fixed(float value)
        : steps(static_cast<short>(value > 7 ? 7 * 4096.0F : (value > -7 ? value * 4096 : -7 * 4096.0F)))
    {
    }
    __host__ __device__ explicit operator float() const { return static_cast<float>(steps) / 4096; }

    short steps;
};

template <typename Work>
__global__ void forEach(unsigned count, Work work)
{
    if (const unsigned i = blockIdx.x * blockDim.x + threadIdx.x; i < count)
        work(i);
}

// Runs `Work` on both sides. On the GPU it is told whether to make its mistake.
template <typename Work, typename... Arrays>
void race(Comparison& comparison, bool isWrong, const Arrays&... arrays)
{
    const auto count = static_cast<unsigned>(comparison.size());
    const unsigned block = comparison.blockSize(64);
    comparison.kernel(
        "kernel", forEach<Work>, {bench::blocksFor(count, block), block}, count, Work{arrays.device()..., isWrong});
    comparison.run(count, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i)
            Work{arrays.host()..., false}(static_cast<unsigned>(i));
    });
}

struct Move {
    Particle* particles;
    bool isWrong;
    __host__ __device__ void operator()(unsigned i) const
    {
        particles[i].position += isWrong && i == 7 ? 1 : particles[i].speed;
    }
};

template <bool isWrong>
void inPlace(Comparison& comparison)
{
    race<Move>(comparison, isWrong, comparison.inOut<Particle, float>(comparison.size()));
}

// The step is far less than the rounding error that a value of this size could have.
struct Descend {
    const float* slopes;
    float* weights;
    bool isWrong;
    __host__ __device__ void operator()(unsigned i) const
    {
        weights[i] -= isWrong && i == 7 ? 0 : 2e-5F * (2 + slopes[i]);
    }
};

template <bool isWrong>
void smallUpdate(Comparison& comparison)
{
    race<Descend>(
        comparison, isWrong, comparison.input<float>(comparison.size()), comparison.inOut<float>(comparison.size()));
}

void hiddenUpdate(Comparison& comparison)
{
    race<Descend>(comparison, false, comparison.input<float>(comparison.size()),
        comparison.inOut<float>(comparison.size()).allow({1e-3}));
}

__global__ void addUp(const float* values, unsigned count, float* sum)
{
    *sum = 0;
    for (unsigned i = 0; i < count; ++i)
        *sum += values[i];
}

// The tolerance is wider than any one term.
template <bool isWrong>
void exactSum(Comparison& comparison)
{
    const std::size_t count = comparison.size();
    auto& values = comparison.input<float>(count);
    auto& sum = comparison.output<float>(1, {2}).addsUpExactly();
    comparison.kernel("kernel", addUp, {1, 1}, values, isWrong ? count - 1 : count, sum);
    comparison.run(1,
        [&](std::size_t, std::size_t) { sum.host()[0] = std::accumulate(values.host(), values.host() + count, 0.0F); });
}

template <typename T>
__host__ __device__ T extremeOf(const T* values, std::size_t begin, std::size_t end, bool isLargest)
{
    T found = values[begin];
    for (std::size_t i = begin; i < end; ++i)
        found = (values[i] > found) == isLargest ? values[i] : found;
    return found;
}

template <typename T>
__global__ void findExtreme(const T* values, std::size_t begin, std::size_t end, bool isLargest, T* found)
{
    *found = extremeOf(values, begin, end, isLargest);
}

// The wrong one misses one end, where random data seldom has its extreme.
template <typename T, bool isLargest, bool missesLast, bool isWrong>
void extreme(Comparison& comparison)
{
    const std::size_t count = comparison.size();
    auto& values = comparison.input<T>(count);
    auto& found = comparison.output<T>(1);
    comparison.kernel("kernel", findExtreme<T>, {1, 1}, values, isWrong && !missesLast ? 1 : 0,
        isWrong && missesLast ? count - 1 : count, isLargest, found);
    comparison.run(
        1, [&](std::size_t, std::size_t) { found.host()[0] = extremeOf(values.host(), 0, count, isLargest); });
}

__global__ void findLargest(const float* values, std::size_t count, float start, float* found)
{
    *found = fmaxf(start, extremeOf(values, 0, count, true));
}

template <bool isWrong>
void maximumFromStart(Comparison& comparison)
{
    const std::size_t count = comparison.size();
    auto& values = comparison.input<float>(count);
    auto& found = comparison.output<float>(1);
    comparison.kernel("kernel", findLargest, {1, 1}, values, count, isWrong ? 0 : -INFINITY, found);
    comparison.run(1, [&](std::size_t, std::size_t) { found.host()[0] = extremeOf(values.host(), 0, count, true); });
}

struct Swizzle {
    const float4* from;
    float4* to;
    bool isWrong;
    __host__ __device__ void operator()(unsigned i) const
    {
        to[i] = {from[i].y, from[i].x, from[i].w, isWrong && i == 7 ? from[i].x : from[i].z};
    }
};

template <bool isWrong>
void vectors(Comparison& comparison)
{
    race<Swizzle>(
        comparison, isWrong, comparison.input<float4>(comparison.size()), comparison.output<float4>(comparison.size()));
}

template <typename Small>
struct Triple {
    const Small* from;
    Small* to;
    bool isWrong;
    __host__ __device__ void operator()(unsigned i) const
    {
        to[i] = Small(3 * static_cast<float>(from[i]) + (isWrong && i == 7 ? 0.25F : 0));
    }
};

template <typename Small, bool isWrong>
void smallReals(Comparison& comparison)
{
    race<Triple<Small>>(
        comparison, isWrong, comparison.input<Small>(comparison.size()), comparison.output<Small>(comparison.size()));
}

struct ThroughScratch {
    const int* from;
    int* scratch;
    int* to;
    bool isWrong;
    __host__ __device__ void operator()(unsigned i) const
    {
        scratch[i] = from[i] + (isWrong ? scratch[i] : 0);
        to[i] = scratch[i];
    }
};

template <bool isWrong>
void scratch(Comparison& comparison)
{
    const std::size_t count = comparison.size();
    race<ThroughScratch>(comparison, isWrong, comparison.input<int>(count, [](std::size_t i) { return i * 3; }),
        comparison.scratch<int>(count), comparison.output<int>(count));
}

__global__ void keepInAnyOrder(const Record* from, unsigned count, unsigned* kept, Record* to, bool isWrong)
{
    if (threadIdx.x < count && (from[threadIdx.x].key % 2 == 0 || (isWrong && threadIdx.x == 7)))
        to[atomicAdd(kept, 1)] = from[threadIdx.x];
}

// There is no reference at all, and half of the output is never written.
template <bool isWrong>
void ownCheck(Comparison& comparison)
{
    const auto count = static_cast<unsigned>(comparison.size());
    auto& records = comparison.input<Record>(count, [](std::size_t i) { return Record{static_cast<int>(i), 0.5F}; });
    auto& kept = comparison.inOut<unsigned>(1, [](std::size_t) { return 0; });
    auto& evens = comparison.output<Record>(count);
    kept.checkWith([](const unsigned*, const unsigned* expected) { return expected == nullptr; });
    evens.checkWith([&](const Record* actual, const Record*) {
        return kept.host()[0] == (count + 1) / 2
            && std::all_of(actual, actual + kept.host()[0], [](Record record) { return record.key % 2 == 0; });
    });
    comparison.kernel("kernel", keepInAnyOrder, {1, count}, records, count, kept, evens, isWrong);
    comparison.run();
}

__global__ void number(int* cells, unsigned width, unsigned height, unsigned depth, int error)
{
    const unsigned x = blockIdx.x * blockDim.x + threadIdx.x;
    const unsigned y = blockIdx.y * blockDim.y + threadIdx.y;
    const unsigned z = blockIdx.z * blockDim.z + threadIdx.z;
    if (const unsigned i = (z * height + y) * width + x; x < width && y < height && z < depth)
        cells[i] = static_cast<int>(i) + (i == 7 ? error : 0);
}

template <bool isWrong>
void inThreeDimensions(Comparison& comparison)
{
    const std::size_t width = comparison.size("W"), height = comparison.size("H"), depth = comparison.size("D");
    auto& cells = comparison.output<int>(width * height * depth);
    const dim3 block = comparison.block(8, 4, 2);
    const bench::Launch launch{bench::gridFor(block, width, height, depth), block};
    comparison.operations(static_cast<double>(cells.size()));
    comparison.kernel("first", number, launch, cells, width, height, depth, 0);
    comparison.kernel("kernel", number, launch, cells, width, height, depth, isWrong);
    comparison.gpuReference([&] { number<<<launch.grid, launch.block>>>(cells.device(), width, height, depth, 0); });
    comparison.run();
}

// The reference takes 0.2 s at size 2, and would take minutes at the size after that.
void slowReference(Comparison& comparison)
{
    auto& cells = comparison.output<int>(1);
    comparison.kernel("kernel", number, {1, 1}, cells, 1, 1, 1, 0);
    comparison.reference(1, [&](std::size_t, std::size_t) {
        std::this_thread::sleep_for(std::chrono::milliseconds(200) * (comparison.size() - 1));
        cells.host()[0] = 0;
    });
    comparison.run();
}

// The first size reads no file, so that the program can describe itself anywhere.
void fromFile(Comparison& comparison)
{
    const std::size_t count = comparison.size();
    race<ThroughScratch>(comparison, false,
        count == 1 ? comparison.input<int>(1) : comparison.input<int>(count, "numbers.bin"),
        comparison.scratch<int>(count), comparison.output<int>(count));
}

template <bool isWrong>
void addAll(const std::string& prefix)
{
    const auto add = [&](const char* id, void (*compare)(Comparison&)) {
        bench::registeredLessons().push_back(bench::comparisonLesson(prefix + id, compare, {100}));
    };
    add("in-place", inPlace<isWrong>);
    add("small-update", smallUpdate<isWrong>);
    add("exact-sum", exactSum<isWrong>);
    add("maximum-to-last", extreme<float, true, true, isWrong>);
    add("minimum-to-last", extreme<int, false, true, isWrong>);
    add("maximum-from-first", extreme<int, true, false, isWrong>);
    add("minimum-from-first", extreme<double, false, false, isWrong>);
    add("maximum-start", maximumFromStart<isWrong>);
    add("vectors", vectors<isWrong>);
    add("small-reals", smallReals<Fixed, isWrong>);
    add("scratch", scratch<isWrong>);
    add("own-check", ownCheck<isWrong>);
    add("half", smallReals<__half, isWrong>);
    add("bfloat16", smallReals<__nv_bfloat16, isWrong>);
    bench::registeredLessons().push_back(bench::comparisonLesson(
        prefix + "shapes", inThreeDimensions<isWrong>, {"W", "H", "D"}, {{9, 5, 5}, {9, 12, 12}}));
}

const bool registered = [] {
    addAll<false>("right-");
    addAll<true>("wrong-");
    bench::registeredLessons().push_back(bench::comparisonLesson("from-file", fromFile, {1, 10}));
    bench::registeredLessons().push_back(bench::comparisonLesson("hidden-update", hiddenUpdate, {100}));
    bench::registeredLessons().push_back(bench::comparisonLesson("slow-reference", slowReference, {1, 2, 1000}));
    return true;
}();

} // namespace comparisons
