#include "cub_check.h"

#include <cub/cub.cuh>
#include <thrust/device_vector.h>
#include <thrust/iterator/transform_iterator.h>

constexpr int count = 9001;

struct Halve {
    __host__ __device__ int operator()(int value) const { return value / 2; }
};

void show(const char* name, const thrust::device_vector<int>& numbers)
{
    show(name, thrust::raw_pointer_cast(numbers.data()), numbers.size());
}

__global__ void greatest(cuda::std::span<const int> numbers, int* result)
{
    using Reduce = cub::BlockReduce<int, 128>;
    __shared__ Reduce::TempStorage storage;
    const int own = Reduce(storage).Reduce(numbers[128 * blockIdx.x + threadIdx.x], cuda::maximum<>());
    if (threadIdx.x == 0)
        cuda::atomic_ref<int, cuda::thread_scope_device>(*result).fetch_add(own);
}

void iterators(thrust::device_vector<int>& input, thrust::device_vector<int>& output)
{
    const auto indices = thrust::make_counting_iterator(0);
    const auto halves = thrust::make_transform_iterator(indices, Halve());
    CHECK(cub::DeviceTransform::Transform(
        indices, input.begin(), count, [] __device__(int i) { return int(scrambled(i) % 1000); }));
    CHECK(cub::DeviceTransform::Transform(
        cuda::std::make_tuple(input.begin(), halves), output.begin(), count, cuda::std::minus<>()));
    CHECK(cub::DeviceFor::ForEach(output.begin(), output.end(), [] __device__(int& value) { value *= 3; }));
    show("transformed", output);
    RUN(cub::DeviceMergeSort::SortKeys, output.begin(), count, cuda::std::greater<int>());
    show("sorted", output);
    RUN(cub::DeviceScan::InclusiveScan, input.cbegin(), output.begin(), cuda::minimum<>(), count);
    show("running minimum", output);

    thrust::device_vector<int> found(3);
    RUN(cub::DeviceReduce::ReduceByKey, halves, thrust::make_discard_iterator(), input.begin(), output.begin(),
        found.begin(), cuda::std::plus<>(), count);
    show("pairs' sums", output);
    RUN(cub::DeviceReduce::Sum, thrust::make_constant_iterator(3), found.begin() + 1, count);
    greatest<<<4, 128>>>({thrust::raw_pointer_cast(input.data()), count}, thrust::raw_pointer_cast(found.data()) + 2);
    show("found", found);

    int* const cells = thrust::raw_pointer_cast(output.data());
    CHECK(cub::DeviceFor::ForEachInExtents(cuda::std::dextents<int, 2>(30, 7),
        [=] __device__(int i, int row, int column) { cells[i] = 100 * row + column; }));
    show("extents", cells, 210);
}

void halves()
{
    const DeviceArray<__half> keys(500, [](int i) { return __float2half(int(scrambled(i) % 200) - 100); });
    const DeviceArray<__half> sorted(502);
    RUN(cub::DeviceRadixSort::SortKeys, keys.data(), sorted + 2, 500);
    RUN(cub::DeviceReduce::Max, keys.data(), sorted.data(), 500);
    RUN(cub::DeviceReduce::Min, keys.data(), sorted + 1, 0);
    const DeviceArray<float> floats(502);
    CHECK(cub::DeviceTransform::Transform(sorted.data(), floats.data(), 502, cub::CastOp<float>()));
    show("halves", floats.data(), 502);
}

void captured(int* items)
{
    cudaStream_t stream;
    CHECK(cudaStreamCreate(&stream));
    size_t bytes = 0;
    CHECK(cub::DeviceScan::ExclusiveScan(nullptr, bytes, items, cuda::std::bit_xor<>(), 5, count));
    const DeviceArray<char> storage(bytes);
    cudaGraph_t graph;
    cudaGraphExec_t runnable;
    CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    CHECK(cub::DeviceScan::ExclusiveScan(storage.data(), bytes, items, cuda::std::bit_xor<>(), 5, count, stream));
    CHECK(cudaStreamEndCapture(stream, &graph));
    CHECK(cudaGraphInstantiate(&runnable, graph));
    for (int launches = 0; launches < 3; ++launches) {
        show("replayed", items, count);
        CHECK(cudaGraphLaunch(runnable, stream));
    }
    finishKernels();
}

int main()
{
    thrust::device_vector<int> input(count);
    thrust::device_vector<int> output(count);
    iterators(input, output);
    halves();
    captured(thrust::raw_pointer_cast(input.data()));
}
