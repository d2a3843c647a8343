#include "cases.h"

#include <cublas_v2.h>
#include <curand_kernel.h>

constexpr cublasOperation_t plain = CUBLAS_OP_N;
const float one = 1, zero = 0;
float onHost[16];
__device__ float onDevice[16];

cublasHandle_t handle()
{
    static cublasHandle_t made = nullptr;
    if (made == nullptr)
        cublasCreate(&made);
    return made;
}

template <typename Number = float>
Number* unwritten(int count)
{
    Number* numbers = nullptr;
    cudaMalloc(&numbers, count * sizeof(Number));
    return numbers;
}

void hostVector()
{
    // hostVector finds library-host-pointer “x” of cublasSaxpy
    cublasSaxpy(handle(), 16, &one, onHost, 1, zeros<float>(16), 1);
}

void symbolAsVector()
{
    cublasSscal(handle(), 16, &one, onDevice, 1); // symbolAsVector finds library-host-pointer
}

void hostTable()
{
    float* table[] = {zeros<float>(4)};
    // hostTable finds library-host-pointer “Aarray”
    cublasSgemmBatched(handle(), plain, plain, 2, 2, 2, &one, table, 2, table, 2, &zero, table, 2, 1);
}

void deviceResult()
{
    cublasSasum(handle(), 16, zeros<float>(16), 1, zeros<float>(1)); // deviceResult finds library-device-pointer
}

void wrongLeading()
{
    float *a = zeros<float>(8), *b = zeros<float>(16), *c = zeros<float>(8);
    // wrongLeading finds library-out-of-bounds “A” of cublasSgemm is out of bounds: it covers 56 bytes
    cublasSgemm(handle(), plain, plain, 2, 4, 4, &one, a, 4, b, 4, &zero, c, 2);
}

void productInPlace()
{
    float *a = zeros<float>(4), *b = zeros<float>(4);
    // productInPlace finds library-overlap writes its result “C” over its own input “A”
    cublasSgemm(handle(), plain, plain, 2, 2, 2, &one, a, 2, b, 2, &zero, a, 2);
}

void freedVector()
{
    float* x = zeros<float>(16);
    cudaFree(x); // freedVector also
    cublasSscal(handle(), 16, &one, x, 1); // freedVector finds host-use-after-free
}

void keepsUnwritten()
{
    float *a = zeros<float>(4), *c = unwritten(4);
    // keepsUnwritten finds library-unwritten-input “C”: offset 0
    cublasSgemm(handle(), plain, plain, 2, 2, 2, &one, a, 2, a, 2, &one, c, 2);
}

__global__ void increment(float* values)
{
    values[threadIdx.x] += 1; // gapStaysUnwritten finds unwritten-read offset 8
}

void gapStaysUnwritten()
{
    float *a = zeros<float>(4), *c = unwritten(6);
    cublasSgemm(handle(), plain, plain, 2, 2, 2, &one, a, 2, a, 2, &zero, c, 4);
    increment<<<1, 6>>>(c);
}

// outputsAreWritten passes
void outputsAreWritten()
{
    float *a = unwritten(6), *c = unwritten(4);
    curandGenerator_t generator = nullptr;
    curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT);
    curandGenerateUniform(generator, a, 2);
    curandGenerateNormal(generator, a + 4, 2, 0, 1);
    cublasSgemm(handle(), plain, plain, 2, 2, 2, &one, a, 4, a, 4, &zero, c, 2);
    increment<<<1, 4>>>(c);
    cublasSnrm2(handle(), 4, c, 1, onHost);
}

void readsTooSoon()
{
    float* x = nullptr;
    cudaMallocManaged(&x, 16);
    cublasScopy(handle(), 4, zeros<float>(4), 1, x, 1); // readsTooSoon also
    printf("%g\n", x[0]); // readsTooSoon finds read-before-sync
}

void otherStream()
{
    float* x = zeros<float>(4);
    cudaStream_t first = nullptr, second = nullptr;
    cudaStreamCreate(&first);
    cudaStreamCreate(&second);
    increment<<<1, 4, 0, first>>>(x); // otherStream also
    cublasSetStream(handle(), second);
    cublasSscal(handle(), 4, &one, x, 1); // otherStream finds stream-race
}

void tooManyRandom()
{
    curandGenerator_t generator = nullptr;
    curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT);
    // tooManyRandom finds library-out-of-bounds curandGenerateUniform
    curandGenerateUniform(generator, unwritten(4), 4 * sizeof(float));
}

__global__ void draw(curandState* states, float* out)
{
    out[threadIdx.x] = curand_uniform(states + threadIdx.x); // unseededState finds unwritten-read
}

void unseededState()
{
    draw<<<1, 4>>>(unwritten<curandState>(4), unwritten(4));
}

__global__ void sumHalves(const half* in, half* out)
{
    half sum;
    sum += in[threadIdx.x]; // unsetHalf finds unset-local “sum”
    out[threadIdx.x] = sum;
}

void unsetHalf()
{
    sumHalves<<<1, 4>>>(zeros<half>(4), unwritten<half>(4));
}

void leadingTooSmall()
{
    float* a = zeros<float>(16);
    // leadingTooSmall finds call-failed cublasSgemm failed with CUBLAS_STATUS_INVALID_VALUE
    cublasSgemm(handle(), plain, plain, 4, 2, 2, &one, a, 2, a, 2, &zero, zeros<float>(8), 4);
}

void noHandle()
{
    // noHandle finds call-failed CUBLAS_STATUS_NOT_INITIALIZED
    cublasStatus_t status = cublasSscal_v2(nullptr, 4, &one, zeros<float>(4), 1);
}

void statusIsRead() // statusIsRead passes
{
    const cublasStatus_t status = cublasSscal(nullptr, 4, &one, zeros<float>(4), 1);
    assert(status == CUBLAS_STATUS_NOT_INITIALIZED);
}

void oddCountOfNormals()
{
    curandGenerator_t generator = nullptr;
    curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT);
    // oddCountOfNormals finds call-failed CURAND_STATUS_LENGTH_NOT_MULTIPLE
    curandGenerateNormal(generator, unwritten(5), 5, 0, 1);
}

int main(int, char** argv)
{
    return runCase(argv[1],
        {CASE(hostVector), CASE(symbolAsVector), CASE(hostTable), CASE(deviceResult), CASE(wrongLeading),
            CASE(productInPlace), CASE(freedVector), CASE(keepsUnwritten), CASE(gapStaysUnwritten),
            CASE(outputsAreWritten), CASE(readsTooSoon), CASE(otherStream), CASE(tooManyRandom), CASE(unseededState),
            CASE(unsetHalf), CASE(leadingTooSmall), CASE(noHandle), CASE(statusIsRead), CASE(oddCountOfNormals)});
}
