// SPDX-License-Identifier: MIT
// cuBLAS's routines for sums of matrices, and for diagonal, symmetric and triangular ones. The last two are written out
// in full, and then multiplied like any other.
#include "libraries/cublas_call.h"
#include "libraries/parallel.h"

namespace warpdesk_emu::blas {
namespace {

using blas::isValid;

bool isValid(cublasFillMode_t fill)
{
    return fill <= CUBLAS_FILL_MODE_UPPER;
}

bool isValid(cublasSideMode_t side)
{
    return side <= CUBLAS_SIDE_RIGHT;
}

bool isInTriangle(bool isLower, Index row, Index column)
{
    return isLower ? row >= column : row <= column;
}

// A factor on the right of a matrix is a transposed factor on the left of its transpose.
Matrix seenFrom(cublasSideMode_t side, const Matrix& matrix)
{
    return side == CUBLAS_SIDE_LEFT ? matrix : matrix.transposed();
}

template <typename T>
T valueAt(const Matrix& matrix, Index row, Index column)
{
    return conjugatedIf(matrix.isConjugated, matrix.at<T>(row, column));
}

// In squares, so that a transposed operand stays in the cache.
template <typename Visit>
void forEachElement(const Matrix& matrix, Visit visit)
{
    constexpr Index side = 32;
    inParallel(
        (matrix.columns + side - 1) / side, 8 * static_cast<double>(matrix.rows * matrix.columns), [&](Index task) {
            const Index right = std::min((task + 1) * side, matrix.columns);
            for (Index top = 0; top < matrix.rows; top += side)
                for (Index column = task * side; column < right; ++column)
                    for (Index row = top; row < std::min(top + side, matrix.rows); ++row)
                        visit(row, column);
        });
}

template <typename T>
struct Scratch {
    Scratch(Index rows, Index columns)
        : elements(rows * columns)
        , matrix(matrixAt(elements.data(), typeOf<T>, rows, columns, rows))
    {
    }

    std::vector<T> elements;
    Matrix matrix;
};

template <typename T>
cublasStatus_t geam(Call& call, cublasOperation_t transa, cublasOperation_t transb, int m, int n, const void* alpha,
    const void* a, int lda, const void* beta, const void* b, int ldb, void* c, int ldc)
{
    call.require({{1, isValid(transa)}, {2, isValid(transb)}, {3, m >= 0}, {4, n >= 0}, {7, fits(lda, m, n, transa)},
        {10, fits(ldb, m, n, transb)}, {12, fits(ldc, m)}});
    call.require(
        (a != c || (transa == CUBLAS_OP_N && lda == ldc)) && (b != c || (transb == CUBLAS_OP_N && ldb == ldc)));
    const Matrix first = matrixAt(a, typeOf<T>, m, n, lda, transa), second = matrixAt(b, typeOf<T>, m, n, ldb, transb);
    const Matrix sum = matrixAt(c, typeOf<T>, m, n, ldc);
    const Scalar alphaScalar = call.scalar("alpha", alpha, typeOf<T>),
                 betaScalar = call.scalar("beta", beta, typeOf<T>);
    return call.run([=](Operands& operands) {
        const T ofFirst = as<T>(alphaScalar.get(operands)), ofSecond = as<T>(betaScalar.get(operands));
        if (ofFirst != T())
            operands.read("A", first);
        if (ofSecond != T())
            operands.read("B", second);
        operands.write("C", sum);
        operands.countMultiplyAdds(2.0 * m * n, typeOf<T>);
        forEachElement(sum, [=](Index i, Index j) {
            sum.at<T>(i, j) = (ofFirst != T() ? ofFirst * valueAt<T>(first, i, j) : T())
                + (ofSecond != T() ? ofSecond * valueAt<T>(second, i, j) : T());
        });
    });
}

template <typename T>
cublasStatus_t dgmm(
    Call& call, cublasSideMode_t side, int m, int n, const void* a, int lda, const void* x, int incx, void* c, int ldc)
{
    call.require({{1, isValid(side)}, {2, m >= 0}, {3, n >= 0}, {5, fits(lda, m)}, {9, fits(ldc, m)}});
    const Matrix from = matrixAt(a, typeOf<T>, m, n, lda), to = matrixAt(c, typeOf<T>, m, n, ldc);
    const Matrix diagonal = vectorAt(x, typeOf<T>, side == CUBLAS_SIDE_LEFT ? m : n, incx);
    return call.run([=](Operands& operands) {
        operands.read("A", from);
        operands.read("x", diagonal);
        operands.write("C", to);
        forEachElement(to, [&](Index i, Index j) {
            to.at<T>(i, j) = from.at<T>(i, j) * diagonal.at<T>(side == CUBLAS_SIDE_LEFT ? i : j);
        });
    });
}

// c = alpha × a × b + beta × c, where one triangle of `a` stands for both.
template <typename T>
cublasStatus_t multiplySymmetric(Call& call, cublasFillMode_t fill, const void* alpha, const Matrix& a, const Matrix& b,
    const void* beta, const Matrix& c, const char* nameOfB, const char* nameOfC)
{
    const Scalar alphaScalar = call.scalar("alpha", alpha, typeOf<T>),
                 betaScalar = call.scalar("beta", beta, typeOf<T>);
    return call.run([=](Operands& operands) {
        const Scratch<T> full(a.rows, a.rows);
        const Product product{full.matrix, b, c, c, alphaScalar.get(operands), betaScalar.get(operands)};
        operands.readTriangle("A", a);
        operands.read(nameOfB, b);
        if (product.beta != 0.0)
            operands.read(nameOfC, c);
        operands.write(nameOfC, c);
        forEachElement(a, [&](Index i, Index j) {
            product.a.at<T>(i, j) = isInTriangle(fill == CUBLAS_FILL_MODE_LOWER, i, j) ? a.at<T>(i, j) : a.at<T>(j, i);
        });
        multiply({product}, typeOf<T>);
    });
}

template <typename T>
cublasStatus_t symv(Call& call, cublasFillMode_t fill, int n, const void* alpha, const void* a, int lda, const void* x,
    int incx, const void* beta, void* y, int incy)
{
    call.require(isValid(fill) && n >= 0 && fits(lda, n) && incx != 0 && incy != 0);
    return multiplySymmetric<T>(call, fill, alpha, matrixAt(a, typeOf<T>, n, n, lda), vectorAt(x, typeOf<T>, n, incx),
        beta, vectorAt(y, typeOf<T>, n, incy), "x", "y");
}

template <typename T>
cublasStatus_t symm(Call& call, cublasSideMode_t side, cublasFillMode_t fill, int m, int n, const void* alpha,
    const void* a, int lda, const void* b, int ldb, const void* beta, void* c, int ldc)
{
    const int order = side == CUBLAS_SIDE_LEFT ? m : n;
    call.require({{1, isValid(side)}, {2, isValid(fill)}, {3, m >= 0}, {4, n >= 0}, {7, fits(lda, order)},
        {9, fits(ldb, m)}, {12, fits(ldc, m)}});
    return multiplySymmetric<T>(call, fill, alpha, matrixAt(a, typeOf<T>, order, order, lda),
        seenFrom(side, matrixAt(b, typeOf<T>, m, n, ldb)), beta, seenFrom(side, matrixAt(c, typeOf<T>, m, n, ldc)), "B",
        "C");
}

// One triangle of c = alpha × a × aᵀ + beta × c.
template <typename T>
cublasStatus_t updateTriangle(Call& call, cublasFillMode_t fill, const void* alpha, const Matrix& a, const Scalar& beta,
    const Matrix& c, const char* nameOfA, const char* nameOfC)
{
    return call.run([=, scalar = call.scalar("alpha", alpha, typeOf<T>)](Operands& operands) {
        const Scratch<T> full(c.rows, c.rows);
        const Product product{a, a.transposed(), {}, full.matrix, scalar.get(operands)};
        const T kept = as<T>(beta.get(operands));
        operands.read(nameOfA, a);
        operands.write(nameOfC, c);
        multiply({product}, typeOf<T>);
        forEachElement(c, [&](Index i, Index j) {
            if (isInTriangle(fill == CUBLAS_FILL_MODE_LOWER, i, j))
                c.at<T>(i, j) = product.d.at<T>(i, j) + (kept != T() ? kept * c.at<T>(i, j) : T());
        });
    });
}

template <typename T>
cublasStatus_t syr(
    Call& call, cublasFillMode_t fill, int n, const void* alpha, const void* x, int incx, void* a, int lda)
{
    call.require({{1, isValid(fill)}, {2, n >= 0}, {5, incx != 0}, {7, fits(lda, n)}});
    return updateTriangle<T>(
        call, fill, alpha, vectorAt(x, typeOf<T>, n, incx), {1}, matrixAt(a, typeOf<T>, n, n, lda), "x", "A");
}

template <typename T>
cublasStatus_t syrk(Call& call, cublasFillMode_t fill, cublasOperation_t trans, int n, int k, const void* alpha,
    const void* a, int lda, const void* beta, void* c, int ldc)
{
    call.require({{1, isValid(fill)}, {2, isValid(trans) && !(isComplex<T> && trans == CUBLAS_OP_C)}, {3, n >= 0},
        {4, k >= 0}, {7, fits(lda, n, k, trans)}, {10, fits(ldc, n)}});
    return updateTriangle<T>(call, fill, alpha, matrixAt(a, typeOf<T>, n, k, lda, trans),
        call.scalar("beta", beta, typeOf<T>), matrixAt(c, typeOf<T>, n, n, ldc), "A", "C");
}

struct Triangle {
    cublasFillMode_t fill;
    cublasOperation_t operation;
    cublasDiagType_t diagonal;
    bool isInverted;
};

template <typename T>
void substitute(const Matrix& triangle, bool isLower, T* column)
{
    const Index order = triangle.rows;
    for (Index step = 0; step < order; ++step) {
        const Index solved = isLower ? step : order - 1 - step;
        const T* const factors = &triangle.at<T>(0, solved);
        const T value = column[solved] /= factors[solved];
        for (Index i = isLower ? solved + 1 : 0; i < (isLower ? order : solved); ++i)
            column[i] -= value * factors[i];
    }
}

// to = alpha × a × from, with `a` inverted if the triangle says so. `to` may be `from`.
template <typename T>
cublasStatus_t applyTriangle(Call& call, cublasSideMode_t side, Triangle triangle, const Scalar& alpha,
    const Matrix& stored, const Matrix& from, const Matrix& to, const char* name)
{
    const Matrix a = seenFrom(side, operatedOn(stored, triangle.operation));
    const bool isTransposed = (triangle.operation != CUBLAS_OP_N) != (side == CUBLAS_SIDE_RIGHT);
    const bool isLower = (triangle.fill == CUBLAS_FILL_MODE_LOWER) != isTransposed;
    return call.run([=](Operands& operands) {
        const T factor = as<T>(alpha.get(operands));
        operands.readTriangle("A", a);
        operands.read(name, from);
        operands.write(to.first == from.first ? name : "C", to);
        const Scratch<T> fullScratch(a.rows, a.rows), scaledScratch(from.rows, from.columns);
        const Matrix &full = fullScratch.matrix, &scaled = scaledScratch.matrix;
        forEachElement(a, [&](Index i, Index j) {
            if (isInTriangle(isLower, i, j))
                full.at<T>(i, j) = i == j && triangle.diagonal == CUBLAS_DIAG_UNIT ? T(1) : valueAt<T>(a, i, j);
        });
        forEachElement(from, [&](Index i, Index j) { scaled.at<T>(i, j) = factor * from.at<T>(i, j); });
        if (!triangle.isInverted)
            return multiply({{full, scaled, to, to}}, typeOf<T>);
        inParallel(to.columns, static_cast<double>(a.rows * a.rows) * static_cast<double>(to.columns),
            [&](Index column) { substitute(full, isLower, pointerTo<T>(scaled.first) + column * to.rows); });
        forEachElement(to, [&](Index i, Index j) { to.at<T>(i, j) = scaled.at<T>(i, j); });
    });
}

template <typename T>
cublasStatus_t triangularVector(Call& call, Triangle triangle, int n, const void* a, int lda, void* x, int incx)
{
    call.require({{1, isValid(triangle.fill)}, {2, isValid(triangle.operation)},
        {3, triangle.diagonal <= CUBLAS_DIAG_UNIT}, {4, n >= 0}, {6, fits(lda, n)}, {8, incx != 0}});
    const Matrix vector = vectorAt(x, typeOf<T>, n, incx);
    return applyTriangle<T>(
        call, CUBLAS_SIDE_LEFT, triangle, {1}, matrixAt(a, typeOf<T>, n, n, lda), vector, vector, "x");
}

template <typename T>
cublasStatus_t triangularMatrix(Call& call, cublasSideMode_t side, Triangle triangle, int m, int n, const void* alpha,
    const void* a, int lda, const void* b, int ldb, void* c, int ldc)
{
    const int order = side == CUBLAS_SIDE_LEFT ? m : n;
    call.require({{1, isValid(side)}, {2, isValid(triangle.fill)}, {3, isValid(triangle.operation)},
        {4, triangle.diagonal <= CUBLAS_DIAG_UNIT}, {5, m >= 0}, {6, n >= 0}, {9, fits(lda, order)}, {11, fits(ldb, m)},
        {13, fits(ldc, m)}});
    return applyTriangle<T>(call, side, triangle, call.scalar("alpha", alpha, typeOf<T>),
        matrixAt(a, typeOf<T>, order, order, lda), seenFrom(side, matrixAt(b, typeOf<T>, m, n, ldb)),
        seenFrom(side, matrixAt(c, typeOf<T>, m, n, ldc)), "B");
}

} // namespace
} // namespace warpdesk_emu::blas

WARPDESK_EMU_BLAS_MATRICES(WARPDESK_EMU_DEFINE_ROUTINE)
