#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/pipeline>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/host_vector.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/universal_vector.h>

#include "cases.h"

void hostReadsDeviceVector()
{
    thrust::device_vector<int> numbers(10); // hostReadsDeviceVector also
    const int* raw = thrust::raw_pointer_cast(numbers.data());
    printf("%d\n", raw[3]); // hostReadsDeviceVector finds device-pointer-on-host
}

void hostAlgorithmOnDeviceMemory()
{
    int* numbers = zeros(10);
    printf("%d\n", thrust::reduce(numbers, numbers + 10)); // hostAlgorithmOnDeviceMemory finds device-pointer-on-host
}

void outputTooShort()
{
    thrust::device_vector<int> in(100, 1);
    thrust::device_vector<int> out(99); // outputTooShort also
    const thrust::negate<int> negate;
    thrust::transform(in.begin(), in.end(), out.begin(), negate); // outputTooShort finds global-out-of-bounds 396
}

void longRangeTooLong()
{
    thrust::device_vector<int> numbers(1000001); // longRangeTooLong also
    thrust::reduce(numbers.begin(), numbers.end() + 1); // longRangeTooLong finds global-out-of-bounds offset 4000004
}

void copyTooLong()
{
    thrust::host_vector<int> in(100, 1);
    thrust::device_vector<int> out(99); // copyTooLong also
    thrust::copy(in.begin(), in.end(), out.begin()); // copyTooLong finds copy-too-long
}

void hostRangeOnDevice()
{
    thrust::host_vector<int> numbers(100, 1);
    thrust::sort(thrust::device, numbers.begin(), numbers.end()); // hostRangeOnDevice finds host-pointer-in-kernel
}

struct AddTo {
    __device__ void operator()(int number) const { *sum += number; } // functorRaces finds global-race

    int* sum;
};

void functorRaces()
{
    thrust::for_each_n(thrust::device, thrust::counting_iterator<int>(1), 100, AddTo{zeros(1)});
}

void readsBeforeWaiting()
{
    thrust::universal_vector<int> numbers(10);
    thrust::sequence(thrust::cuda::par_nosync, numbers.begin(), numbers.end()); // readsBeforeWaiting also
    printf("%d\n", numbers[3]); // readsBeforeWaiting finds read-before-sync
}

__global__ void doNothing() { }

void launchErrorIsLost()
{
    thrust::device_vector<int> numbers(10);
    doNothing<<<1, 2000>>>(); // launchErrorIsLost finds launch-failed
    const thrust::host_vector<int> results = numbers;
}

__global__ void storeThroughLibrary(int* number)
{
    if (threadIdx.x == 0)
        thrust::fill_n(thrust::seq, number, 1, 5); // libraryCallsRace also
    if (threadIdx.x == 40)
        thrust::fill_n(thrust::seq, number, 1, 6); // libraryCallsRace finds global-race
}

void libraryCallsRace()
{
    storeThroughLibrary<<<1, 64>>>(zeros(1));
}

__global__ void handOver(int* data, int* flag, cuda::memory_order order)
{
    cuda::atomic_ref<int, cuda::thread_scope_device> ready(*flag);
    if (threadIdx.x == 0) {
        while (ready.load(cuda::memory_order_acquire) == 0) { }
        data[1] = data[0]; // relaxedFlag finds global-race
    } else if (threadIdx.x == 40) {
        data[0] = 7 * threadIdx.x; // relaxedFlag also
        ready.store(1, order);
    }
}

void relaxedFlag()
{
    handOver<<<1, 64>>>(zeros(2), zeros(1), cuda::memory_order_relaxed);
}

void releasedFlag() // releasedFlag passes
{
    handOver<<<1, 64>>>(zeros(2), zeros(1), cuda::memory_order_release);
}

__global__ void readEarly(const int* in, int* out)
{
    __shared__ int tile[32];
    auto pipeline = cuda::make_pipeline();
    cuda::memcpy_async(&tile[threadIdx.x], in + threadIdx.x, sizeof(int), pipeline); // pipelineNotAwaited also
    pipeline.producer_commit();
    out[threadIdx.x] = tile[threadIdx.x]; // pipelineNotAwaited finds copy-not-awaited
}

void pipelineNotAwaited()
{
    readEarly<<<1, 32>>>(ones(32), zeros(32));
}

__global__ void meet(int expected)
{
    __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
    if (threadIdx.x == 0)
        init(&barrier, expected);
    __syncthreads();
    barrier.arrive_and_wait(); // barrierCountsTooMany finds endless-wait the same count
}

void barrierCountsTooMany()
{
    meet<<<1, 32>>>(64);
}

void secondInputTooShort()
{
    thrust::device_vector<int> in(100, 1), other(50, 1);
    // secondInputTooShort finds global-out-of-bounds as long as the range
    thrust::transform(in.begin(), in.end(), other.begin(), in.begin(), thrust::plus<int>());
}

int main(int, char** arguments)
{
    return runCase(arguments[1],
        {CASE(hostReadsDeviceVector), CASE(hostAlgorithmOnDeviceMemory), CASE(outputTooShort), CASE(longRangeTooLong),
            CASE(copyTooLong), CASE(hostRangeOnDevice), CASE(functorRaces), CASE(readsBeforeWaiting),
            CASE(launchErrorIsLost), CASE(libraryCallsRace), CASE(relaxedFlag), CASE(releasedFlag),
            CASE(pipelineNotAwaited), CASE(barrierCountsTooMany), CASE(secondInputTooShort)});
}
