// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// cuBLAS's routines, as entry(name, implementation, element, (parameters after the handle), (their names)).
// In a family, P is the precision's letter, T the element and R its real type.

// clang-format off
#define WARPDESK_EMU_BLAS_PRECISIONS(family, entry) \
    family(entry, S, float) family(entry, D, double) family(entry, C, cuComplex) family(entry, Z, cuDoubleComplex)

#define WARPDESK_EMU_BLAS_ELEMENTWISE(entry, P, T) \
    entry(cublas##P##axpy, axpy, T, (int n, const T* alpha, const T* x, int incx, T* y, int incy), \
        (n, alpha, x, incx, y, incy)) \
    entry(cublas##P##scal, scal, T, (int n, const T* alpha, T* x, int incx), (n, alpha, x, incx)) \
    entry(cublas##P##copy, copy, T, (int n, const T* x, int incx, T* y, int incy), (n, x, incx, y, incy)) \
    entry(cublas##P##swap, swap, T, (int n, T* x, int incx, T* y, int incy), (n, x, incx, y, incy))
#define WARPDESK_EMU_BLAS_REDUCTIONS(entry, p, Pr, T, R) \
    entry(cublas##Pr##nrm2, nrm2, T, (int n, const T* x, int incx, R* result), (n, x, incx, result)) \
    entry(cublas##Pr##asum, asum, T, (int n, const T* x, int incx, R* result), (n, x, incx, result)) \
    entry(cublasI##p##amax, extreme, T, (int n, const T* x, int incx, int* result), (n, x, incx, result, true)) \
    entry(cublasI##p##amin, extreme, T, (int n, const T* x, int incx, int* result), (n, x, incx, result, false))
#define WARPDESK_EMU_BLAS_DOT(entry, name, T, conjugates) \
    entry(name, dot, T, (int n, const T* x, int incx, const T* y, int incy, T* result), \
        (n, x, incx, y, incy, result, conjugates))
#define WARPDESK_EMU_BLAS_REAL(entry, P, T) \
    WARPDESK_EMU_BLAS_DOT(entry, cublas##P##dot, T, false) \
    entry(cublas##P##rot, rot, T, (int n, T* x, int incx, T* y, int incy, const T* c, const T* s), \
        (n, x, incx, y, incy, c, s))
#define WARPDESK_EMU_BLAS_COMPLEX(entry, P, r, T, R) \
    WARPDESK_EMU_BLAS_DOT(entry, cublas##P##dotu, T, false) WARPDESK_EMU_BLAS_DOT(entry, cublas##P##dotc, T, true) \
    entry(cublas##P##r##scal, scal, T, (int n, const R* alpha, T* x, int incx), (n, alpha, x, incx))
#define WARPDESK_EMU_BLAS_VECTORS(entry) \
    WARPDESK_EMU_BLAS_PRECISIONS(WARPDESK_EMU_BLAS_ELEMENTWISE, entry) \
    WARPDESK_EMU_BLAS_REDUCTIONS(entry, s, S, float, float) WARPDESK_EMU_BLAS_REDUCTIONS(entry, d, D, double, double) \
    WARPDESK_EMU_BLAS_REDUCTIONS(entry, c, Sc, cuComplex, float) \
    WARPDESK_EMU_BLAS_REDUCTIONS(entry, z, Dz, cuDoubleComplex, double) \
    WARPDESK_EMU_BLAS_REAL(entry, S, float) WARPDESK_EMU_BLAS_REAL(entry, D, double) \
    WARPDESK_EMU_BLAS_COMPLEX(entry, C, s, cuComplex, float) \
        WARPDESK_EMU_BLAS_COMPLEX(entry, Z, d, cuDoubleComplex, double)

#define WARPDESK_EMU_BLAS_SHAPED(entry, P, T) \
    entry(cublas##P##geam, geam, T, (cublasOperation_t transa, cublasOperation_t transb, int m, int n, const T* alpha, \
        const T* A, int lda, const T* beta, const T* B, int ldb, T* C, int ldc), \
        (transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc)) \
    entry(cublas##P##dgmm, dgmm, T, (cublasSideMode_t side, int m, int n, const T* A, int lda, const T* x, int incx, \
        T* C, int ldc), (side, m, n, A, lda, x, incx, C, ldc)) \
    entry(cublas##P##symv, symv, T, (cublasFillMode_t uplo, int n, const T* alpha, const T* A, int lda, const T* x, \
        int incx, const T* beta, T* y, int incy), (uplo, n, alpha, A, lda, x, incx, beta, y, incy)) \
    entry(cublas##P##symm, symm, T, (cublasSideMode_t side, cublasFillMode_t uplo, int m, int n, const T* alpha, \
        const T* A, int lda, const T* B, int ldb, const T* beta, T* C, int ldc), \
        (side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc)) \
    entry(cublas##P##syr, syr, T, (cublasFillMode_t uplo, int n, const T* alpha, const T* x, int incx, T* A, int lda), \
        (uplo, n, alpha, x, incx, A, lda)) \
    entry(cublas##P##syrk, syrk, T, (cublasFillMode_t uplo, cublasOperation_t trans, int n, int k, const T* alpha, \
        const T* A, int lda, const T* beta, T* C, int ldc), (uplo, trans, n, k, alpha, A, lda, beta, C, ldc)) \
    entry(cublas##P##trmv, triangularVector, T, (cublasFillMode_t uplo, cublasOperation_t trans, \
        cublasDiagType_t diag, \
        int n, const T* A, int lda, T* x, int incx), ({uplo, trans, diag, false}, n, A, lda, x, incx)) \
    entry(cublas##P##trsv, triangularVector, T, (cublasFillMode_t uplo, cublasOperation_t trans, \
        cublasDiagType_t diag, \
        int n, const T* A, int lda, T* x, int incx), ({uplo, trans, diag, true}, n, A, lda, x, incx)) \
    entry(cublas##P##trmm, triangularMatrix, T, (cublasSideMode_t side, cublasFillMode_t uplo, \
        cublasOperation_t trans, \
        cublasDiagType_t diag, int m, int n, const T* alpha, const T* A, int lda, const T* B, int ldb, T* C, int ldc), \
        (side, {uplo, trans, diag, false}, m, n, alpha, A, lda, B, ldb, C, ldc)) \
    entry(cublas##P##trsm, triangularMatrix, T, (cublasSideMode_t side, cublasFillMode_t uplo, \
        cublasOperation_t trans, \
        cublasDiagType_t diag, int m, int n, const T* alpha, const T* A, int lda, T* B, int ldb), \
        (side, {uplo, trans, diag, true}, m, n, alpha, A, lda, B, ldb, B, ldb))
#define WARPDESK_EMU_BLAS_MATRICES(entry) WARPDESK_EMU_BLAS_PRECISIONS(WARPDESK_EMU_BLAS_SHAPED, entry)

// In these, {pointer, leading dimension, stride, type} is a Stored of libraries/cublas_products.cpp.
#define WARPDESK_EMU_BLAS_SIZES cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k
#define WARPDESK_EMU_BLAS_GEMM(entry, P, T) \
    entry(cublas##P##gemm, gemm, T, (WARPDESK_EMU_BLAS_SIZES, const T* alpha, const T* A, int lda, const T* B, \
        int ldb, \
        const T* beta, T* C, int ldc), ({transa, transb, m, n, k}, alpha, {A, lda}, {B, ldb}, beta, {C, ldc})) \
    entry(cublas##P##gemmStridedBatched, gemm, T, (WARPDESK_EMU_BLAS_SIZES, const T* alpha, const T* A, int lda, \
        long long strideA, const T* B, int ldb, long long strideB, const T* beta, T* C, int ldc, long long strideC, \
        int count), ({transa, transb, m, n, k, count}, alpha, {A, lda, strideA}, {B, ldb, strideB}, beta, {C, ldc, \
        strideC})) \
    entry(cublas##P##gemmBatched, gemm, T, (WARPDESK_EMU_BLAS_SIZES, const T* alpha, const T* const A[], int lda, \
        const T* const B[], int ldb, const T* beta, T* const C[], int ldc, int count), \
        ({transa, transb, m, n, k, count, true}, alpha, {A, lda}, {B, ldb}, beta, {C, ldc}))
#define WARPDESK_EMU_BLAS_GEMV(entry, P, T) \
    entry(cublas##P##gemv, gemv, T, (cublasOperation_t trans, int m, int n, const T* alpha, const T* A, int lda, \
        const T* x, int incx, const T* beta, T* y, int incy), \
        (trans, m, n, alpha, {A, lda}, {x, incx}, beta, {y, incy}, 1)) \
    entry(cublas##P##gemvStridedBatched, gemv, T, (cublasOperation_t trans, int m, int n, const T* alpha, const T* A, \
        int lda, long long strideA, const T* x, int incx, long long stridex, const T* beta, T* y, int incy, \
        long long stridey, int count), (trans, m, n, alpha, {A, lda, strideA}, {x, incx, stridex}, beta, {y, incy, \
        stridey}, count))
#define WARPDESK_EMU_BLAS_GER(entry, name, T, conjugates) \
    entry(name, ger, T, (int m, int n, const T* alpha, const T* x, int incx, const T* y, int incy, T* A, int lda), \
        (m, n, alpha, x, incx, y, incy, A, lda, conjugates))
#define WARPDESK_EMU_BLAS_MIXED(entry, Compute) \
    entry(cublasGemmEx, mixedGemm, Compute, (WARPDESK_EMU_BLAS_SIZES, const void* alpha, const void* A, \
        cudaDataType typeA, int lda, const void* B, cudaDataType typeB, int ldb, const void* beta, void* C, \
        cudaDataType typeC, int ldc, Compute compute, cublasGemmAlgo_t), \
        ({transa, transb, m, n, k}, alpha, {A, lda, 0, typeA}, {B, ldb, 0, typeB}, beta, {C, ldc, 0, typeC}, compute)) \
    entry(cublasGemmStridedBatchedEx, mixedGemm, Compute, (WARPDESK_EMU_BLAS_SIZES, const void* alpha, const void* A, \
        cudaDataType typeA, int lda, long long strideA, const void* B, cudaDataType typeB, int ldb, long long strideB, \
        const void* beta, void* C, cudaDataType typeC, int ldc, long long strideC, int count, Compute compute, \
        cublasGemmAlgo_t), ({transa, transb, m, n, k, count}, alpha, {A, lda, strideA, typeA}, {B, ldb, strideB, \
        typeB}, \
        beta, {C, ldc, strideC, typeC}, compute)) \
    entry(cublasGemmBatchedEx, mixedGemm, Compute, (WARPDESK_EMU_BLAS_SIZES, const void* alpha, const void* const A[], \
        cudaDataType typeA, int lda, const void* const B[], cudaDataType typeB, int ldb, const void* beta, \
        void* const C[], cudaDataType typeC, int ldc, int count, Compute compute, cublasGemmAlgo_t), \
        ({transa, transb, m, n, k, count, true}, alpha, {A, lda, 0, typeA}, {B, ldb, 0, typeB}, beta, {C, ldc, 0, \
        typeC}, compute))
#define WARPDESK_EMU_BLAS_PRODUCTS(entry) \
    WARPDESK_EMU_BLAS_PRECISIONS(WARPDESK_EMU_BLAS_GEMM, entry) WARPDESK_EMU_BLAS_GEMM(entry, H, __half) \
    WARPDESK_EMU_BLAS_PRECISIONS(WARPDESK_EMU_BLAS_GEMV, entry) \
    WARPDESK_EMU_BLAS_GER(entry, cublasSger, float, false) WARPDESK_EMU_BLAS_GER(entry, cublasDger, double, false) \
    WARPDESK_EMU_BLAS_GER(entry, cublasCgeru, cuComplex, false) \
        WARPDESK_EMU_BLAS_GER(entry, cublasCgerc, cuComplex, true) \
    WARPDESK_EMU_BLAS_GER(entry, cublasZgeru, cuDoubleComplex, false) \
    WARPDESK_EMU_BLAS_GER(entry, cublasZgerc, cuDoubleComplex, true) \
    WARPDESK_EMU_BLAS_MIXED(entry, cublasComputeType_t) \
    entry(cublasSgemmEx, mixedGemm, cudaDataType, (WARPDESK_EMU_BLAS_SIZES, const float* alpha, const void* A, \
        cudaDataType typeA, int lda, const void* B, cudaDataType typeB, int ldb, const float* beta, void* C, \
        cudaDataType typeC, int ldc), \
        ({transa, transb, m, n, k}, alpha, {A, lda, 0, typeA}, {B, ldb, 0, typeB}, beta, {C, ldc, 0, typeC}, \
        CUDA_R_32F))

#define WARPDESK_EMU_BLAS(entry) \
    WARPDESK_EMU_BLAS_VECTORS(entry) WARPDESK_EMU_BLAS_MATRICES(entry) WARPDESK_EMU_BLAS_PRODUCTS(entry)
// clang-format on

#define WARPDESK_EMU_UNWRAP(...) __VA_ARGS__
