// SPDX-License-Identifier: MIT
#include "libraries/cublas_call.h"

#include <cctype>
#include <cstdio>

namespace warpdesk_emu::blas {
namespace {

// As cuBLAS spells it in a complaint.
std::string routineOf(const char* function)
{
    std::string name = function + std::strlen("cublas");
    if (name.find("Ex") != std::string::npos)
        return name.front() == 'S' ? "SGEMM_EX " : "GEMM_EX ";
    if (name.find("Batched") == std::string::npos)
        for (char& letter : name)
            letter = static_cast<char>(std::toupper(letter));
    name.resize(std::max<std::size_t>(name.size(), 6), ' ');
    return name;
}

} // namespace

Matrix vectorAt(const void* pointer, cudaDataType type, Index count, Index increment)
{
    const Matrix vector{addressOf(pointer), type, count, 1, increment};
    return increment < 0 ? vector.movedBy((1 - count) * increment) : vector;
}

Matrix operatedOn(const Matrix& matrix, cublasOperation_t operation)
{
    Matrix result = operation == CUBLAS_OP_N ? matrix : matrix.transposed();
    result.isConjugated = operation == CUBLAS_OP_C;
    return result;
}

Matrix matrixAt(
    const void* pointer, cudaDataType type, Index rows, Index columns, Index leading, cublasOperation_t operation)
{
    if (operation != CUBLAS_OP_N)
        std::swap(rows, columns);
    return operatedOn({addressOf(pointer), type, rows, columns, 1, leading}, operation);
}

Number Scalar::get(Operands& operands) const
{
    if (!onDevice)
        return value;
    operands.read(name, *onDevice);
    return numberAt(onDevice->first, onDevice->type);
}

Call::Call(const char* function, cublasHandle_t handle)
    : m_lock(function)
    , m_function(function)
{
    require(exists(handle), CUBLAS_STATUS_NOT_INITIALIZED);
    if (m_status == CUBLAS_STATUS_SUCCESS)
        m_context = *handle;
}

Call::Call(const char* function, const cublasContext& context)
    : m_lock(function)
    , m_function(function)
    , m_context(context)
{
}

void Call::require(bool condition, cublasStatus_t otherwise)
{
    if (m_status == CUBLAS_STATUS_SUCCESS && !condition)
        m_status = otherwise;
}

void Call::require(std::initializer_list<Requirement> requirements)
{
    for (const auto& [parameter, holds] : requirements) {
        if (holds || m_status != CUBLAS_STATUS_SUCCESS)
            continue;
        std::printf(
            " ** On entry to %s parameter number %d had an illegal value\n", routineOf(m_function).c_str(), parameter);
        m_status = CUBLAS_STATUS_INVALID_VALUE;
    }
}

Scalar Call::scalar(const char* name, const void* pointer, cudaDataType type)
{
    require(pointer != nullptr);
    if (m_status != CUBLAS_STATUS_SUCCESS || m_context.pointerMode == CUBLAS_POINTER_MODE_DEVICE)
        return {0, name, Matrix{addressOf(pointer), type}};
    requireHostMemory(m_function, name, pointer);
    return {numberAt(addressOf(pointer), type)};
}

cublasStatus_t Call::run(std::function<void(Operands&)> work)
{
    if (m_status == CUBLAS_STATUS_SUCCESS)
        require(fault() == cudaSuccess && submitCall(m_function, m_context.stream, std::move(work)) == cudaSuccess,
            CUBLAS_STATUS_EXECUTION_FAILED);
    return m_status;
}

cublasStatus_t Call::wait()
{
    if (m_status == CUBLAS_STATUS_SUCCESS)
        require(waitForStream(m_context.stream) == cudaSuccess, CUBLAS_STATUS_INTERNAL_ERROR);
    return m_status;
}

cublasStatus_t Call::runFor(void* result, cudaDataType type, const std::function<void(Operands&)>& work)
{
    require(result != nullptr);
    if (m_context.pointerMode == CUBLAS_POINTER_MODE_DEVICE) {
        return run([=](Operands& operands) {
            operands.write("result", {addressOf(result), type});
            work(operands);
        });
    }
    requireHostMemory(m_function, "result", result);
    run(work);
    return wait();
}

} // namespace warpdesk_emu::blas
