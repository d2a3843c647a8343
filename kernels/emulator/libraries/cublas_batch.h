// SPDX-License-Identifier: MIT
#pragma once

#include "libraries/cublas_call.h"

#include <array>

// What cuBLAS's general products and cublasLt's have in common.
namespace warpdesk_emu::blas {

// The type of the sums and of alpha and beta, if cuBLAS has such a product.
[[nodiscard]] std::optional<cudaDataType> sumTypeOf(
    cublasComputeType_t compute, cudaDataType factors, cudaDataType result);

[[nodiscard]] bool usesTf32(cublasComputeType_t compute, cublasMath_t mode);

// Each array is for a Product's a, b, c and d.
struct ProductBatch {
    std::array<const char*, 4> names;
    Index count = 1;
    std::array<Index, 4> strides{};
    bool isByTable = false; // each matrix's address is that of a table of addresses
    bool allowsHostMemory = false;
};

cublasStatus_t runProducts(Call& call, const Product& first, const ProductBatch& batch, const Scalar& alpha,
    const Scalar& beta, cudaDataType sumType);

} // namespace warpdesk_emu::blas
