// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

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

// Each pointer is to the calling lane's part.
void multiplyInWarp(const MatrixProduct& product, void* d, const void* a, const void* b, const void* c);

enum class MatrixUse : unsigned char { A, B, Accumulator };

struct FragmentKind {
    MatrixShape shape;
    MatrixUse use;
    Element element;
    unsigned char count; // in each lane, which may hold an element more than once
    bool isRowMajor; // in memory
};

void loadFragment(const FragmentKind& kind, void* fragment, const void* matrix, unsigned stride);
void storeFragment(const FragmentKind& kind, const void* fragment, void* matrix, unsigned stride);

// These move 8 by 8 matrices of 16-bit elements. Each lane has a word of each, and eight lanes name each one's rows.
void loadMatrices(unsigned* words, unsigned count, bool transposes, const void* row);
void storeMatrices(const unsigned* words, unsigned count, bool transposes, void* row);
unsigned transposeMatrix(unsigned word);

} // namespace warpdesk_emu
