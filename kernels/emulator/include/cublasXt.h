// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "cublas_v2.h"

// Products whose matrices may be in host memory. Each returns when it is done.
typedef struct cublasXtContext* cublasXtHandle_t;

cublasStatus_t cublasXtCreate(cublasXtHandle_t* handle);
cublasStatus_t cublasXtDestroy(cublasXtHandle_t handle);
cublasStatus_t cublasXtDeviceSelect(cublasXtHandle_t handle, int count, int devices[]);
cublasStatus_t cublasXtSetBlockDim(cublasXtHandle_t handle, int side);

#define WARPDESK_EMU_XT_GEMM(P, T)                                                                                   \
    cublasStatus_t cublasXt##P##gemm(cublasXtHandle_t handle, cublasOperation_t transa, cublasOperation_t transb,    \
        size_t m, size_t n, size_t k, const T* alpha, const T* A, size_t lda, const T* B, size_t ldb, const T* beta, \
        T* C, size_t ldc)
WARPDESK_EMU_XT_GEMM(S, float);
WARPDESK_EMU_XT_GEMM(D, double);
