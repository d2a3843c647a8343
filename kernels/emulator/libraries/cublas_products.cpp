// SPDX-License-Identifier: MIT
// cuBLAS's general products, in every precision and kind of batch.
#include "cublasXt.h"
#include "libraries/cublas_batch.h"

// NOLINTNEXTLINE(readability-identifier-naming): CUDA's name
struct cublasXtContext {
    bool hasDevice = false;
};

namespace warpdesk_emu::blas {
namespace {

struct Stored {
    const void* pointer;
    Index leading; // or a vector's increment
    Index stride = 0;
    cudaDataType type = CUDA_R_32F;
};

struct Sizes {
    cublasOperation_t transa, transb;
    Index m, n, k;
    Index count = 1;
    bool isByTable = false;
    bool allowsHostMemory = false;
};

cublasStatus_t runGemm(Call& call, Sizes sizes, const void* alpha, Stored a, Stored b, const void* beta, Stored c,
    cublasComputeType_t compute)
{
    const auto [transa, transb, m, n, k, count, isByTable, allowsHostMemory] = sizes;
    // In a complaint, cuBLAS counts the types and strides of some functions as parameters.
    const int types = call.isNamed("cublasGemm") ? 1 : 0, strides = call.isNamed("cublasGemmStrided") ? 1 : 0;
    call.require({{1, isValid(transa)}, {2, isValid(transb)}, {3, m >= 0}, {4, n >= 0}, {5, k >= 0},
        {8 + types, fits(a.leading, m, k, transa)}, {10 + 2 * types + strides, fits(b.leading, k, n, transb)},
        {13 + 3 * types + 2 * strides, fits(c.leading, m)}, {14 + 3 * types + 3 * strides, count >= 0}});
    const std::optional<cudaDataType> offered = sumTypeOf(compute, a.type, c.type);
    call.require(offered && a.type == b.type, CUBLAS_STATUS_NOT_SUPPORTED);
    const cudaDataType sumType = offered.value_or(CUDA_R_32F);
    if (sumType == CUDA_R_32I)
        call.require(a.leading % 4 == 0 && b.leading % 4 == 0, CUBLAS_STATUS_NOT_SUPPORTED);
    const Matrix result = matrixAt(c.pointer, c.type, m, n, c.leading);
    Product shape{matrixAt(a.pointer, a.type, m, k, a.leading, transa),
        matrixAt(b.pointer, b.type, k, n, b.leading, transb), result, result};
    shape.roundsToTf32 = usesTf32(compute, call.context().mathMode);
    const ProductBatch batch{
        {"A", "B", "C", "C"}, count, {a.stride, b.stride, c.stride, c.stride}, isByTable, allowsHostMemory};
    return runProducts(
        call, shape, batch, call.scalar("alpha", alpha, sumType), call.scalar("beta", beta, sumType), sumType);
}

cublasComputeType_t computeTypeOf(cublasComputeType_t compute)
{
    return compute;
}

cublasComputeType_t computeTypeOf(cudaDataType type)
{
    if (type == CUDA_R_64F || type == CUDA_C_64F)
        return CUBLAS_COMPUTE_64F;
    if (type == CUDA_R_32I)
        return CUBLAS_COMPUTE_32I;
    return type == CUDA_R_16F ? CUBLAS_COMPUTE_16F : CUBLAS_COMPUTE_32F;
}

template <typename T>
cublasStatus_t gemm(Call& call, Sizes sizes, const void* alpha, Stored a, Stored b, const void* beta, Stored c)
{
    a.type = b.type = c.type = typeOf<T>;
    return runGemm(call, sizes, alpha, a, b, beta, c, computeTypeOf(typeOf<T>));
}

template <typename Compute>
cublasStatus_t mixedGemm(
    Call& call, Sizes sizes, const void* alpha, Stored a, Stored b, const void* beta, Stored c, Compute compute)
{
    return runGemm(call, sizes, alpha, a, b, beta, c, computeTypeOf(compute));
}

template <typename T>
cublasStatus_t gemv(Call& call, cublasOperation_t trans, int m, int n, const void* alpha, Stored a, Stored x,
    const void* beta, Stored y, int count)
{
    call.require(isValid(trans) && m >= 0 && n >= 0 && fits(a.leading, m) && count >= 0);
    if (m == 0 || n == 0) // unlike gemm, it does not scale the result then
        return call.status();
    const Matrix matrix = operatedOn(matrixAt(a.pointer, typeOf<T>, m, n, a.leading), trans);
    const Matrix result = vectorAt(y.pointer, typeOf<T>, matrix.rows, y.leading);
    return runProducts(call, {matrix, vectorAt(x.pointer, typeOf<T>, matrix.columns, x.leading), result, result},
        {{"A", "x", "y", "y"}, count, {a.stride, x.stride, y.stride, y.stride}}, call.scalar("alpha", alpha, typeOf<T>),
        call.scalar("beta", beta, typeOf<T>), typeOf<T>);
}

template <typename T>
cublasStatus_t ger(Call& call, int m, int n, const void* alpha, const void* x, int incx, const void* y, int incy,
    void* a, int lda, bool conjugates)
{
    call.require({{1, m >= 0}, {2, n >= 0}, {5, incx != 0}, {7, incy != 0}, {9, fits(lda, m)}});
    const Matrix row = operatedOn(vectorAt(y, typeOf<T>, n, incy), conjugates ? CUBLAS_OP_C : CUBLAS_OP_T);
    const Matrix result = matrixAt(a, typeOf<T>, m, n, lda);
    return runProducts(call, {vectorAt(x, typeOf<T>, m, incx), row, result, result}, {{"x", "y", "A", "A"}},
        call.scalar("alpha", alpha, typeOf<T>), {1}, typeOf<T>);
}

} // namespace
} // namespace warpdesk_emu::blas

WARPDESK_EMU_BLAS_PRODUCTS(WARPDESK_EMU_DEFINE_ROUTINE)
WARPDESK_EMU_BLAS_MIXED(WARPDESK_EMU_DEFINE_ROUTINE, cudaDataType)

using namespace warpdesk_emu;

cublasStatus_t cublasXtCreate(cublasXtHandle_t* handle)
{
    const DeviceLock lock;
    if (handle == nullptr)
        return CUBLAS_STATUS_NOT_INITIALIZED;
    *handle = handles<cublasXtContext>().add({});
    return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasXtDestroy(cublasXtHandle_t handle)
{
    const DeviceLock lock;
    return handles<cublasXtContext>().destroy(handle) ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_NOT_INITIALIZED;
}

// NOLINTNEXTLINE(readability-non-const-parameter): CUDA's signature
cublasStatus_t cublasXtDeviceSelect(cublasXtHandle_t handle, int count, int* devices)
{
    const DeviceLock lock;
    if (!exists(handle))
        return CUBLAS_STATUS_NOT_INITIALIZED;
    handle->hasDevice = count == 1 && devices != nullptr && *devices == 0;
    return handle->hasDevice ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_INVALID_VALUE;
}

cublasStatus_t cublasXtSetBlockDim(cublasXtHandle_t handle, int side)
{
    const DeviceLock lock;
    if (!exists(handle))
        return CUBLAS_STATUS_NOT_INITIALIZED;
    return side > 0 ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_INVALID_VALUE;
}

#define WARPDESK_EMU_DEFINE_XT(P, T)                                                                                \
    WARPDESK_EMU_XT_GEMM(P, T)                                                                                      \
    {                                                                                                               \
        blas::Call call(__func__, cublasContext{});                                                                 \
        call.require(exists(handle) && handle->hasDevice, CUBLAS_STATUS_NOT_INITIALIZED);                           \
        blas::gemm<T>(call, {transa, transb, Index(m), Index(n), Index(k), 1, false, true}, alpha, {A, Index(lda)}, \
            {B, Index(ldb)}, beta, {C, Index(ldc)});                                                                \
        return call.wait();                                                                                         \
    }
WARPDESK_EMU_DEFINE_XT(S, float)
WARPDESK_EMU_DEFINE_XT(D, double)
