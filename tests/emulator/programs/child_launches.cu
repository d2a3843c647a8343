// Launches from within a kernel, and the runtime calls that device code may make.
#include <cstdio>

__device__ int record[64];
__device__ int recorded;
__device__ int visits;

__global__ void note(int value)
{
    record[atomicAdd(&recorded, 1)] = value;
}

__global__ void noteWithTail(int value)
{
    note<<<1, 1, 0, cudaStreamTailLaunch>>>(value + 2);
    note<<<1, 1>>>(value + 1);
}

__global__ void printRecord()
{
    printf("order:");
    for (int i = 0; i < recorded; ++i)
        printf(" %d", record[i]);
    printf("\n");
    recorded = 0;
}

__global__ void tailsComeLast()
{
    printf("the parent prints first\n");
    note<<<1, 1, 0, cudaStreamTailLaunch>>>(90);
    noteWithTail<<<1, 1>>>(10);
    noteWithTail<<<1, 1>>>(20);
    noteWithTail<<<1, 1, 0, cudaStreamTailLaunch>>>(90);
    printRecord<<<1, 1, 0, cudaStreamTailLaunch>>>();
}

__global__ void tree(int depth)
{
    atomicAdd(&visits, 1);
    if (depth > 0 && threadIdx.x == 1)
        tree<<<2, 2, 0, cudaStreamFireAndForget>>>(depth - 1);
}

__global__ void countDown(int left)
{
    ++visits;
    if (left > 1)
        countDown<<<1, 1, 0, cudaStreamTailLaunch>>>(left - 1);
}

template <typename Number, int threads>
__global__ void sum(Number* numbers, int count)
{
    extern __shared__ unsigned char bytes[];
    Number* partial = reinterpret_cast<Number*>(bytes);
    const int i = blockIdx.x * threads + threadIdx.x;
    partial[threadIdx.x] = i < count ? numbers[i] : 0;
    for (int half = threads / 2; half > 0; half /= 2) {
        __syncthreads();
        if (threadIdx.x < half)
            partial[threadIdx.x] += partial[threadIdx.x + half];
    }
    if (threadIdx.x == 0)
        numbers[count + blockIdx.x] = partial[0];
    if (i == 0 && gridDim.x > 1)
        sum<Number, threads>
            <<<(gridDim.x + threads - 1) / threads, threads, threads * sizeof(Number), cudaStreamTailLaunch>>>(
                numbers + count, gridDim.x);
}

struct Row {
    char mark;
    int* cells;
};

static __global__ void addIndex(Row row, int amount)
{
    row.cells[blockIdx.x * blockDim.x + threadIdx.x] += amount + row.mark;
}

// The shuffle makes each thread wait between its <<<...>>> and its launch.
__global__ void launchEach(int* cells)
{
    const int row = blockIdx.x * blockDim.x + threadIdx.x;
    for (int i = 0; i < 8; ++i)
        cells[row * 8 + i] = 0;
    addIndex<<<2, threadIdx.x % 4 + 1>>>({1, cells + row * 8}, __shfl_xor_sync(0xFF, row, 1));
}

__global__ void triple(int* numbers)
{
    numbers[threadIdx.x] = 3 * numbers[threadIdx.x] + threadIdx.x;
}

__global__ void printAndFree(int* numbers)
{
    printf("heap: %d %d %d %d\n", numbers[0], numbers[3], numbers[4], numbers[7]);
    printf("cudaFree: %s\n", cudaGetErrorName(cudaFree(numbers)));
}

__global__ void useStreams()
{
    int* numbers;
    cudaStream_t first, second;
    cudaEvent_t event;
    int failures = cudaMalloc(&numbers, 8 * sizeof(int)) != cudaSuccess;
    failures += cudaStreamCreateWithFlags(&first, cudaStreamNonBlocking) != cudaSuccess;
    failures += cudaStreamCreateWithFlags(&second, cudaStreamNonBlocking) != cudaSuccess;
    failures += cudaEventCreateWithFlags(&event, cudaEventDisableTiming) != cudaSuccess;
    failures += cudaMemsetAsync(numbers, 0, 4 * sizeof(int), first) != cudaSuccess;
    triple<<<1, 4, 0, first>>>(numbers);
    failures += cudaEventRecord(event, first) != cudaSuccess;
    failures += cudaStreamWaitEvent(second, event, 0) != cudaSuccess;
    failures += cudaMemcpyAsync(numbers + 4, numbers, 4 * sizeof(int), cudaMemcpyDeviceToDevice, second) != cudaSuccess;
    triple<<<1, 8, 0, second>>>(numbers);
    failures += cudaEventDestroy(event) != cudaSuccess;
    failures += cudaStreamDestroy(first) != cudaSuccess;
    failures += cudaStreamDestroy(second) != cudaSuccess;
    printf("failed calls: %d\n", failures);
    printAndFree<<<1, 1, 0, cudaStreamTailLaunch>>>(numbers);
}

__global__ void nothing() { }

__global__ void failInOneThread(cudaError_t* errors)
{
    nothing<<<threadIdx.x == 1 ? 0 : 1, threadIdx.x == 2 ? 2000 : 1, threadIdx.x == 3 ? 100000 : 0>>>();
    __syncthreads();
    errors[threadIdx.x * 3] = cudaPeekAtLastError();
    errors[threadIdx.x * 3 + 1] = cudaGetLastError();
    errors[threadIdx.x * 3 + 2] = cudaGetLastError();
}

__global__ void ask()
{
    int device, lanes;
    size_t pending;
    cudaGetDevice(&device);
    cudaDeviceGetAttribute(&lanes, cudaDevAttrWarpSize, device);
    cudaDeviceGetLimit(&pending, cudaLimitDevRuntimePendingLaunchCount);
    printf("device %d, %d lanes, %d pending launches\n", device, lanes, static_cast<int>(pending));
    cudaStream_t stream;
    cudaEvent_t event;
    printf("a blocking stream: %s\n", cudaGetErrorName(cudaStreamCreateWithFlags(&stream, cudaStreamDefault)));
    printf("a timed event: %s\n", cudaGetErrorName(cudaEventCreateWithFlags(&event, cudaEventDefault)));
    printf(
        "a copy to the host: %s\n", cudaGetErrorName(cudaMemcpyAsync(record, record + 1, 4, cudaMemcpyDeviceToHost)));
    printf("last: %s\n", cudaGetErrorName(cudaGetLastError()));
    printf("%s\n", cudaGetErrorString(cudaErrorInvalidValue));
}

void finish(const char* what)
{
    const cudaError_t status = cudaDeviceSynchronize();
    int count = 0;
    const int zero = 0;
    cudaMemcpyFromSymbol(&count, visits, sizeof count);
    cudaMemcpyToSymbol(visits, &zero, sizeof zero);
    printf("%s: %s, %s, %d visits\n", what, cudaGetErrorName(status), cudaGetErrorName(cudaGetLastError()), count);
}

int main()
{
    cudaDeviceSetLimit(cudaLimitDevRuntimePendingLaunchCount, 4096);
    tailsComeLast<<<1, 1>>>();
    finish("tails");
    tree<<<2, 2>>>(5);
    finish("tree");
    countDown<<<1, 1>>>(100);
    finish("count down");

    double* numbers;
    cudaMallocManaged(&numbers, 6000 * sizeof(double));
    for (int i = 0; i < 5000; ++i)
        numbers[i] = i;
    sum<double, 64><<<79, 64, 64 * sizeof(double)>>>(numbers, 5000);
    finish("sum");
    printf("%.0f\n", numbers[5000 + 79 + 2]);

    int* cells;
    cudaMallocManaged(&cells, 24 * 8 * sizeof(int));
    launchEach<<<3, 8>>>(cells);
    finish("rows");
    for (int row = 0; row < 24; ++row) {
        int total = 0;
        for (int i = 0; i < 8; ++i)
            total += cells[row * 8 + i];
        printf("%d%c", total, row == 23 ? '\n' : ' ');
    }

    useStreams<<<1, 1>>>();
    finish("streams");

    cudaError_t* errors;
    cudaMallocManaged(&errors, 12 * sizeof(cudaError_t));
    failInOneThread<<<1, 4>>>(errors);
    finish("errors");
    for (int i = 0; i < 12; ++i)
        printf("%s%c", cudaGetErrorName(errors[i]), i % 3 == 2 ? '\n' : ' ');
    ask<<<1, 1>>>();
    finish("questions");
}
