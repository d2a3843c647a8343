// Thrust's device algorithms, on ranges that span several of the emulator's chunks.
#include "check.h"

#include <thrust/adjacent_difference.h>
#include <thrust/binary_search.h>
#include <thrust/count.h>
#include <thrust/device_vector.h>
#include <thrust/extrema.h>
#include <thrust/gather.h>
#include <thrust/host_vector.h>
#include <thrust/inner_product.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/merge.h>
#include <thrust/partition.h>
#include <thrust/remove.h>
#include <thrust/sequence.h>
#include <thrust/set_operations.h>
#include <thrust/sort.h>
#include <thrust/tabulate.h>
#include <thrust/unique.h>

using Numbers = thrust::device_vector<int>;
constexpr int count = 1000;

void show(const char* name, const Numbers& numbers, long size = -1)
{
    const thrust::host_vector<int> values = numbers;
    size = size < 0 ? long(values.size()) : size;
    unsigned hash = 0;
    for (long i = 0; i < size; ++i)
        hash = hash * 31 + values[i];
    printf("%s: %ld from %d to %d, hash %u\n", name, size, values[0], values[size - 1], hash);
}

struct IsOdd {
    __host__ __device__ bool operator()(int number) const { return number % 2 != 0; }
};

struct Triple {
    __host__ __device__ int operator()(int number) const { return 3 * number; }
};

void reductions(const Numbers& numbers)
{
    printf("sum %d, of none %d, odd %d, dot %d\n", thrust::reduce(numbers.begin(), numbers.end()),
        thrust::reduce(numbers.begin(), numbers.begin(), 7),
        int(thrust::count_if(numbers.begin(), numbers.end(), IsOdd())),
        thrust::inner_product(numbers.begin(), numbers.end(), numbers.rbegin(), 0));
    const auto extremes = thrust::minmax_element(numbers.begin(), numbers.end());
    printf("least at %d, greatest at %d and %d, 77 at %d, no -1 before %d\n", int(extremes.first - numbers.begin()),
        int(extremes.second - numbers.begin()),
        int(thrust::max_element(numbers.begin(), numbers.end()) - numbers.begin()),
        int(thrust::find(numbers.begin(), numbers.end(), 77) - numbers.begin()),
        int(thrust::find(numbers.begin(), numbers.end(), -1) - numbers.begin()));
    // Added one by one, the ones would each be lost beside the first value.
    thrust::device_vector<float> floats(1 << 16, 1.0F);
    floats[0] = 1 << 24;
    printf("floats add as a tree: %d\n", thrust::reduce(floats.begin(), floats.end()) > (1 << 24) + 60000.0F);
    thrust::fill(floats.begin(), floats.end(), 1.5F);
    printf("summed as int: %d\n", thrust::reduce(floats.begin(), floats.begin() + 300, 0));
}

void scans(const Numbers& numbers)
{
    Numbers result = numbers;
    thrust::exclusive_scan(result.begin(), result.end(), result.begin(), 5);
    show("exclusive, in place", result);
    thrust::inclusive_scan(
        numbers.begin(), numbers.end(), thrust::make_transform_output_iterator(result.begin(), Triple()));
    show("inclusive, tripled", result);

    Numbers keys(count);
    thrust::tabulate(keys.begin(), keys.end(), [] __device__(int i) { return i < 500 ? i / 7 : i < 896 ? 99 : 100; });
    thrust::inclusive_scan_by_key(keys.begin(), keys.end(), numbers.begin(), result.begin());
    show("scan by key", result);
    const auto ends = thrust::reduce_by_key(
        keys.begin(), keys.end(), numbers.begin(), thrust::make_discard_iterator(), result.begin());
    show("reduce by key", result, ends.second - result.begin());
    thrust::adjacent_difference(result.begin(), ends.second, result.begin());
    show("differences, in place", result, ends.second - result.begin());

    Numbers decades(count);
    thrust::sequence(keys.begin(), keys.end());
    const auto last = thrust::reduce_by_key(keys.begin(), keys.end(), numbers.begin(), decades.begin(), result.begin(),
        [] __host__ __device__(int a, int b) { return a / 10 == b / 10; });
    show("the key that stands for a run", decades, last.first - decades.begin());
}

void selections(const Numbers& numbers)
{
    Numbers result(count);
    show("copy_if", result, thrust::copy_if(numbers.begin(), numbers.end(), result.begin(), IsOdd()) - result.begin());
    result = numbers;
    show("remove_if", result, thrust::remove_if(result.begin(), result.end(), IsOdd()) - result.begin());
    result = numbers;
    printf("odd before %d\n", int(thrust::partition(result.begin(), result.end(), IsOdd()) - result.begin()));
    show("partition", result);
}

void sorting(const Numbers& numbers)
{
    Numbers sorted = numbers;
    Numbers order(count);
    thrust::sequence(order.begin(), order.end());
    thrust::sort_by_key(sorted.begin(), sorted.end(), order.begin());
    show("order", order);
    Numbers result(2 * count);
    thrust::gather(order.begin(), order.end(), numbers.begin(), result.begin());
    printf("gathered in order: %d\n", thrust::equal(sorted.begin(), sorted.end(), result.begin()));

    thrust::sequence(order.begin(), order.end());
    const int* keys = numbers.data().get();
    thrust::stable_sort(order.begin(), order.end(), [=] __device__(int a, int b) { return keys[a] / 9 > keys[b] / 9; });
    show("order by a lambda", order);
    thrust::device_vector<double> wide(thrust::make_transform_iterator(numbers.begin(), thrust::negate<int>()),
        thrust::make_transform_iterator(numbers.end(), thrust::negate<int>()));
    wide[3] = -0.0;
    thrust::sort_by_key(
        wide.begin(), wide.end(), thrust::make_zip_iterator(order.begin(), result.begin(), result.begin() + count));
    show("order by doubles", order);

    const auto first = sorted.begin();
    const auto tripled = thrust::make_transform_iterator(sorted.begin(), Triple());
    show("merge", result, thrust::merge(first, first + 700, tripled, tripled + 333, result.begin()) - result.begin());
    show("union", result,
        thrust::set_union(first, first + 700, tripled, tripled + 333, result.begin()) - result.begin());
    show("difference", result,
        thrust::set_difference(first, first + 700, tripled, tripled + 333, result.begin()) - result.begin());
    thrust::upper_bound(sorted.begin(), sorted.end(), numbers.begin(), numbers.end(), result.begin());
    show("upper bounds", result, count);
    show("unique", sorted, thrust::unique(sorted.begin(), sorted.end()) - sorted.begin());

    const float values[]{2, NAN, -INFINITY, 0, -NAN, INFINITY, -1};
    thrust::device_vector<float> floats(values, values + 7);
    thrust::sort(floats.begin(), floats.end(), thrust::greater<float>());
    for (const float value : thrust::host_vector<float>(floats))
        printf("%g ", value);
    puts("descend");
}

int main()
{
    Numbers numbers(count);
    thrust::tabulate(numbers.begin(), numbers.end(), [] __device__(int i) { return (i * 7919 + 13) % 211; });
    reductions(numbers);
    scans(numbers);
    selections(numbers);
    sorting(numbers);
    finishKernels();
}
