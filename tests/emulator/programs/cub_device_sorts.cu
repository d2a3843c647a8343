#include "cub_check.h"

#include <cub/cub.cuh>

constexpr int count = 20001;

template <typename Key>
void sortBuffers(const char* name, int items)
{
    const DeviceArray<Key> first(items, [](int i) { return static_cast<Key>(scrambled(i) * 77); });
    const DeviceArray<Key> second(items);
    cub::DoubleBuffer<Key> keys(first, second);
    RUN(cub::DeviceRadixSort::SortKeys, keys, items);
    printf("buffer %d, ", keys.selector);
    show(name, keys.Current(), items);
}

void radixSorts(const int* input, const int* indices)
{
    const DeviceArray<int> values(count);
    const DeviceArray<float> floats(count, [](int i) {
        const float special[] = {0.0f, -0.0f, INFINITY, -INFINITY};
        return i % 9 < 4 ? special[i % 9] : (int(scrambled(i) % 2000) - 1000) / 8.0f;
    });
    const DeviceArray<float> sortedFloats(count);
    RUN(cub::DeviceRadixSort::SortPairs, floats.data(), sortedFloats.data(), indices, values.data(), count);
    show("floats", sortedFloats.data(), count);
    show("their indices", values.data(), count);
    RUN(cub::DeviceRadixSort::SortPairsDescending, floats.data(), sortedFloats.data(), indices, values.data(), 100);
    show("descending", values.data(), 100);
    RUN(cub::DeviceRadixSort::SortKeysDescending, input, values.data(), count, 3, 8);
    show("five bits", values.data(), count);
    RUN(cub::DeviceRadixSort::SortKeys, input, values.data(), count, 4, 4);
    show("no bits", values.data(), count);
    sortBuffers<int>("a few ints", 1000);
    sortBuffers<int>("ints", count);
    sortBuffers<signed char>("bytes", count);
}

void mergeSorts(const int* input, const int* indices)
{
    const DeviceArray<int> keys(count);
    const DeviceArray<int> values(count);
    RUN(cub::DeviceMergeSort::SortPairsCopy, input, indices, keys.data(), values.data(), count, ByLastDigit());
    show("by last digit", keys.data(), count);
    show("their indices", values.data(), count);
    RUN(cub::DeviceMergeSort::StableSortKeys, values.data(), 5000, ByLastDigit());
    show("in place", values.data(), count);
    RUN(cub::DeviceMerge::MergeKeys, keys.data(), 9000, values.data(), 5000, values + 6000, ByLastDigit());
    show("merged", values + 6000, 14000);
}

void segmentedSorts(const int* input, const int* indices)
{
    const DeviceArray<int> offsets(6, [](int i) { return i < 4 ? i / 2 * 4 + 1 : i * i * 100; });
    const DeviceArray<int> keys(3000);
    const DeviceArray<int> values(3000);
    RUN(cub::DeviceSegmentedSort::StableSortPairsDescending, input, keys.data(), indices, values.data(), 3000, 5,
        offsets.data(), offsets + 1);
    show("segments", keys.data(), 3000);
    show("their indices", values.data(), 3000);
    cub::DoubleBuffer<int> buffers(keys, values);
    for (const int bits : {32, 5}) {
        RUN(cub::DeviceSegmentedRadixSort::SortKeys, buffers, 3000, 5, offsets.data(), offsets + 1, 0, bits);
        printf("buffer %d, ", buffers.selector);
        show("segments by radix", buffers.Current() + 1, 2499);
    }
}

void histograms(const int* input)
{
    const DeviceArray<unsigned> bins(3000, [](int) { return 99; });
    RUN(cub::DeviceHistogram::HistogramEven, input, bins.data(), 8, -300, 401, count);
    show("even", bins.data(), 8);
    RUN(cub::DeviceHistogram::HistogramEven, input, bins.data(), 3001, -500.0f, 500.0f, 90, 200, 100 * sizeof(int));
    show("many bins, of rows with gaps", bins.data(), 3000);
    const DeviceArray<int> levels(5, [](int i) { return i * i * 20 - 100; });
    RUN(cub::DeviceHistogram::HistogramRange, input, bins.data(), 5, levels.data(), count);
    show("ranges", bins.data(), 4);

    const DeviceArray<unsigned char> pixels(4 * 500, [](int i) { return scrambled(i) % 256; });
    unsigned* channels[3] = {bins, bins + 4, bins + 6};
    int levelCounts[3] = {5, 3, 257};
    int lower[3] = {0, 100, 0};
    int upper[3] = {256, 200, 256};
    RUN((cub::DeviceHistogram::MultiHistogramEven<4, 3>), pixels.data(), channels, levelCounts, lower, upper, 500);
    show("channels", bins.data(), 262);
}

void elementwise(const int* input)
{
    const DeviceArray<int> output(1000);
    int* const items = output;
    CHECK(cub::DeviceTransform::Transform(input, items, 1000, [] __device__(int value) { return 2 * value; }));
    CHECK(cub::DeviceFor::ForEach(items, items + 500, [] __device__(int& value) { ++value; }));
    const auto addIndex = [=] __device__(int i) { items[i] += i; };
    RUN(cub::DeviceFor::Bulk, 999, addIndex);
    show("elementwise", items, 1000);
}

int main()
{
    const DeviceArray<int> input(count, [](int i) { return int(scrambled(i) % 1000) - 500; });
    const DeviceArray<int> indices(count, [](int i) { return i; });
    radixSorts(input, indices);
    mergeSorts(input, indices);
    segmentedSorts(input, indices);
    histograms(input);
    elementwise(input);
}
