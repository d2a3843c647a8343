// SPDX-License-Identifier: MIT
#include "libraries/cublas_batch.h"

#include "runtime/device_limits.h"

namespace warpdesk_emu::blas {
namespace {

void addProducts(std::vector<Product>& list, Operands& operands, const Product& first, const ProductBatch& batch)
{
    if (first.d.rows == 0 || first.d.columns == 0)
        return;
    const auto& [names, count, strides, isByTable, allowsHostMemory] = batch;
    if (first.alpha != 0.0) {
        operands.read(names[0], first.a, {count, strides[0]});
        operands.read(names[1], first.b, {count, strides[1]});
    }
    if (first.beta != 0.0)
        operands.read(names[2], first.c, {count, strides[2]});
    if (first.bias)
        operands.read("bias", *first.bias);
    operands.write(names[3], first.d, {count, strides[3]});
    if (first.alpha != 0.0 && first.a.columns > 1) {
        operands.requireApart(names[3], first.d, names[0], first.a);
        operands.requireApart(names[3], first.d, names[1], first.b);
    }
    for (Index i = 0; i < count; ++i) {
        Product& member = list.emplace_back(first);
        member.a = first.a.movedBy(i * strides[0]);
        member.b = first.b.movedBy(i * strides[1]);
        member.c = first.c.movedBy(i * strides[2]);
        member.d = first.d.movedBy(i * strides[3]);
    }
}

void addFromTables(std::vector<Product>& list, Operands& operands, const Product& tables, const ProductBatch& batch)
{
    const auto table = [&](const char* name, const Matrix& matrix) {
        operands.read(name, {matrix.first, CUDA_R_64U, batch.count});
        return pointerTo<const Address>(matrix.first);
    };
    const Address *a = table("Aarray", tables.a), *b = table("Barray", tables.b), *c = table("Carray", tables.c);
    for (Index i = 0; i < batch.count; ++i) {
        Product member = tables;
        member.a.first = a[i];
        member.b.first = b[i];
        member.c.first = member.d.first = c[i];
        addProducts(list, operands, member, {{"Aarray[i]", "Barray[i]", "Carray[i]", "Carray[i]"}});
    }
}

} // namespace

std::optional<cudaDataType> sumTypeOf(cublasComputeType_t compute, cudaDataType factors, cudaDataType result)
{
    const auto is = [&](cudaDataType from, cudaDataType to) { return factors == from && result == to; };
    const auto sumIf = [](bool isOffered, cudaDataType type) { return isOffered ? std::optional(type) : std::nullopt; };
    if (factors == CUDA_C_8I || factors >= CUDA_R_8F_E4M3)
        refuse("cuBLAS's products of FP8 or of complex integers");
    switch (compute) {
    case CUBLAS_COMPUTE_16F:
    case CUBLAS_COMPUTE_16F_PEDANTIC:
        return sumIf(is(CUDA_R_16F, CUDA_R_16F), CUDA_R_16F);
    case CUBLAS_COMPUTE_32I:
    case CUBLAS_COMPUTE_32I_PEDANTIC:
        return sumIf(is(CUDA_R_8I, CUDA_R_32I), CUDA_R_32I);
    case CUBLAS_COMPUTE_64F:
    case CUBLAS_COMPUTE_64F_PEDANTIC:
        return sumIf(is(CUDA_R_64F, CUDA_R_64F) || is(CUDA_C_64F, CUDA_C_64F), result);
    default:
        if (factors == CUDA_R_16F || factors == CUDA_R_16BF)
            return sumIf(result == factors || result == CUDA_R_32F, CUDA_R_32F);
        return sumIf(is(CUDA_R_32F, CUDA_R_32F) || is(CUDA_C_32F, CUDA_C_32F) || is(CUDA_R_8I, CUDA_R_32F), result);
    }
}

// An H100 takes every leave to round floats as leave to use TF32.
bool usesTf32(cublasComputeType_t compute, cublasMath_t mode)
{
    const int choice = mode & ~CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION;
    const bool isAllowed = compute == CUBLAS_COMPUTE_32F
        ? choice == CUBLAS_TF32_TENSOR_OP_MATH || choice == CUBLAS_TENSOR_OP_MATH
        : compute >= CUBLAS_COMPUTE_32F_FAST_16F && compute <= CUBLAS_COMPUTE_32F_FAST_TF32;
    return isAllowed && card().architecture >= 80;
}

cublasStatus_t runProducts(Call& call, const Product& first, const ProductBatch& batch, const Scalar& alpha,
    const Scalar& beta, cudaDataType sumType)
{
    return call.run([=](Operands& operands) {
        if (batch.allowsHostMemory)
            operands.allowHostMemory();
        Product scaled = first;
        scaled.alpha = alpha.get(operands);
        scaled.beta = beta.get(operands);
        std::vector<Product> products;
        (batch.isByTable ? addFromTables : addProducts)(products, operands, scaled, batch);
        multiply(products, sumType);
        const double each = static_cast<double>(first.d.rows * first.d.columns) * static_cast<double>(first.a.columns);
        if (!batch.allowsHostMemory)
            operands.countMultiplyAdds(each * static_cast<double>(products.size()), first.a.type, first.roundsToTf32);
    });
}

} // namespace warpdesk_emu::blas
