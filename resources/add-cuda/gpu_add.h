/* Plain C and C++, so the rest of the program needs to know nothing of CUDA. */
#ifndef GPU_ADD_H
#define GPU_ADD_H

#include <stddef.h>

#if defined(_WIN32) && !defined(_WIN64)
#error "CUDA builds only 64-bit programs. Choose the platform x64."
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Sets sum[i] = a[i] + b[i] for each i below count, in ordinary host memory.
   Gives 0, or else prints what went wrong and gives 1. */
int addOnGpu(const float* a, const float* b, float* sum, size_t count);

/* Tries that on some numbers, compares with the CPU, and prints the verdict. Gives 0 if all are right. */
int checkAddOnGpu(void);

#ifdef __cplusplus
}
#endif

#endif
