// The benchmark that is tuned. With EVERY_SETTING it has each setting as a kernel of its own, to be timed in turn.
#include "harness/gpu/comparison.cuh"
#include "harness/gpu/cublas.cuh"

#include "product.cuh"

constexpr int BM = 64, BN = 64, BK = 16, TM = 4, TN = 4;

template <int bm, int bn, int bk, int tm, int tn>
__global__ void __launch_bounds__(bm / tm * (bn / tn)) multiply(const float* a, const float* b, float* c, int side)
{
    multiplyTile<bm, bn, bk, tm, tn>(a, b, c, side);
}

template <int bm, int bn, int bk, int tm, int tn, typename... Arguments>
static void add(bench::Comparison& comparison, const std::string& name, const Arguments&... arguments)
{
    const unsigned side = comparison.size();
    comparison.kernel(name, multiply<bm, bn, bk, tm, tn>, {dim3(side / bn, side / bm), bm / tm * (bn / tn)}, arguments..., side);
}

// In the order of the lists that the tuner is given.
template <int... settings, typename... Arguments>
static void addEach(bench::Comparison& comparison, std::integer_sequence<int, settings...>, const Arguments&... arguments)
{
    (add<(32 << settings / 36), (32 << settings / 12 % 3), (8 << settings / 4 % 3), (4 << settings / 2 % 2), (4 << settings % 2)>(
         comparison, std::to_string(settings), arguments...),
        ...);
}

static void compare(bench::Comparison& comparison)
{
    const int side = comparison.size();
    auto& a = comparison.input<float>(side * side);
    auto& b = comparison.input<float>(side * side);
    auto& c = comparison.output<float>(side * side);
#ifdef EVERY_SETTING
    addEach(comparison, std::make_integer_sequence<int, 108>(), a, b, c);
#else
    add<BM, BN, BK, TM, TN>(comparison, "tiled", a, b, c);
#endif
    comparison.gpuReference([&] { bench::cublas::multiply(a.device(), b.device(), c.device(), side, side, side); });
    comparison.reference(side, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin * side; i < end * side; ++i) {
            c.host()[i] = 0;
            for (int k = 0; k < side; ++k)
                c.host()[i] += a.host()[i / side * side + k] * b.host()[k * side + i % side];
        }
    });
    comparison.run();
}

static const bench::Registration registration([] { return bench::comparisonLesson("product", compare, {128, 256, 4096}); });
