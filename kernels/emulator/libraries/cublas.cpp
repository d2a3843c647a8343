// SPDX-License-Identifier: MIT
// cuBLAS's handles, settings and copies.
#include "libraries/cublas_call.h"
#include "runtime/failures.h"

#include <array>

using namespace warpdesk_emu;
using blas::Call;

namespace {

template <typename Value>
cublasStatus_t set(cublasHandle_t handle, Value cublasContext::*setting, Value value, bool isValid = true)
{
    Call call("", handle);
    call.require(isValid);
    if (call.status() == CUBLAS_STATUS_SUCCESS)
        handle->*setting = value;
    return call.status();
}

template <typename Value>
cublasStatus_t get(cublasHandle_t handle, Value cublasContext::*setting, Value* value)
{
    Call call("", handle);
    call.require(call.status() == CUBLAS_STATUS_SUCCESS && give(value, handle->*setting) == cudaSuccess);
    return call.status();
}

// A vector is a matrix of one row.
cublasStatus_t transfer(int rows, int columns, int elementBytes, const void* from, int fromLeading, void* to,
    int toLeading, cudaMemcpyKind kind, std::optional<cudaStream_t> stream = std::nullopt)
{
    if (rows < 0 || columns < 0 || elementBytes <= 0 || fromLeading <= 0 || toLeading <= 0)
        return CUBLAS_STATUS_INVALID_VALUE;
    const auto bytes = [&](std::size_t elements) { return elements * elementBytes; };
    const bool isDense = columns <= 1 || (fromLeading == rows && toLeading == rows);
    const std::size_t width = isDense ? bytes(rows) * columns : bytes(rows);
    const std::size_t toPitch = isDense ? width : bytes(toLeading);
    const std::size_t fromPitch = isDense ? width : bytes(fromLeading);
    const std::size_t height = isDense ? 1 : columns;
    const cudaError_t error = stream ? cudaMemcpy2DAsync(to, toPitch, from, fromPitch, width, height, kind, *stream)
                                     : cudaMemcpy2D(to, toPitch, from, fromPitch, width, height, kind);
    return error == cudaSuccess ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_MAPPING_ERROR;
}

} // namespace

cublasStatus_t warpdesk_emu::operator,(cublasStatus_t status, Discarded discarded)
{
    const bool isFromCopy = status == CUBLAS_STATUS_MAPPING_ERROR; // which has returned the runtime's own error
    if (status != CUBLAS_STATUS_SUCCESS && !(isFromCopy && noteErrorLost()))
        noteStatusLost(discarded.call, cublasGetStatusName(status));
    return status;
}

cublasStatus_t cublasCreate(cublasHandle_t* handle)
{
    const DeviceLock lock;
    if (handle == nullptr || fault() != cudaSuccess)
        return CUBLAS_STATUS_NOT_INITIALIZED;
    *handle = handles<cublasContext>().add({});
    return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasDestroy(cublasHandle_t handle)
{
    const DeviceLock lock;
    if (!handles<cublasContext>().destroy(handle))
        return CUBLAS_STATUS_NOT_INITIALIZED;
    waitForDevice(); // the real one frees device memory, which waits
    return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasGetVersion(cublasHandle_t, int* version)
{
    return give(version, CUBLAS_VERSION) == cudaSuccess ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_INVALID_VALUE;
}

cublasStatus_t cublasGetProperty(libraryPropertyType property, int* value)
{
    constexpr std::array parts{CUBLAS_VER_MAJOR, CUBLAS_VER_MINOR, CUBLAS_VER_PATCH};
    return property < parts.size() && give(value, parts.at(property)) == cudaSuccess ? CUBLAS_STATUS_SUCCESS
                                                                                     : CUBLAS_STATUS_INVALID_VALUE;
}

const char* cublasGetStatusName(cublasStatus_t status)
{
#define WARPDESK_EMU_NAME(name, value, text) \
    if (status == (name))                    \
        return #name;
    WARPDESK_EMU_BLAS_STATUSES(WARPDESK_EMU_NAME)
    return "unrecognized status";
}

const char* cublasGetStatusString(cublasStatus_t status)
{
#define WARPDESK_EMU_TEXT(name, value, text) \
    if (status == (name))                    \
        return text;
    WARPDESK_EMU_BLAS_STATUSES(WARPDESK_EMU_TEXT)
    return "unrecognized status";
}

// No routine here needs one.
cublasStatus_t cublasSetWorkspace(cublasHandle_t handle, void*, size_t)
{
    return Call("", handle).status();
}

cublasStatus_t cublasSetStream(cublasHandle_t handle, cudaStream_t stream)
{
    return set(handle, &cublasContext::stream, stream);
}

cublasStatus_t cublasGetStream(cublasHandle_t handle, cudaStream_t* stream)
{
    return get(handle, &cublasContext::stream, stream);
}

cublasStatus_t cublasSetPointerMode(cublasHandle_t handle, cublasPointerMode_t mode)
{
    return set(handle, &cublasContext::pointerMode, mode, mode <= CUBLAS_POINTER_MODE_DEVICE);
}

cublasStatus_t cublasGetPointerMode(cublasHandle_t handle, cublasPointerMode_t* mode)
{
    return get(handle, &cublasContext::pointerMode, mode);
}

cublasStatus_t cublasSetAtomicsMode(cublasHandle_t handle, cublasAtomicsMode_t mode)
{
    return set(handle, &cublasContext::atomicsMode, mode, mode <= CUBLAS_ATOMICS_ALLOWED);
}

cublasStatus_t cublasGetAtomicsMode(cublasHandle_t handle, cublasAtomicsMode_t* mode)
{
    return get(handle, &cublasContext::atomicsMode, mode);
}

cublasStatus_t cublasSetMathMode(cublasHandle_t handle, cublasMath_t mode)
{
    return set(handle, &cublasContext::mathMode, mode);
}

cublasStatus_t cublasGetMathMode(cublasHandle_t handle, cublasMath_t* mode)
{
    return get(handle, &cublasContext::mathMode, mode);
}

cublasStatus_t cublasSetVector(int n, int elementBytes, const void* x, int incx, void* y, int incy)
{
    return transfer(1, n, elementBytes, x, incx, y, incy, cudaMemcpyHostToDevice);
}

cublasStatus_t cublasGetVector(int n, int elementBytes, const void* x, int incx, void* y, int incy)
{
    return transfer(1, n, elementBytes, x, incx, y, incy, cudaMemcpyDeviceToHost);
}

cublasStatus_t cublasSetVectorAsync(
    int n, int elementBytes, const void* x, int incx, void* y, int incy, cudaStream_t stream)
{
    return transfer(1, n, elementBytes, x, incx, y, incy, cudaMemcpyHostToDevice, stream);
}

cublasStatus_t cublasGetVectorAsync(
    int n, int elementBytes, const void* x, int incx, void* y, int incy, cudaStream_t stream)
{
    return transfer(1, n, elementBytes, x, incx, y, incy, cudaMemcpyDeviceToHost, stream);
}

cublasStatus_t cublasSetMatrix(int rows, int columns, int elementBytes, const void* a, int lda, void* b, int ldb)
{
    return transfer(rows, columns, elementBytes, a, lda, b, ldb, cudaMemcpyHostToDevice);
}

cublasStatus_t cublasGetMatrix(int rows, int columns, int elementBytes, const void* a, int lda, void* b, int ldb)
{
    return transfer(rows, columns, elementBytes, a, lda, b, ldb, cudaMemcpyDeviceToHost);
}

cublasStatus_t cublasSetMatrixAsync(
    int rows, int columns, int elementBytes, const void* a, int lda, void* b, int ldb, cudaStream_t stream)
{
    return transfer(rows, columns, elementBytes, a, lda, b, ldb, cudaMemcpyHostToDevice, stream);
}

cublasStatus_t cublasGetMatrixAsync(
    int rows, int columns, int elementBytes, const void* a, int lda, void* b, int ldb, cudaStream_t stream)
{
    return transfer(rows, columns, elementBytes, a, lda, b, ldb, cudaMemcpyDeviceToHost, stream);
}
