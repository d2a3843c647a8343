// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#define __CUDA_MMA_H__

#include "cuda_bf16.h"
#include "cuda_fp16.h"
#include "emu/ptx.h"
#include "emu/tensor_cores.h"

#include <type_traits>

namespace nvcuda::wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major, mem_col_major };

namespace precision {
struct tf32;
}

namespace experimental::precision {
struct s4;
struct u4;
struct b1;
} // namespace experimental::precision

} // namespace nvcuda::wmma

namespace warpdesk_emu {

template <typename Number>
struct FragmentNumber {
    static_assert(sizeof(Number*) == 0,
        "the CPU emulator does not support wmma fragments of this type: it has half, bfloat16, tf32, char and double");
};

#define WARPDESK_EMU_NUMBER(Number, StoredAs, name)       \
    template <>                                           \
    struct FragmentNumber<Number> {                       \
        using Stored = StoredAs;                          \
        static constexpr Element element = Element::name; \
    };
WARPDESK_EMU_NUMBER(__half, __half, F16)
WARPDESK_EMU_NUMBER(__nv_bfloat16, __nv_bfloat16, Bf16)
WARPDESK_EMU_NUMBER(nvcuda::wmma::precision::tf32, float, Tf32)
WARPDESK_EMU_NUMBER(float, float, F32)
WARPDESK_EMU_NUMBER(double, double, F64)
WARPDESK_EMU_NUMBER(signed char, signed char, S8)
WARPDESK_EMU_NUMBER(unsigned char, unsigned char, U8)
WARPDESK_EMU_NUMBER(int, int, S32)
#undef WARPDESK_EMU_NUMBER

constexpr bool isFragment(int m, int n, int k, MatrixUse use, Element element)
{
    const bool isSum = use == MatrixUse::Accumulator;
    if (m == 8 && n == 8 && k == 4)
        return element == Element::F64;
    if (m == 16 && n == 16 && k == 8)
        return element == (isSum ? Element::F32 : Element::Tf32);
    return k == 16 && m * n == 256 && m >= 8 && n >= 8
        && (element == Element::F16
            || (isSum ? element == Element::F32 || element == Element::S32
                      : element == Element::Bf16 || element == Element::S8 || element == Element::U8));
}

} // namespace warpdesk_emu

namespace nvcuda::wmma {

template <typename Use, int m, int n, int k, typename Number, typename Layout = void>
class alignas(8) fragment {
    using Element = warpdesk_emu::Element;
    using MatrixUse = warpdesk_emu::MatrixUse;

public:
    using element_type = Number;
    using storage_element_type = typename warpdesk_emu::FragmentNumber<Number>::Stored;

    static constexpr Element element = warpdesk_emu::FragmentNumber<Number>::element;
    static constexpr MatrixUse use = std::is_same_v<Use, matrix_a> ? MatrixUse::A
        : std::is_same_v<Use, matrix_b>                            ? MatrixUse::B
                                                                   : MatrixUse::Accumulator;
    static_assert(
        warpdesk_emu::isFragment(m, n, k, use, element) && std::is_void_v<Layout> == (use == MatrixUse::Accumulator),
        "CUDA has no wmma fragment of this shape, type and layout");

    // Those of half have room for Volta's sixteen, and repeat their elements to fill it.
    enum {
        num_elements = use == MatrixUse::Accumulator ? m * n / 32
            : element == Element::F16                ? 16
                                                     : (use == MatrixUse::A ? m : n) * k / 32,
        num_storage_elements = num_elements,
    };

    template <bool isRowMajor>
    static constexpr warpdesk_emu::FragmentKind kind{{m, n, k}, use, element, num_elements, isRowMajor};

    storage_element_type x[num_elements];
};

template <typename Use, int m, int n, int k, typename Number, typename Layout>
WARPDESK_EMU_INLINE void fill_fragment(fragment<Use, m, n, k, Number, Layout>& part,
    const typename fragment<Use, m, n, k, Number, Layout>::storage_element_type& value)
{
    for (auto& element : part.x)
        element = value;
}

template <typename Use, int m, int n, int k, typename Number, typename Layout>
WARPDESK_EMU_INLINE std::enable_if_t<!std::is_void_v<Layout>> load_matrix_sync(
    fragment<Use, m, n, k, Number, Layout>& part,
    const typename fragment<Use, m, n, k, Number, Layout>::storage_element_type* matrix, unsigned stride)
{
    warpdesk_emu::moveFragment(warpdesk_emu::WarpCall::Kind::LoadFragment,
        part.template kind<std::is_same_v<Layout, row_major>>, part.x, matrix, stride);
}

template <int m, int n, int k, typename Number>
WARPDESK_EMU_INLINE void load_matrix_sync(
    fragment<accumulator, m, n, k, Number>& part, const Number* matrix, unsigned stride, layout_t layout)
{
    warpdesk_emu::moveFragment(warpdesk_emu::WarpCall::Kind::LoadFragment,
        layout == mem_row_major ? part.template kind<true> : part.template kind<false>, part.x, matrix, stride);
}

template <int m, int n, int k, typename Number>
WARPDESK_EMU_INLINE void store_matrix_sync(
    Number* matrix, const fragment<accumulator, m, n, k, Number>& part, unsigned stride, layout_t layout)
{
    warpdesk_emu::moveFragment(warpdesk_emu::WarpCall::Kind::StoreFragment,
        layout == mem_row_major ? part.template kind<true> : part.template kind<false>, part.x, matrix, stride);
}

template <int m, int n, int k, typename Result, typename Input, typename LayoutA, typename LayoutB, typename Sum>
WARPDESK_EMU_INLINE void mma_sync(fragment<accumulator, m, n, k, Result>& d,
    const fragment<matrix_a, m, n, k, Input, LayoutA>& a, const fragment<matrix_b, m, n, k, Input, LayoutB>& b,
    const fragment<accumulator, m, n, k, Sum>& c, bool saturates = false)
{
    using namespace warpdesk_emu;
    constexpr Element input = FragmentNumber<Input>::element;
    constexpr bool isInteger = std::is_integral_v<Input>;
    static_assert(std::is_integral_v<Sum> == isInteger && std::is_integral_v<Result> == isInteger
            && (input != Element::Bf16 || sizeof(Sum) + sizeof(Result) == 8),
        "mma_sync cannot add products of this type to such an accumulator");
    static_assert(ptx::architecture >= 800 || input == Element::F16 || isInteger,
        "wmma with bfloat16, tf32 or double needs -arch=sm_80 or later");
    if (saturates && !isInteger)
        refuse("mma_sync that saturates floating-point numbers");
    constexpr unsigned char stepDepth = input == Element::Tf32 ? 4 : k;
    static constexpr MatrixProduct products[] = {
        {{m, n, k}, input, input, FragmentNumber<Sum>::element, FragmentNumber<Result>::element, stepDepth, false},
        {{m, n, k}, input, input, FragmentNumber<Sum>::element, FragmentNumber<Result>::element, stepDepth, true},
    };
    multiplyInWarp(products[saturates], d.x, a.x, b.x, c.x);
}

WARPDESK_EMU_INLINE float __float_to_tf32(float value)
{
    using namespace warpdesk_emu;
    return ptx::as<float>(ptx::encode(Element::Tf32, value, ptx::Rounding::NearestAway));
}

} // namespace nvcuda::wmma
