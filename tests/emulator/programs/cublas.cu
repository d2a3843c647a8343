// SPDX-License-Identifier: MIT
// cuBLAS's results. The inputs are small whole numbers, so that no order of summing changes them.
#include <cstdio>
#include <cublasLt.h>
#include <cublasXt.h>
#include <cublas_v2.h>
#include <vector>

cublasHandle_t handle;
constexpr cublasOperation_t N = CUBLAS_OP_N, T = CUBLAS_OP_T, C = CUBLAS_OP_C;
constexpr cublasFillMode_t lower = CUBLAS_FILL_MODE_LOWER, upper = CUBLAS_FILL_MODE_UPPER;
constexpr cublasSideMode_t left = CUBLAS_SIDE_LEFT, right = CUBLAS_SIDE_RIGHT;
constexpr cublasDiagType_t unit = CUBLAS_DIAG_UNIT, nonUnit = CUBLAS_DIAG_NON_UNIT;

// Complex numbers are pairs of these.
template <typename Number>
struct Array {
    Array(int count, unsigned seed)
        : host(count)
    {
        for (Number& value : host)
            value = Number(((seed = seed * 1664525 + 1013904223) >> 20) % 5 - 2.0F);
        cudaMalloc(&device, count * sizeof(Number));
        cublasSetVector(count, sizeof(Number), host.data(), 1, device, 1);
    }
    ~Array() { cudaFree(device); }
    operator Number*() { return device; }
    operator cuComplex*() { return reinterpret_cast<cuComplex*>(device); }
    operator cuDoubleComplex*() { return reinterpret_cast<cuDoubleComplex*>(device); }

    void print(const char* call, int status)
    {
        cublasGetVector(host.size(), sizeof(Number), device, 1, host.data(), 1);
        double sum = 0;
        for (size_t i = 0; i < host.size(); ++i)
            sum += double(float(host[i])) * (i % 13 + 1);
        printf("%d %.9g %g: %.44s\n", status, sum, float(host[0]) + 0.0, call);
    }

    std::vector<Number> host;
    Number* device;
};

#define RUN(In, Out, count, text, ...)      \
    {                                       \
        Array<In> a(count, 1), b(count, 2); \
        Array<Out> c(count, 3);             \
        c.print(text, (__VA_ARGS__));       \
    }
#define TRY(In, Out, count, ...) RUN(In, Out, count, #__VA_ARGS__, __VA_ARGS__)
#define S(...) RUN(float, float, 200, #__VA_ARGS__, __VA_ARGS__)
#define D(...) RUN(double, double, 200, #__VA_ARGS__, __VA_ARGS__)

const float two = 2, three = 3, zero = 0;
const double twoD = 2, threeD = 3;
const cuComplex twoC{2, 1}, threeC{3, -1};
const cuDoubleComplex twoZ{2, 1}, threeZ{3, -1};

void vectors()
{
    S(cublasSaxpy(handle, 50, &two, a, 3, c, -2));
    D(cublasZaxpy(handle, 50, &twoZ, a, 1, c, 2));
    D(cublasDscal(handle, 50, &threeD, c, 2));
    S(cublasSscal(handle, 50, &three, c, -1));
    S(cublasCsscal(handle, 50, &three, c, 1));
    S(cublasScopy(handle, 50, a, 0, c, 3));
    D(cublasDswap(handle, 50, a, -1, c, 1));
    S(cublasSrot(handle, 50, a, 1, c, 2, &two, &three));

    Array<float> a(200, 1), b(200, 2);
    float dot, norm, sum, complexSum;
    int most, least, none = 9;
    cuComplex plain, conjugated;
    cublasSdot(handle, 60, a, 3, b, -2, &dot);
    cublasSnrm2(handle, 200, a, 1, &norm);
    cublasSasum(handle, 100, a, 2, &sum);
    cublasScasum(handle, 100, a, 1, &complexSum);
    cublasIsamax(handle, 100, b, 2, &most);
    cublasIsamin(handle, 100, b, 2, &least);
    cublasIsamax(handle, 0, b, 1, &none);
    cublasCdotu(handle, 100, a, 1, b, 1, &plain);
    cublasCdotc(handle, 100, a, 1, b, 1, &conjugated);
    printf("%g %.4f %g %g %d %d %d (%g %g) (%g %g)\n", dot, norm, sum, complexSum, most, least, none, plain.x, plain.y,
        conjugated.x, conjugated.y);

    cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE);
    S(cublasSdot(handle, 60, a, 1, b, 1, c));
    S(cublasSgemm(handle, N, N, 4, 5, 6, a.device + 1, a, 4, b, 6, b.device + 1, c, 4));
    cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST);
}

void matrices()
{
    S(cublasSgemv(handle, N, 7, 9, &two, a, 8, b, 2, &three, c, -1));
    D(cublasDgemv(handle, T, 7, 9, &twoD, a, 8, b, 1, &threeD, c, 3));
    S(cublasCgemv(handle, C, 7, 9, &twoC, a, 8, b, 1, &threeC, c, 1));
    S(cublasSgemv(handle, N, 7, 0, &two, a, 8, b, 1, &three, c, 1));
    S(cublasSger(handle, 7, 9, &two, a, 2, b, 1, c, 8));
    D(cublasZgerc(handle, 7, 9, &twoZ, a, 2, b, 1, c, 8));
    S(cublasSsymv(handle, upper, 9, &two, a, 10, b, 1, &three, c, 2));
    S(cublasSsyr(handle, lower, 9, &two, a, 2, c, 10));
    S(cublasStrmv(handle, upper, T, nonUnit, 9, a, 10, c, 2));
    D(cublasDtrsv(handle, lower, N, unit, 9, a, 10, c, 2));
    S(cublasSgeam(handle, T, N, 7, 9, &two, a, 10, &three, b, 8, c, 7));
    S(cublasSgeam(handle, T, N, 7, 9, &two, a, 10, &zero, nullptr, 7, c, 7));
    S(cublasCgeam(handle, N, C, 7, 9, &twoC, c, 7, &threeC, b, 9, c, 7));
    S(cublasSdgmm(handle, left, 7, 9, a, 8, b, 2, c, 7));
    D(cublasDdgmm(handle, right, 7, 9, a, 8, b, -1, c, 7));
    S(cublasSsyrk(handle, lower, N, 7, 9, &two, a, 8, &three, c, 7));
    D(cublasZsyrk(handle, upper, T, 7, 9, &twoZ, a, 9, &threeZ, c, 8));
    S(cublasSsymm(handle, left, lower, 7, 9, &two, a, 8, b, 7, &three, c, 7));
    D(cublasDsymm(handle, right, upper, 7, 9, &twoD, a, 9, b, 7, &threeD, c, 7));
    S(cublasStrmm(handle, right, lower, T, nonUnit, 7, 9, &two, a, 9, b, 7, c, 8));
    S(cublasCtrmm(handle, left, upper, C, unit, 7, 9, &twoC, a, 9, c, 7, c, 7));
    for (cublasOperation_t operation : {N, T}) {
        D(cublasDtrsm(handle, left, upper, operation, unit, 7, 9, &twoD, a, 9, c, 8));
        D(cublasDtrsm(handle, right, upper, operation, unit, 7, 9, &twoD, a, 9, c, 8));
    }
    D(cublasZtrsm(handle, right, lower, C, unit, 5, 4, &twoZ, a, 9, c, 8));
}

template <typename Number>
Number** table(Number* first, int stride)
{
    Number *pointers[] = {first + 2 * stride, first, first + stride}, **onDevice;
    cudaMalloc(&onDevice, sizeof pointers);
    cudaMemcpy(onDevice, pointers, sizeof pointers, cudaMemcpyHostToDevice);
    return onDevice;
}

void products()
{
    for (cublasOperation_t first : {N, T})
        for (cublasOperation_t second : {N, C})
            S(cublasSgemm(handle, first, second, 7, 9, 11, &two, a, 12, b, 13, &three, c, 8));
    TRY(float, float, 170000, cublasSgemm(handle, N, T, 401, 397, 300, &two, a, 402, b, 400, &three, c, 403));
    D(cublasDgemm(handle, T, N, 7, 9, 11, &twoD, a, 12, b, 13, &threeD, c, 8));
    S(cublasCgemm(handle, C, T, 7, 9, 5, &twoC, a, 8, b, 9, &threeC, c, 8));
    D(cublasZgemm(handle, N, C, 7, 9, 5, &twoZ, a, 8, b, 9, &threeZ, c, 8));
    S(cublasSgemm(handle, N, N, 7, 9, 0, &two, a, 7, b, 1, &three, c, 7));
    S(cudaMemset(c.device, 0xFF, 63 * 4), cublasSgemm(handle, N, N, 7, 9, 3, &two, a, 7, b, 3, &zero, c, 7));
    S(cublasSgemmStridedBatched(handle, N, T, 5, 6, 7, &two, a, 5, 40, b, 6, 0, &three, c, 5, 33, 4));
    S(cublasSgemvStridedBatched(handle, T, 5, 6, &two, a, 5, 40, b, 1, 7, &three, c, 2, 20, 4));
    S(cublasSgemmBatched(handle, N, N, 5, 6, 7, &two, table(a.device, 40), 5, table(b.device, 50), 7, &three,
        table(c.device, 30), 5, 3));

    const half twoH = 2, threeH = 3;
    const int twoI = 2, threeI = 3;
    const cublasGemmAlgo_t any = CUBLAS_GEMM_DEFAULT;
    TRY(half, half, 200, cublasHgemm(handle, N, T, 7, 9, 11, &twoH, a, 12, b, 13, &threeH, c, 8));
    TRY(half, float, 200,
        cublasSgemmEx(handle, T, N, 7, 9, 11, &two, a.device, CUDA_R_16F, 12, b.device, CUDA_R_16F, 13, &three,
            c.device, CUDA_R_32F, 8));
    TRY(half, half, 200,
        cublasGemmEx(handle, N, N, 7, 9, 11, &twoH, a.device, CUDA_R_16F, 12, b.device, CUDA_R_16F, 13, &threeH,
            c.device, CUDA_R_16F, 8, CUDA_R_16F, any));
    TRY(nv_bfloat16, nv_bfloat16, 200,
        cublasGemmEx(handle, N, N, 7, 9, 11, &two, a.device, CUDA_R_16BF, 12, b.device, CUDA_R_16BF, 13, &three,
            c.device, CUDA_R_16BF, 8, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT_TENSOR_OP));
    TRY(signed char, int, 200,
        cublasGemmEx(handle, T, N, 8, 8, 12, &twoI, a.device, CUDA_R_8I, 12, b.device, CUDA_R_8I, 16, &threeI, c.device,
            CUDA_R_32I, 8, CUBLAS_COMPUTE_32I, any));
    TRY(half, float, 200,
        cublasGemmStridedBatchedEx(handle, N, N, 5, 6, 7, &two, a.device, CUDA_R_16F, 5, 40, b.device, CUDA_R_16F, 7,
            42, &three, c.device, CUDA_R_32F, 5, 30, 4, CUBLAS_COMPUTE_32F, any));
    S(cublasGemmBatchedEx(handle, N, N, 5, 6, 7, &two, (void**)table(a.device, 40), CUDA_R_32F, 5,
        (void**)table(b.device, 48), CUDA_R_32F, 7, &three, (void**)table(c.device, 32), CUDA_R_32F, 5, 3,
        CUBLAS_COMPUTE_32F_FAST_TF32, any));
}

// Tensor cores drop digits from floats.
void roundings()
{
    Array<float> fine(16, 1);
    for (float& value : fine.host)
        value = value / 3 + 1;
    cublasSetVector(16, sizeof(float), fine.host.data(), 1, fine.device, 1);
    cublasSetMathMode(handle, CUBLAS_TF32_TENSOR_OP_MATH);
    S(cublasSgemm(handle, N, N, 4, 4, 4, &two, fine, 4, b, 4, &zero, c, 4));
    cublasSetMathMode(handle, CUBLAS_DEFAULT_MATH);
}

void otherInterfaces()
{
    cublasXtHandle_t xt;
    int device = 0;
    cublasXtCreate(&xt);
    cublasXtDeviceSelect(xt, 1, &device);
    S(cublasXtSgemm(xt, N, T, 7, 9, 11, &two, a.host.data(), 12, b, 13, &three, c, 8));
    cublasXtDestroy(xt);

    cublasLtHandle_t lt;
    cublasLtMatmulDesc_t product;
    cublasLtMatrixLayout_t first, second, result;
    cublasLtMatmulPreference_t preference;
    cublasLtCreate(&lt);
    cublasLtMatmulDescCreate(&product, CUBLAS_COMPUTE_32F, CUDA_R_32F);
    cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_TRANSA, &T, sizeof T);
    cublasLtMatrixLayoutCreate(&first, CUDA_R_32F, 4, 8, 8);
    cublasLtMatrixLayoutCreate(&second, CUDA_R_32F, 4, 12, 12);
    cublasLtMatrixLayoutCreate(&result, CUDA_R_32F, 8, 12, 12);
    cublasLtMatmulPreferenceCreate(&preference);
    cublasLtMatmulHeuristicResult_t best;
    int found = 0;
    cublasLtMatmulAlgoGetHeuristic(lt, product, first, second, result, result, preference, 1, &best, &found);
    printf("%d algorithm\n", found);
    S(cublasLtMatmul(lt, product, &two, a.device, first, b.device, second, &three, a.device, result, c.device, result,
        nullptr, nullptr, 0, nullptr));
    Array<float> bias(8, 4);
    cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_BIAS_POINTER, &bias.device, sizeof bias.device);
    const auto multiply = [&] {
        S(cublasLtMatmul(lt, product, &two, a.device, first, b.device, second, &three, c.device, result, c.device,
            result, nullptr, nullptr, 0, nullptr));
    };
    for (cublasLtEpilogue_t epilogue :
        {CUBLASLT_EPILOGUE_BIAS, CUBLASLT_EPILOGUE_RELU_BIAS, CUBLASLT_EPILOGUE_DEFAULT}) {
        cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_EPILOGUE, &epilogue, sizeof epilogue);
        multiply();
    }
    const void* noBias = nullptr;
    cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_BIAS_POINTER, &noBias, sizeof noBias);
    for (cublasLtEpilogue_t epilogue : {CUBLASLT_EPILOGUE_RELU, CUBLASLT_EPILOGUE_BIAS, CUBLASLT_EPILOGUE_DEFAULT}) {
        cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_EPILOGUE, &epilogue, sizeof epilogue);
        multiply();
    }
    const cublasLtOrder_t byRow = CUBLASLT_ORDER_ROW;
    for (cublasLtMatrixLayout_t layout : {first, second, result})
        cublasLtMatrixLayoutSetAttribute(layout, CUBLASLT_MATRIX_LAYOUT_ORDER, &byRow, sizeof byRow);
    multiply();
    for (cublasLtMatrixLayout_t layout : {first, second, result})
        cublasLtMatrixLayoutDestroy(layout);
    cublasLtMatmulPreferenceDestroy(preference);
    cublasLtMatmulDescDestroy(product);
    cublasLtDestroy(lt);
}

void streams()
{
    cudaStream_t stream, same;
    cudaStreamCreate(&stream);
    cublasSetStream(handle, stream);
    cublasGetStream(handle, &same);
    Array<float> a(200, 1), c(200, 3);
    cublasSetMatrixAsync(5, 6, sizeof(float), a.host.data(), 7, c.device, 9, stream);
    c.print("in a stream", cublasSaxpy(handle, 200, &two, a, 1, c, 1) + (same != stream));
    cublasSetStream(handle, nullptr);
    cudaStreamDestroy(stream);
}

void errors()
{
    for (int status : {0, 1, 3, 7, 8, 11, 13, 14, 15, 16, 2})
        printf("%s: %s\n", cublasGetStatusName(cublasStatus_t(status)), cublasGetStatusString(cublasStatus_t(status)));
    S(cublasSgemm(nullptr, N, N, 7, 9, 11, &two, a, 12, b, 13, &three, c, 8));
    S(cublasSgemm(handle, N, N, 0, 9, 11, &two, a, 12, b, 13, &three, c, 8));
    S(cublasGemmEx(handle, N, N, 4, 4, 4, &two, a.device, CUDA_R_16F, 4, b.device, CUDA_R_32F, 4, &three, c.device,
        CUDA_R_32F, 4, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
    S(cublasSetVector(4, 4, a.host.data(), 0, c.device, 1));
    S(cublasSgemm(handle, N, N, 7, 9, 11, &two, a, 6, b, 13, &three, c, 8));
    S(cublasSgemm(handle, N, T, 7, 9, 11, &two, a, 7, b, 8, &three, c, 8));
    S(cublasSgemm(handle, N, N, 7, -1, 11, &two, a, 7, b, 11, &three, c, 8));
    S(cublasSgemm(handle, N, N, 7, 9, 11, nullptr, a, 7, b, 11, &three, c, 8));
    S(cublasSgemmStridedBatched(handle, N, N, 5, 6, 7, &two, a, 5, 40, b, 7, 0, &three, c, 4, 33, 4));
    S(cublasGemmEx(handle, N, N, 4, 4, 4, &two, a.device, CUDA_R_32F, 4, b.device, CUDA_R_32F, 3, &three, c.device,
        CUDA_R_32F, 4, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
    S(cublasSgemv(handle, N, 7, 9, &two, a, 6, b, 1, &three, c, 1));
    S(cublasSger(handle, 7, 9, &two, a, 2, b, 1, c, 6));
    S(cublasSgeam(handle, T, N, 7, 7, &two, c, 7, &three, b, 7, c, 7));
    D(cublasDtrsm(handle, left, upper, N, unit, 7, 9, &twoD, a, 9, c, 6));
}

int main()
{
    cublasCreate(&handle);
    vectors();
    matrices();
    products();
    roundings();
    otherInterfaces();
    streams();
    errors();
    return cublasDestroy(handle);
}
