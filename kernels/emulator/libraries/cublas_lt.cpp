// SPDX-License-Identifier: MIT
// cublasLt's product, which has one algorithm here.
#include "cublasLt.h"
#include "libraries/cublas_batch.h"

using namespace warpdesk_emu;
using namespace blas;

// NOLINTBEGIN(readability-identifier-naming): CUDA's names
struct cublasLtMatrixLayoutOpaque_t {
    cudaDataType type;
    Index rows, columns, leading;
    cublasLtOrder_t order = CUBLASLT_ORDER_COL;
    int count = 1;
    Index stride = 0;
};

struct cublasLtMatmulDescOpaque_t {
    cublasComputeType_t compute;
    cudaDataType scaleType;
    cublasPointerMode_t pointerMode = CUBLAS_POINTER_MODE_HOST;
    cublasOperation_t transa = CUBLAS_OP_N;
    cublasOperation_t transb = CUBLAS_OP_N;
    cublasLtEpilogue_t epilogue = CUBLASLT_EPILOGUE_DEFAULT;
    Address bias = 0;
    int biasType = -1; // that of the result
};

struct cublasLtMatmulPreferenceOpaque_t { };
// NOLINTEND(readability-identifier-naming)

namespace {

using Layout = cublasLtMatrixLayoutOpaque_t;
using Description = cublasLtMatmulDescOpaque_t;
using Layouts = std::array<const Layout*, 4>;

cublasStatus_t successIf(bool isValid)
{
    return isValid ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_INVALID_VALUE;
}

template <typename Object>
cublasStatus_t create(Object** handle, const Object& object)
{
    const DeviceLock lock;
    if (handle != nullptr)
        *handle = handles<Object>().add(object);
    return successIf(handle != nullptr);
}

template <typename Object>
cublasStatus_t destroy(Object* handle)
{
    const DeviceLock lock;
    return successIf(handle == nullptr || handles<Object>().destroy(handle));
}

template <typename Object, typename Value>
cublasStatus_t set(Object* handle, Value Object::*member, const void* value, std::size_t bytes)
{
    const DeviceLock lock;
    const bool isValid = exists(handle) && value != nullptr && bytes == sizeof(Value);
    if (isValid)
        std::memcpy(&(handle->*member), value, bytes);
    return successIf(isValid);
}

Matrix laidOut(const void* pointer, const Layout& layout, cublasOperation_t operation = CUBLAS_OP_N)
{
    const bool isByRow = layout.order == CUBLASLT_ORDER_ROW;
    return operatedOn({addressOf(pointer), layout.type, layout.rows, layout.columns, isByRow ? layout.leading : 1,
                          isByRow ? 1 : layout.leading},
        operation);
}

void validate(Call& call, cublasLtHandle_t handle, const Description* description, const Layouts& layouts)
{
    call.require(exists(reinterpret_cast<cublasHandle_t>(handle)), CUBLAS_STATUS_NOT_INITIALIZED);
    call.require(exists(description) && std::all_of(layouts.begin(), layouts.end(), exists<Layout>));
    if (call.status() != CUBLAS_STATUS_SUCCESS)
        return;
    const Matrix a = laidOut(nullptr, *layouts[0], description->transa),
                 b = laidOut(nullptr, *layouts[1], description->transb);
    const Layout &c = *layouts[2], &d = *layouts[3];
    constexpr int allEpilogues = CUBLASLT_EPILOGUE_DEFAULT | CUBLASLT_EPILOGUE_RELU | CUBLASLT_EPILOGUE_GELU_BIAS;
    if ((description->epilogue & ~allEpilogues) != 0 || description->pointerMode > CUBLAS_POINTER_MODE_DEVICE)
        refuse("this epilogue or pointer mode of cublasLtMatmul");
    if (d.type == CUDA_R_8I)
        refuse("cublasLtMatmul with a result of 8 bits");
    for (const Layout* layout : layouts) {
        if (layout->order > CUBLASLT_ORDER_ROW)
            refuse("cublasLt's tiled orders");
        call.require(fits(layout->leading, layout->order == CUBLASLT_ORDER_ROW ? layout->columns : layout->rows));
        call.require(layout->count > 0 && (layout->count == d.count || layout->count == 1));
    }
    call.require(isValid(description->transa) && isValid(description->transb) && a.columns == b.rows && a.rows == d.rows
        && b.columns == d.columns && c.rows == d.rows && c.columns == d.columns);
    call.require(a.type == b.type && c.type == d.type && c.order == d.order
        && sumTypeOf(description->compute, a.type, d.type) == description->scaleType);
    if (description->epilogue != CUBLASLT_EPILOGUE_DEFAULT)
        call.require(d.order == CUBLASLT_ORDER_COL
                && (description->scaleType == CUDA_R_32F || description->scaleType == CUDA_R_16F),
            CUBLAS_STATUS_NOT_SUPPORTED);
}

} // namespace

// As in the real library, a handle from cublasCreate serves too.
cublasStatus_t cublasLtCreate(cublasLtHandle_t* handle)
{
    return cublasCreate(reinterpret_cast<cublasHandle_t*>(handle));
}

cublasStatus_t cublasLtDestroy(cublasLtHandle_t handle)
{
    return cublasDestroy(reinterpret_cast<cublasHandle_t>(handle));
}

cublasStatus_t cublasLtMatrixLayoutCreate(
    cublasLtMatrixLayout_t* layout, cudaDataType type, uint64_t rows, uint64_t columns, int64_t leading)
{
    return create(layout, {type, static_cast<Index>(rows), static_cast<Index>(columns), leading});
}

cublasStatus_t cublasLtMatrixLayoutDestroy(cublasLtMatrixLayout_t layout)
{
    return destroy(layout);
}

cublasStatus_t cublasLtMatrixLayoutSetAttribute(
    cublasLtMatrixLayout_t layout, cublasLtMatrixLayoutAttribute_t attribute, const void* value, size_t bytes)
{
    switch (attribute) {
    case CUBLASLT_MATRIX_LAYOUT_TYPE:
        return set(layout, &Layout::type, value, bytes);
    case CUBLASLT_MATRIX_LAYOUT_ORDER:
        return set(layout, &Layout::order, value, bytes);
    case CUBLASLT_MATRIX_LAYOUT_ROWS:
        return set(layout, &Layout::rows, value, bytes);
    case CUBLASLT_MATRIX_LAYOUT_COLS:
        return set(layout, &Layout::columns, value, bytes);
    case CUBLASLT_MATRIX_LAYOUT_LD:
        return set(layout, &Layout::leading, value, bytes);
    case CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT:
        return set(layout, &Layout::count, value, bytes);
    case CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET:
        return set(layout, &Layout::stride, value, bytes);
    }
    refuse("this attribute of cublasLtMatrixLayoutSetAttribute");
}

cublasStatus_t cublasLtMatmulDescCreate(
    cublasLtMatmulDesc_t* description, cublasComputeType_t compute, cudaDataType scaleType)
{
    return create(description, {compute, scaleType});
}

cublasStatus_t cublasLtMatmulDescDestroy(cublasLtMatmulDesc_t description)
{
    return destroy(description);
}

cublasStatus_t cublasLtMatmulDescSetAttribute(
    cublasLtMatmulDesc_t description, cublasLtMatmulDescAttributes_t attribute, const void* value, size_t bytes)
{
    switch (attribute) {
    case CUBLASLT_MATMUL_DESC_COMPUTE_TYPE:
        return set(description, &Description::compute, value, bytes);
    case CUBLASLT_MATMUL_DESC_SCALE_TYPE:
        return set(description, &Description::scaleType, value, bytes);
    case CUBLASLT_MATMUL_DESC_POINTER_MODE:
        return set(description, &Description::pointerMode, value, bytes);
    case CUBLASLT_MATMUL_DESC_TRANSA:
        return set(description, &Description::transa, value, bytes);
    case CUBLASLT_MATMUL_DESC_TRANSB:
        return set(description, &Description::transb, value, bytes);
    case CUBLASLT_MATMUL_DESC_EPILOGUE:
        return set(description, &Description::epilogue, value, bytes);
    case CUBLASLT_MATMUL_DESC_BIAS_POINTER:
        return set(description, &Description::bias, value, bytes);
    case CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE:
        return set(description, &Description::biasType, value, bytes);
    }
    refuse("this attribute of cublasLtMatmulDescSetAttribute");
}

cublasStatus_t cublasLtMatmulPreferenceCreate(cublasLtMatmulPreference_t* preference)
{
    return create(preference, {});
}

cublasStatus_t cublasLtMatmulPreferenceDestroy(cublasLtMatmulPreference_t preference)
{
    return destroy(preference);
}

// The algorithm needs no workspace or alignment, and so meets every preference.
cublasStatus_t cublasLtMatmulPreferenceSetAttribute(cublasLtMatmulPreference_t preference,
    cublasLtMatmulPreferenceAttributes_t attribute, const void* value, size_t bytes)
{
    const DeviceLock lock;
    return successIf(exists(preference) && value != nullptr
        && bytes == (attribute == CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES ? 8 : 4));
}

cublasStatus_t cublasLtMatmulAlgoGetHeuristic(cublasLtHandle_t handle, cublasLtMatmulDesc_t description,
    cublasLtMatrixLayout_t a, cublasLtMatrixLayout_t b, cublasLtMatrixLayout_t c, cublasLtMatrixLayout_t d,
    cublasLtMatmulPreference_t preference, int wanted, cublasLtMatmulHeuristicResult_t* results, int* found)
{
    Call call("cublasLtMatmulAlgoGetHeuristic", cublasContext{});
    call.require(give(found, 0) == cudaSuccess && wanted > 0 && results != nullptr && exists(preference));
    validate(call, handle, description, {a, b, c, d});
    if (call.status() == CUBLAS_STATUS_SUCCESS) {
        *results = {{}, 0, CUBLAS_STATUS_SUCCESS, 1, {}};
        *found = 1;
    }
    return call.status();
}

cublasStatus_t cublasLtMatmul(cublasLtHandle_t handle, cublasLtMatmulDesc_t description, const void* alpha,
    const void* a, cublasLtMatrixLayout_t layoutA, const void* b, cublasLtMatrixLayout_t layoutB, const void* beta,
    const void* c, cublasLtMatrixLayout_t layoutC, void* d, cublasLtMatrixLayout_t layoutD, const cublasLtMatmulAlgo_t*,
    void*, size_t, cudaStream_t stream)
{
    const DeviceLock lock;
    Call call("cublasLtMatmul", {stream, exists(description) ? description->pointerMode : CUBLAS_POINTER_MODE_HOST});
    validate(call, handle, description, {layoutA, layoutB, layoutC, layoutD});
    if (call.status() != CUBLAS_STATUS_SUCCESS)
        return call.status();

    Product shape{laidOut(a, *layoutA, description->transa), laidOut(b, *layoutB, description->transb),
        laidOut(c, *layoutC), laidOut(d, *layoutD)};
    call.require(((description->epilogue & CUBLASLT_EPILOGUE_BIAS) != 0) == (description->bias != 0));
    if (description->bias != 0) {
        const auto type = description->biasType < 0 ? shape.d.type : static_cast<cudaDataType>(description->biasType);
        shape.bias = Matrix{description->bias, type, shape.d.rows};
    }
    if ((description->epilogue & CUBLASLT_EPILOGUE_RELU) != 0)
        shape.activation = Activation::Relu;
    if ((description->epilogue & CUBLASLT_EPILOGUE_GELU) != 0)
        shape.activation = Activation::Gelu;
    shape.roundsToTf32 = usesTf32(description->compute, CUBLAS_DEFAULT_MATH);
    const auto strideOf = [](const Layout* layout) { return layout->count > 1 ? layout->stride : 0; };
    const ProductBatch batch{{"A", "B", "C", "D"}, layoutD->count,
        {strideOf(layoutA), strideOf(layoutB), strideOf(layoutC), strideOf(layoutD)}};
    const cudaDataType sumType = description->scaleType;
    return runProducts(
        call, shape, batch, call.scalar("alpha", alpha, sumType), call.scalar("beta", beta, sumType), sumType);
}
