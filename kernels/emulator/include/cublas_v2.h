// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#define CUBLAS_API_H_
#define CUBLAS_V2_H_

#include "cuComplex.h"
#include "cuda_bf16.h"
#include "cuda_runtime_api.h"
#include "emu/blas_routines.h"
#include "library_types.h"

#include <stdint.h>

#define CUBLASAPI
#define CUBLASWINAPI
#define CUBLAS_VER_MAJOR 13
#define CUBLAS_VER_MINOR 1
#define CUBLAS_VER_PATCH 0
#define CUBLAS_VERSION (CUBLAS_VER_MAJOR * 10000 + CUBLAS_VER_MINOR * 100 + CUBLAS_VER_PATCH)

// clang-format off
#define WARPDESK_EMU_BLAS_STATUSES(entry) \
    entry(CUBLAS_STATUS_SUCCESS, 0, "success") \
    entry(CUBLAS_STATUS_NOT_INITIALIZED, 1, "the library was not initialized") \
    entry(CUBLAS_STATUS_ALLOC_FAILED, 3, "the resource allocation failed") \
    entry(CUBLAS_STATUS_INVALID_VALUE, 7, "an unsupported value or parameter was passed to the function") \
    entry(CUBLAS_STATUS_ARCH_MISMATCH, 8, "the function requires an architectural feature absent from the device") \
    entry(CUBLAS_STATUS_MAPPING_ERROR, 11, "an access to GPU memory space failed") \
    entry(CUBLAS_STATUS_EXECUTION_FAILED, 13, "the function failed to launch on the GPU") \
    entry(CUBLAS_STATUS_INTERNAL_ERROR, 14, "an internal operation failed") \
    entry(CUBLAS_STATUS_NOT_SUPPORTED, 15, "the requested functionality is not supported") \
    entry(CUBLAS_STATUS_LICENSE_ERROR, 16, "the license check failed")
#define WARPDESK_EMU_STATUS(name, value, text) name = value,
enum cublasStatus_t { WARPDESK_EMU_BLAS_STATUSES(WARPDESK_EMU_STATUS) };
#undef WARPDESK_EMU_STATUS

enum cublasFillMode_t { CUBLAS_FILL_MODE_LOWER, CUBLAS_FILL_MODE_UPPER, CUBLAS_FILL_MODE_FULL };
enum cublasDiagType_t { CUBLAS_DIAG_NON_UNIT, CUBLAS_DIAG_UNIT };
enum cublasSideMode_t { CUBLAS_SIDE_LEFT, CUBLAS_SIDE_RIGHT };
enum cublasOperation_t { CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C, CUBLAS_OP_HERMITAN = CUBLAS_OP_C, CUBLAS_OP_CONJG };
enum cublasPointerMode_t { CUBLAS_POINTER_MODE_HOST, CUBLAS_POINTER_MODE_DEVICE };
enum cublasAtomicsMode_t { CUBLAS_ATOMICS_NOT_ALLOWED, CUBLAS_ATOMICS_ALLOWED };
enum cublasMath_t {
    CUBLAS_DEFAULT_MATH, CUBLAS_TENSOR_OP_MATH, CUBLAS_PEDANTIC_MATH, CUBLAS_TF32_TENSOR_OP_MATH,
    CUBLAS_FP32_EMULATED_BF16X9_MATH, CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 16
};
enum cublasComputeType_t {
    CUBLAS_COMPUTE_16F = 64, CUBLAS_COMPUTE_16F_PEDANTIC, CUBLAS_COMPUTE_32F = 68, CUBLAS_COMPUTE_32F_PEDANTIC,
    CUBLAS_COMPUTE_64F, CUBLAS_COMPUTE_64F_PEDANTIC, CUBLAS_COMPUTE_32I, CUBLAS_COMPUTE_32I_PEDANTIC,
    CUBLAS_COMPUTE_32F_FAST_16F, CUBLAS_COMPUTE_32F_FAST_16BF, CUBLAS_COMPUTE_32F_FAST_TF32 = 77,
    CUBLAS_COMPUTE_32F_EMULATED_16BFX9
};
enum cublasGemmAlgo_t {
    CUBLAS_GEMM_DFALT = -1, CUBLAS_GEMM_DEFAULT = -1,
    CUBLAS_GEMM_ALGO0, CUBLAS_GEMM_ALGO1, CUBLAS_GEMM_ALGO2, CUBLAS_GEMM_ALGO3, CUBLAS_GEMM_ALGO4,
    CUBLAS_GEMM_ALGO5, CUBLAS_GEMM_ALGO6, CUBLAS_GEMM_ALGO7, CUBLAS_GEMM_ALGO8, CUBLAS_GEMM_ALGO9,
    CUBLAS_GEMM_ALGO10, CUBLAS_GEMM_ALGO11, CUBLAS_GEMM_ALGO12, CUBLAS_GEMM_ALGO13, CUBLAS_GEMM_ALGO14,
    CUBLAS_GEMM_ALGO15, CUBLAS_GEMM_ALGO16, CUBLAS_GEMM_ALGO17, CUBLAS_GEMM_ALGO18, CUBLAS_GEMM_ALGO19,
    CUBLAS_GEMM_ALGO20, CUBLAS_GEMM_ALGO21, CUBLAS_GEMM_ALGO22, CUBLAS_GEMM_ALGO23,
    CUBLAS_GEMM_DFALT_TENSOR_OP = 99, CUBLAS_GEMM_DEFAULT_TENSOR_OP = 99,
    CUBLAS_GEMM_ALGO0_TENSOR_OP, CUBLAS_GEMM_ALGO1_TENSOR_OP, CUBLAS_GEMM_ALGO2_TENSOR_OP,
    CUBLAS_GEMM_ALGO3_TENSOR_OP, CUBLAS_GEMM_ALGO4_TENSOR_OP, CUBLAS_GEMM_ALGO5_TENSOR_OP,
    CUBLAS_GEMM_ALGO6_TENSOR_OP, CUBLAS_GEMM_ALGO7_TENSOR_OP, CUBLAS_GEMM_ALGO8_TENSOR_OP,
    CUBLAS_GEMM_ALGO9_TENSOR_OP, CUBLAS_GEMM_ALGO10_TENSOR_OP, CUBLAS_GEMM_ALGO11_TENSOR_OP,
    CUBLAS_GEMM_ALGO12_TENSOR_OP, CUBLAS_GEMM_ALGO13_TENSOR_OP, CUBLAS_GEMM_ALGO14_TENSOR_OP,
    CUBLAS_GEMM_ALGO15_TENSOR_OP,
    CUBLAS_GEMM_AUTOTUNE = 999
};
// clang-format on

typedef cudaDataType cublasDataType_t;
typedef struct cublasContext* cublasHandle_t;

extern "C++" {
namespace warpdesk_emu {
cublasStatus_t operator,(cublasStatus_t status, Discarded discarded);
}
}

cublasStatus_t cublasCreate(cublasHandle_t* handle);
cublasStatus_t cublasDestroy(cublasHandle_t handle);
cublasStatus_t cublasGetVersion(cublasHandle_t handle, int* version);
cublasStatus_t cublasGetProperty(libraryPropertyType property, int* value);
const char* cublasGetStatusName(cublasStatus_t status);
const char* cublasGetStatusString(cublasStatus_t status);
cublasStatus_t cublasSetWorkspace(cublasHandle_t handle, void* workspace, size_t bytes);
cublasStatus_t cublasSetStream(cublasHandle_t handle, cudaStream_t stream);
cublasStatus_t cublasGetStream(cublasHandle_t handle, cudaStream_t* stream);
cublasStatus_t cublasSetPointerMode(cublasHandle_t handle, cublasPointerMode_t mode);
cublasStatus_t cublasGetPointerMode(cublasHandle_t handle, cublasPointerMode_t* mode);
cublasStatus_t cublasSetAtomicsMode(cublasHandle_t handle, cublasAtomicsMode_t mode);
cublasStatus_t cublasGetAtomicsMode(cublasHandle_t handle, cublasAtomicsMode_t* mode);
cublasStatus_t cublasSetMathMode(cublasHandle_t handle, cublasMath_t mode);
cublasStatus_t cublasGetMathMode(cublasHandle_t handle, cublasMath_t* mode);

cublasStatus_t cublasSetVector(int n, int elementBytes, const void* x, int incx, void* y, int incy);
cublasStatus_t cublasGetVector(int n, int elementBytes, const void* x, int incx, void* y, int incy);
cublasStatus_t cublasSetVectorAsync(
    int n, int elementBytes, const void* x, int incx, void* y, int incy, cudaStream_t stream);
cublasStatus_t cublasGetVectorAsync(
    int n, int elementBytes, const void* x, int incx, void* y, int incy, cudaStream_t stream);
cublasStatus_t cublasSetMatrix(int rows, int columns, int elementBytes, const void* a, int lda, void* b, int ldb);
cublasStatus_t cublasGetMatrix(int rows, int columns, int elementBytes, const void* a, int lda, void* b, int ldb);
cublasStatus_t cublasSetMatrixAsync(
    int rows, int columns, int elementBytes, const void* a, int lda, void* b, int ldb, cudaStream_t stream);
cublasStatus_t cublasGetMatrixAsync(
    int rows, int columns, int elementBytes, const void* a, int lda, void* b, int ldb, cudaStream_t stream);

#define WARPDESK_EMU_DECLARE(name, implementation, Element, parameters, arguments) \
    cublasStatus_t name(cublasHandle_t handle, WARPDESK_EMU_UNWRAP parameters);
WARPDESK_EMU_BLAS(WARPDESK_EMU_DECLARE)

// The real library's symbols have this suffix, and a few programs spell it out.
#define WARPDESK_EMU_SUFFIXED(name, ...) static constexpr auto& name##_v2 = name;
WARPDESK_EMU_BLAS(WARPDESK_EMU_SUFFIXED)
WARPDESK_EMU_SUFFIXED(cublasCreate)
WARPDESK_EMU_SUFFIXED(cublasDestroy)
WARPDESK_EMU_SUFFIXED(cublasSetStream)
WARPDESK_EMU_SUFFIXED(cublasSetPointerMode)
#undef WARPDESK_EMU_SUFFIXED

// Before CUDA 11, a data type said how to compute.
WARPDESK_EMU_BLAS_MIXED(WARPDESK_EMU_DECLARE, cudaDataType)
#undef WARPDESK_EMU_DECLARE
