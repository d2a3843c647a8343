// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "config.h"
#include "profiling.h"

#include <stddef.h>

// Matrices whose elements are spread over a warp's lanes, for mma.h and PTX. All 32 lanes make each call.
namespace warpdesk_emu {

enum class Element : unsigned char { F16, Bf16, Tf32, F32, F64, S4, U4, S8, U8, S32 };

// Of d = a * b + c, where a has m rows and k columns, and b has k rows and n columns.
struct MatrixShape {
    unsigned char m;
    unsigned char n;
    unsigned char k;
};

struct MatrixProduct {
    MatrixShape shape;
    Element a;
    Element b;
    Element c;
    Element d;
    unsigned char stepDepth; // how many products the hardware adds before it rounds
    bool saturates;
};

enum class MatrixUse : unsigned char { A, B, Accumulator };

struct FragmentKind {
    MatrixShape shape;
    MatrixUse use;
    Element element;
    unsigned char count; // in each lane, which may hold an element more than once
    bool isRowMajor; // in memory
};

// A lane's part in a call. The lanes meet once, and the first to go on does the work of them all.
struct WarpCall {
    enum class Kind : unsigned char { Multiply, LoadFragment, StoreFragment, LoadRows, StoreRows, Transpose };
    enum class Stage : unsigned char { Waiting, EachAccesses, Done };

    Kind kind;
    Stage stage;
    bool transposes;
    unsigned number; // a stride, or a count of 8 by 8 matrices
    const void* form; // a MatrixProduct or a FragmentKind
    const void* own; // the lane's elements
    const void* memory;
    const void* factors[3]; // by MatrixUse
    size_t site;
    unsigned short row[8];
};

void meetForCall(WarpCall& own);
void workForWarp(WarpCall& own);

// In two steps, so that the first can end in a jump to the next lane, and no return is mispredicted.
WARPDESK_EMU_INLINE void callWithWarp(WarpCall& call, WarpCall::Kind kind, const void* own)
{
    call.kind = kind;
    call.own = own;
    meetForCall(call);
    if (call.stage != WarpCall::Stage::Done)
        workForWarp(call);
}

// Each pointer is to the calling lane's part.
WARPDESK_EMU_INLINE void multiplyInWarp(
    const MatrixProduct& product, void* d, const void* a, const void* b, const void* c)
{
    if constexpr (isProfiledTwin) {
        const int rate = product.a == Element::S8 || product.a == Element::U8 ? 2 : 1;
        const int cost = product.a == Element::Tf32 ? 2 : product.a == Element::F64 ? 16 : 1;
        for (int left = product.shape.m * product.shape.n * product.shape.k * cost / rate; left > 0;
             left -= productsInTensorStep)
            countTensorStep();
    }
    WarpCall call;
    call.form = &product;
    call.factors[0] = a;
    call.factors[1] = b;
    call.factors[2] = c;
    callWithWarp(call, WarpCall::Kind::Multiply, d);
}

WARPDESK_EMU_INLINE void moveFragment(
    WarpCall::Kind kind, const FragmentKind& form, const void* fragment, const void* matrix, unsigned stride)
{
    WarpCall call;
    call.form = &form;
    call.memory = matrix;
    call.number = stride;
    callWithWarp(call, kind, fragment);
}

// Of 8 by 8 matrices of 16-bit elements. Each lane has a word of each, and eight lanes name each one's rows.
WARPDESK_EMU_INLINE void moveMatrices(
    WarpCall::Kind kind, unsigned* words, unsigned count, bool transposes, const void* row)
{
    WarpCall call;
    call.memory = row;
    call.number = count;
    call.transposes = transposes;
    callWithWarp(call, kind, words);
}

} // namespace warpdesk_emu
