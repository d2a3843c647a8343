// SPDX-License-Identifier: MIT
#pragma once

#include "cublas_v2.h"
#include "libraries/product.h"
#include "runtime/api_call.h"
#include "runtime/handles.h"

// NOLINTNEXTLINE(readability-identifier-naming): CUDA's name
struct cublasContext {
    cudaStream_t stream = nullptr;
    cublasPointerMode_t pointerMode = CUBLAS_POINTER_MODE_HOST;
    cublasAtomicsMode_t atomicsMode = CUBLAS_ATOMICS_NOT_ALLOWED;
    cublasMath_t mathMode = CUBLAS_DEFAULT_MATH;
};

// What every cuBLAS routine has in common.
namespace warpdesk_emu::blas {

template <typename Element>
using Native = std::conditional_t<std::is_same_v<Element, cuComplex>, std::complex<float>,
    std::conditional_t<std::is_same_v<Element, cuDoubleComplex>, std::complex<double>, Element>>;

template <typename Element>
inline constexpr cudaDataType typeOf = CUDA_R_32F;
template <>
inline constexpr cudaDataType typeOf<double> = CUDA_R_64F;
template <>
inline constexpr cudaDataType typeOf<__half> = CUDA_R_16F;
template <>
inline constexpr cudaDataType typeOf<int> = CUDA_R_32I;
template <>
inline constexpr cudaDataType typeOf<std::complex<float>> = CUDA_C_32F;
template <>
inline constexpr cudaDataType typeOf<std::complex<double>> = CUDA_C_64F;

// With a negative increment, the pointer is to the last element.
[[nodiscard]] Matrix vectorAt(const void* pointer, cudaDataType type, Index count, Index increment);
// The sizes are those after the operation.
[[nodiscard]] Matrix matrixAt(const void* pointer, cudaDataType type, Index rows, Index columns, Index leading,
    cublasOperation_t operation = CUBLAS_OP_N);
[[nodiscard]] Matrix operatedOn(const Matrix& matrix, cublasOperation_t operation);

[[nodiscard]] inline bool isValid(cublasOperation_t operation)
{
    return static_cast<unsigned>(operation) <= CUBLAS_OP_C;
}

// Whether a leading dimension suits a matrix that has these sizes after the operation.
[[nodiscard]] inline bool fits(Index leading, Index rows, Index columns = 0, cublasOperation_t operation = CUBLAS_OP_N)
{
    return leading >= std::max<Index>(1, operation == CUBLAS_OP_N ? rows : columns);
}

// A number such as alpha. The host's is taken at the call, and the device's when the work runs.
struct Scalar {
    [[nodiscard]] Number get(Operands& operands) const;

    Number value;
    const char* name = nullptr;
    std::optional<Matrix> onDevice = {};
};

// Numbered as in the Fortran BLAS, which has no handle.
struct Requirement {
    int parameter;
    bool holds;
};

// Once a check has failed, the rest of the call does nothing but return that status.
class Call {
public:
    Call(const char* function, cublasHandle_t handle);
    Call(const char* function, const cublasContext& context);

    [[nodiscard]] const cublasContext& context() const { return m_context; }
    [[nodiscard]] cublasStatus_t status() const { return m_status; }
    [[nodiscard]] bool isNamed(std::string_view prefix) const
    {
        return std::string_view(m_function).rfind(prefix, 0) == 0;
    }
    void require(bool condition, cublasStatus_t otherwise = CUBLAS_STATUS_INVALID_VALUE);
    // Prints the first that fails, as cuBLAS does.
    void require(std::initializer_list<Requirement> requirements);
    [[nodiscard]] Scalar scalar(const char* name, const void* pointer, cudaDataType type);

    cublasStatus_t run(std::function<void(Operands&)> work);
    cublasStatus_t wait();
    // For work that gives one number. If that is for the host, the call waits.
    cublasStatus_t runFor(void* result, cudaDataType type, const std::function<void(Operands&)>& work);

private:
    DeviceLock m_lock;
    const char* m_function;
    cublasContext m_context;
    cublasStatus_t m_status = CUBLAS_STATUS_SUCCESS;
};

} // namespace warpdesk_emu::blas

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and lists
#define WARPDESK_EMU_DEFINE_ROUTINE(name, implementation, Element, parameters, arguments) \
    cublasStatus_t name(cublasHandle_t handle, WARPDESK_EMU_UNWRAP parameters)            \
    {                                                                                     \
        using namespace warpdesk_emu::blas;                                               \
        Call call(#name, handle);                                                         \
        return implementation<Native<Element>>(call, WARPDESK_EMU_UNWRAP arguments);      \
    }
// NOLINTEND(bugprone-macro-parentheses)
