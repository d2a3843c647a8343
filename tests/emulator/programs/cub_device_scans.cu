#include "cub_check.h"

#include <cub/cub.cuh>

constexpr int count = 13001;

struct IsMultiple {
    __device__ bool operator()(int value) const { return value % divisor == 0; }

    int divisor;
};

struct Square {
    __device__ long long operator()(int value) const { return 1LL * value * value; }
};

void reductions(const int* input, const int* offsets)
{
    const DeviceArray<int> result(4);
    for (const int items : {0, 100, count}) {
        RUN(cub::DeviceReduce::Sum, input, result.data(), items);
        RUN(cub::DeviceReduce::Min, input, result + 1, items);
        RUN(cub::DeviceReduce::ArgMax, input, result + 2, result + 3, items);
        show("sum, least, greatest and its index", result.data(), 4);
    }
    const DeviceArray<unsigned char> octets(count, [](int i) { return i % 256; });
    const DeviceArray<long long> wide(2);
    RUN(cub::DeviceReduce::Sum, octets.data(), wide.data(), size_t{count});
    RUN(cub::DeviceReduce::TransformReduce, input, wide + 1, count, Larger(), Square(), 0LL);
    show("wide", wide.data(), 2);

    // One float accumulator would be out by 0.3%.
    const DeviceArray<float> tenths(1 << 19, [](int) { return 0.1f; });
    const DeviceArray<float> sums(1 << 19);
    float totals[2];
    RUN(cub::DeviceScan::InclusiveSum, tenths.data(), sums.data(), 1 << 19);
    RUN(cub::DeviceReduce::Sum, tenths.data(), sums + (1 << 19) - 2, 1 << 19);
    CHECK(cudaMemcpy(totals, sums + (1 << 19) - 2, sizeof totals, cudaMemcpyDeviceToHost));
    printf("tenths: %.0f %.0f\n", totals[0], totals[1]);

    RUN(cub::DeviceSegmentedReduce::Sum, input, result.data(), 4, offsets, offsets + 1);
    show("segments' sums", result.data(), 4);
    const DeviceArray<int> pairs(8);
    RUN(cub::DeviceSegmentedReduce::ArgMin, input, reinterpret_cast<cub::KeyValuePair<int, int>*>(pairs.data()), 4,
        offsets, offsets + 1);
    show("segments' least", pairs.data(), 8);
}

void scans(int* input, const int* keys)
{
    const DeviceArray<int> output(count);
    RUN(cub::DeviceScan::ExclusiveSum, input, output.data(), count);
    show("exclusive sum", output.data(), count);
    RUN(cub::DeviceScan::ExclusiveScan, input, output.data(), Larger(), cub::FutureValue<int>(input + 5), count);
    show("running maximum", output.data(), count);
    RUN(cub::DeviceScan::InclusiveSum, output.data(), count);
    show("in place", output.data(), count);
    RUN(cub::DeviceScan::ExclusiveScanByKey, keys, input, output.data(), Larger(), 300, count);
    show("exclusive by key", output.data(), count);
    CHECK(cudaMemcpy(output, keys, count * sizeof(int), cudaMemcpyDeviceToDevice));
    RUN(cub::DeviceScan::InclusiveSumByKey, output.data(), input, output.data(), count);
    show("inclusive, over its keys", output.data(), count);

    const DeviceArray<unsigned> words(3 * count, [](int i) { return scrambled(i) | 1; });
    Affine* const steps = reinterpret_cast<Affine*>(words.data());
    RUN(cub::DeviceScan::InclusiveScanInit, steps, steps, Compose(), (Affine{3, 4, 5}), count);
    show("in order", words.data(), 3 * count);

    RUN(cub::DeviceAdjacentDifference::SubtractLeftCopy, input, output.data(), count);
    show("left differences", output.data(), count);
    RUN(cub::DeviceAdjacentDifference::SubtractRight, output.data(), count);
    show("right differences", output.data(), count);
}

void selections(const int* input, const int* keys)
{
    const DeviceArray<int> first(count);
    const DeviceArray<int> second(count);
    const DeviceArray<int> third(count);
    const DeviceArray<int> found(2);
    const auto showFound = [&](const char* name, const int* items, int which = 0) {
        int length = 0;
        CHECK(cudaMemcpy(&length, found + which, sizeof length, cudaMemcpyDeviceToHost));
        show(name, items, length);
    };
    for (const int items : {count, 0}) {
        RUN(cub::DeviceSelect::If, input, first.data(), found.data(), items, IsMultiple{3});
        showFound("if", first);
        RUN(cub::DeviceRunLengthEncode::Encode, keys, first.data(), second.data(), found.data(), items);
        showFound("runs", first);
        showFound("their lengths", second);
    }
    RUN(cub::DevicePartition::Flagged, input, keys, first.data(), found.data(), count);
    show("partition", first.data(), count);
    RUN(cub::DeviceSelect::Flagged, first.data(), keys, found.data(), count);
    showFound("flagged, in place", first);
    RUN(cub::DevicePartition::If, input, first.data(), second.data(), third.data(), found.data(), count, IsMultiple{4},
        IsMultiple{2});
    showFound("first part", first);
    showFound("second part", second, 1);
    show("the rest", third.data(), 6000);
    RUN(cub::DeviceSelect::UniqueByKey, keys, input, first.data(), second.data(), found.data(), count);
    showFound("unique keys' values", second);
    RUN(cub::DeviceReduce::ReduceByKey, keys, first.data(), input, second.data(), found.data(), Larger(), count);
    showFound("runs' greatest", second);
    RUN(cub::DeviceRunLengthEncode::NonTrivialRuns, keys, first.data(), second.data(), found.data(), count);
    showFound("long runs", first);
    showFound("their lengths", second);
}

void protocol(const int* input)
{
    cub::CachingDeviceAllocator allocator(true);
    const DeviceArray<int> output(count);
    cudaStream_t stream;
    CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    void* storage = nullptr;
    size_t bytes = 0;
    CubDebugExit(cub::DeviceScan::ExclusiveSum(storage, bytes, input, output.data(), count, stream));
    show("after asking for the size", output.data(), count);
    CubDebugExit(allocator.DeviceAllocate(&storage, bytes, stream));
    size_t tooFew = 16;
    printf("too little: %s",
        cudaGetErrorName(cub::DeviceScan::ExclusiveSum(storage, tooFew, input, output.data(), count, stream)));
    printf(", then %s\n", cudaGetErrorName(cudaGetLastError()));
    CubDebugExit(cub::DeviceScan::ExclusiveSum(storage, bytes, input, output.data(), 5000, stream));
    CubDebugExit(allocator.DeviceFree(storage));
    show("fewer items", output.data(), count);
    CHECK(cudaStreamDestroy(stream));
    CHECK(cub::DeviceReduce::Sum(nullptr, bytes, input, output.data(), 100));
    printf("a small sum needs %zu\n", bytes);
}

int main()
{
    const DeviceArray<int> input(count, [](int i) { return scrambled(i) % 1000; });
    const DeviceArray<int> keys(count, [](int i) { return i > 3000 && i < 9000 ? 7 : scrambled(i) % 3; });
    const DeviceArray<int> offsets(5, [](int i) { return i < 3 ? (i + 1) / 2 * 10 : i * 3000; });
    reductions(input, offsets);
    scans(input, keys);
    selections(input, keys);
    protocol(input);
}
