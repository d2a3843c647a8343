#include "cases.h"

__global__ void copy(const int* from, int* to)
{
    // twoStreams finds stream-race
    // kernelBeforeItsCopy finds stream-race
    // usedBeforeAllocated finds stream-race
    to[threadIdx.x] = from[threadIdx.x];
}

int* managed()
{
    int* values = nullptr;
    cudaMallocManaged(&values, 64);
    memset(values, 0, 64);
    return values;
}

int* pinned()
{
    int* values = nullptr;
    cudaMallocHost(&values, 64);
    memset(values, 0, 64);
    return values;
}

cudaStream_t newStream()
{
    cudaStream_t stream = nullptr;
    cudaStreamCreate(&stream);
    return stream;
}

void managedResult()
{
    int* result = managed();
    copy<<<1, 8>>>(zeros(8), result); // managedResult also
    printf("%d\n", result[3]); // managedResult finds read-before-sync
}

__managed__ int answer;

__global__ void setAnswer()
{
    answer = 42;
}

void managedVariable()
{
    setAnswer<<<1, 1>>>(); // managedVariable also
    printf("%d\n", answer); // managedVariable finds read-before-sync
}

void asynchronousCopy()
{
    int* result = pinned();
    cudaMemcpyAsync(result, zeros(8), 32, cudaMemcpyDeviceToHost, newStream()); // asynchronousCopy also
    printf("%d\n", result[3]); // asynchronousCopy finds read-before-sync
}

void wrongStream()
{
    int* result = managed();
    copy<<<1, 8, 0, newStream()>>>(managed(), result); // wrongStream also
    cudaStreamSynchronize(newStream());
    printf("%d\n", result[3]); // wrongStream finds read-before-sync
}

void inputOverwritten()
{
    int* input = managed();
    copy<<<1, 8>>>(input, zeros(8)); // inputOverwritten also
    input[3] = 1; // inputOverwritten finds write-before-sync
}

void bufferReused()
{
    int* buffer = pinned();
    cudaMemcpyAsync(zeros(8), buffer, 32, cudaMemcpyHostToDevice); // bufferReused also
    buffer[3] = 1; // bufferReused finds write-before-sync
}

void waitedByEvent() // waitedByEvent passes
{
    int* result = pinned();
    cudaStream_t stream = newStream();
    cudaEvent_t done = nullptr;
    cudaEventCreate(&done);
    cudaMemcpyAsync(result, zeros(8), 32, cudaMemcpyDeviceToHost, stream);
    cudaEventRecord(done, stream);
    cudaEventSynchronize(done);
    assert(result[3] == 0);
}

void waitedByCopy() // waitedByCopy passes
{
    int* result = managed();
    copy<<<1, 8>>>(zeros(8), result);
    int other = 0;
    cudaMemcpy(&other, zeros(1), sizeof other, cudaMemcpyDeviceToHost);
    assert(result[3] == 0);
}

void untouchedPart() // untouchedPart passes
{
    int* input = managed();
    int* result = managed();
    copy<<<1, 8>>>(input, result);
    result[8] = input[3];
}

void comparedTooSoon()
{
    int* result = managed();
    const int expected[8] = {};
    copy<<<1, 8>>>(zeros(8), result); // comparedTooSoon also
    printf("%d\n", memcmp(result, expected, sizeof expected)); // comparedTooSoon finds read-before-sync
}

void timedTooSoon()
{
    cudaEvent_t start = nullptr, stop = nullptr;
    cudaEventCreate(&start);
    cudaEventCreate(&stop);
    cudaEventRecord(start);
    copy<<<1, 8>>>(zeros(8), zeros(8));
    cudaEventRecord(stop);
    float milliseconds = 0;
    cudaEventElapsedTime(&milliseconds, start, stop); // timedTooSoon finds time-before-sync
}

void twoStreams()
{
    int* middle = zeros(8);
    int* result = zeros(8);
    copy<<<1, 8, 0, newStream()>>>(ones(8), middle); // twoStreams also
    copy<<<1, 8, 0, newStream()>>>(middle, result);
}

void kernelBeforeItsCopy()
{
    int* input = zeros(8);
    int* result = zeros(8);
    cudaMemcpyAsync(input, pinned(), 32, cudaMemcpyHostToDevice, newStream()); // kernelBeforeItsCopy also
    copy<<<1, 8, 0, newStream()>>>(input, result);
}

void copyBeforeItsKernel()
{
    int* result = zeros(8);
    cudaStream_t stream = nullptr;
    cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    copy<<<1, 8, 0, stream>>>(ones(8), result); // copyBeforeItsKernel also
    cudaMemcpy(pinned(), result, 32, cudaMemcpyDeviceToHost); // copyBeforeItsKernel finds stream-race
}

void twoCopies()
{
    int* buffer = zeros(8);
    cudaMemsetAsync(buffer, 1, 32, newStream()); // twoCopies also
    cudaMemcpyAsync(pinned(), buffer + 7, 4, cudaMemcpyDeviceToHost, newStream()); // twoCopies finds stream-race
}

void streamsInOrder() // streamsInOrder passes
{
    int* values = ones(24);
    cudaStream_t first = newStream();
    cudaStream_t second = newStream();
    cudaEvent_t done = nullptr;
    cudaEventCreate(&done);
    copy<<<1, 8, 0, first>>>(values, values + 8);
    cudaEventRecord(done, first);
    cudaStreamWaitEvent(second, done);
    copy<<<1, 8, 0, second>>>(values + 8, values + 16);
    copy<<<1, 8>>>(values + 16, values);
    copy<<<1, 8, 0, first>>>(values, values + 8);
    cudaStreamSynchronize(first);
    copy<<<1, 8, 0, second>>>(values + 8, values);
}

void chunksOfOneArray() // chunksOfOneArray passes
{
    int* onHost = pinned();
    int* input = zeros(16);
    int* result = zeros(16);
    int* rows = zeros(16);
    for (int first = 0; first < 16; first += 4) {
        cudaStream_t stream = newStream();
        cudaMemcpyAsync(input + first, onHost + first, 16, cudaMemcpyHostToDevice, stream);
        copy<<<1, 4, 0, stream>>>(input + first, result + first);
        cudaMemcpyAsync(onHost + first, result + first, 16, cudaMemcpyDeviceToHost, stream);
        cudaMemset2DAsync(rows + first / 4, 16, 1, 4, 4, stream);
    }
}

void usedBeforeAllocated()
{
    int* input = zeros(8);
    int* result = nullptr;
    cudaMallocAsync(&result, 32, newStream()); // usedBeforeAllocated also
    copy<<<1, 8, 0, newStream()>>>(input, result);
}

void freedWhileRead()
{
    int* input = zeros(8);
    copy<<<1, 8, 0, newStream()>>>(input, zeros(8)); // freedWhileRead also
    cudaFreeAsync(input, newStream()); // freedWhileRead finds stream-race
}

void freedBeforeAllocated()
{
    int* values = nullptr;
    cudaMallocAsync(&values, 32, newStream()); // freedBeforeAllocated also
    cudaFreeAsync(values, newStream()); // freedBeforeAllocated finds stream-race
}

void allocatedInOrder() // allocatedInOrder passes
{
    int* input = zeros(8);
    cudaStream_t first = newStream();
    cudaStream_t second = newStream();
    cudaEvent_t done = nullptr;
    cudaEventCreate(&done);
    int *values = nullptr, *others = nullptr;
    cudaMallocAsync(&others, 32, 0);
    cudaMallocAsync(&values, 32, first);
    cudaEventRecord(done, first);
    cudaStreamWaitEvent(second, done);
    copy<<<1, 8, 0, second>>>(input, values);
    copy<<<1, 8, 0, first>>>(input, others);
    cudaEventRecord(done, second);
    cudaStreamWaitEvent(first, done);
    cudaFreeAsync(values, first);
    cudaFreeAsync(others, 0);
}

int main(int, char** argv)
{
    return runCase(argv[1],
        {CASE(managedResult), CASE(managedVariable), CASE(asynchronousCopy), CASE(wrongStream), CASE(inputOverwritten),
            CASE(bufferReused), CASE(waitedByEvent), CASE(waitedByCopy), CASE(untouchedPart), CASE(comparedTooSoon),
            CASE(timedTooSoon), CASE(twoStreams), CASE(kernelBeforeItsCopy), CASE(copyBeforeItsKernel), CASE(twoCopies),
            CASE(streamsInOrder), CASE(chunksOfOneArray), CASE(usedBeforeAllocated), CASE(freedWhileRead),
            CASE(freedBeforeAllocated), CASE(allocatedInOrder)});
}
