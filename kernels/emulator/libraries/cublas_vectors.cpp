// SPDX-License-Identifier: MIT
// cuBLAS's level 1. Sums are kept in doubles, since a GPU's tree of sums loses less than a loop over floats would.
#include "libraries/cublas_call.h"

namespace warpdesk_emu::blas {
namespace {

template <typename T>
using Wide = std::conditional_t<isComplex<T>, Number, double>;

// What BLAS takes for the size of a complex number.
template <typename T>
double sizeOf(T value)
{
    return std::abs(std::real(value)) + std::abs(std::imag(value));
}

// The routines that have one vector do nothing unless it goes forward.
template <typename T>
Matrix forwardVector(const void* x, int n, int increment)
{
    return vectorAt(x, typeOf<T>, increment > 0 ? n : 0, increment);
}

template <typename T>
cublasStatus_t axpy(Call& call, int n, const void* alpha, const void* x, int incx, void* y, int incy)
{
    const Matrix from = vectorAt(x, typeOf<T>, n, incx), to = vectorAt(y, typeOf<T>, n, incy);
    return call.run([=, scalar = call.scalar("alpha", alpha, typeOf<T>)](Operands& operands) {
        const T factor = as<T>(scalar.get(operands));
        if (factor == T())
            return;
        operands.read("x", from);
        operands.update("y", to);
        operands.countMultiplyAdds(to.rows, typeOf<T>);
        for (Index i = 0; i < to.rows; ++i)
            to.at<T>(i) += factor * from.at<T>(i);
    });
}

template <typename T, typename Factor>
cublasStatus_t scal(Call& call, int n, const Factor* alpha, void* x, int incx)
{
    const Matrix vector = forwardVector<T>(x, n, incx);
    return call.run([vector, scalar = call.scalar("alpha", alpha, typeOf<Native<Factor>>)](Operands& operands) {
        const auto factor = as<Native<Factor>>(scalar.get(operands));
        operands.update("x", vector);
        operands.countMultiplyAdds(vector.rows, typeOf<T>);
        for (Index i = 0; i < vector.rows; ++i)
            vector.at<T>(i) *= factor;
    });
}

template <typename T>
cublasStatus_t copy(Call& call, int n, const void* x, int incx, void* y, int incy)
{
    const Matrix from = vectorAt(x, typeOf<T>, n, incx), to = vectorAt(y, typeOf<T>, n, incy);
    return call.run([=](Operands& operands) {
        operands.read("x", from);
        operands.write("y", to);
        operands.countMultiplyAdds(to.rows, typeOf<T>);
        for (Index i = 0; i < n; ++i)
            to.at<T>(i) = from.at<T>(i);
    });
}

template <typename T>
cublasStatus_t swap(Call& call, int n, void* x, int incx, void* y, int incy)
{
    const Matrix first = vectorAt(x, typeOf<T>, n, incx), second = vectorAt(y, typeOf<T>, n, incy);
    return call.run([=](Operands& operands) {
        operands.update("x", first);
        operands.update("y", second);
        operands.countMultiplyAdds(second.rows, typeOf<T>);
        for (Index i = 0; i < n; ++i)
            std::swap(first.at<T>(i), second.at<T>(i));
    });
}

template <typename T>
cublasStatus_t rot(Call& call, int n, void* x, int incx, void* y, int incy, const T* c, const T* s)
{
    const Matrix first = vectorAt(x, typeOf<T>, n, incx), second = vectorAt(y, typeOf<T>, n, incy);
    const Scalar cosineScalar = call.scalar("c", c, typeOf<T>), sineScalar = call.scalar("s", s, typeOf<T>);
    return call.run([=](Operands& operands) {
        const T cosine = as<T>(cosineScalar.get(operands)), sine = as<T>(sineScalar.get(operands));
        operands.update("x", first);
        operands.update("y", second);
        operands.countMultiplyAdds(second.rows, typeOf<T>);
        for (Index i = 0; i < n; ++i) {
            const T old = std::exchange(first.at<T>(i), cosine * first.at<T>(i) + sine * second.at<T>(i));
            second.at<T>(i) = cosine * second.at<T>(i) - sine * old;
        }
    });
}

template <typename T>
cublasStatus_t dot(Call& call, int n, const void* x, int incx, const void* y, int incy, void* result, bool conjugates)
{
    const Matrix first = vectorAt(x, typeOf<T>, n, incx), second = vectorAt(y, typeOf<T>, n, incy);
    return call.runFor(result, typeOf<T>, [=](Operands& operands) {
        operands.read("x", first);
        operands.read("y", second);
        operands.countMultiplyAdds(second.rows, typeOf<T>);
        Wide<T> sum = 0;
        for (Index i = 0; i < n; ++i)
            sum += Wide<T>(conjugatedIf(conjugates, first.at<T>(i))) * Wide<T>(second.at<T>(i));
        *static_cast<T*>(result) = static_cast<T>(sum);
    });
}

template <typename T, typename Real>
cublasStatus_t nrm2(Call& call, int n, const void* x, int incx, Real* result)
{
    const Matrix vector = forwardVector<T>(x, n, incx);
    return call.runFor(result, typeOf<Real>, [=](Operands& operands) {
        operands.read("x", vector);
        operands.countMultiplyAdds(vector.rows, typeOf<T>);
        long double sum = 0; // whose range holds the square of any double
        for (Index i = 0; i < vector.rows; ++i)
            sum += std::norm(std::complex<long double>(vector.at<T>(i)));
        *result = static_cast<Real>(std::sqrt(sum));
    });
}

template <typename T, typename Real>
cublasStatus_t asum(Call& call, int n, const void* x, int incx, Real* result)
{
    const Matrix vector = forwardVector<T>(x, n, incx);
    return call.runFor(result, typeOf<Real>, [=](Operands& operands) {
        operands.read("x", vector);
        operands.countMultiplyAdds(vector.rows, typeOf<T>);
        double sum = 0;
        for (Index i = 0; i < vector.rows; ++i)
            sum += sizeOf(vector.at<T>(i));
        *result = static_cast<Real>(sum);
    });
}

// The first such element, counted from 1.
template <typename T>
cublasStatus_t extreme(Call& call, int n, const void* x, int incx, int* result, bool wantsLargest)
{
    const Matrix vector = forwardVector<T>(x, n, incx);
    return call.runFor(result, typeOf<int>, [=](Operands& operands) {
        operands.read("x", vector);
        operands.countMultiplyAdds(vector.rows, typeOf<T>);
        int position = 0;
        double best = 0;
        for (int i = 0; i < vector.rows; ++i) {
            const double size = sizeOf(vector.at<T>(i));
            if (i == 0 || (wantsLargest ? size > best : size < best)) {
                best = size;
                position = i + 1;
            }
        }
        *result = position;
    });
}

} // namespace
} // namespace warpdesk_emu::blas

WARPDESK_EMU_BLAS_VECTORS(WARPDESK_EMU_DEFINE_ROUTINE)
