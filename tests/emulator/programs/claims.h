#pragma once

// For kernels that test many small facts about themselves.

#include "check.h"

#define CLAIM(...) claim((__VA_ARGS__), #__VA_ARGS__, __LINE__)

static __device__ int claimsMade;
static __device__ int claimsFalse;

static __device__ void claim(bool holds, const char* text, int line)
{
    atomicAdd(&claimsMade, 1);
    if (!holds && atomicAdd(&claimsFalse, 1) < 40)
        printf("line %d, thread %u: false: %s\n", line, threadIdx.x, text);
}

static void expectClaimsHeld(const char* name)
{
    int made = 0;
    int wrong = 0;
    finishKernels();
    CHECK(cudaMemcpyFromSymbol(&made, claimsMade, sizeof made));
    CHECK(cudaMemcpyFromSymbol(&wrong, claimsFalse, sizeof wrong));
    EXPECT(made > 0 && wrong == 0);
    printf("%s: %d claims held\n", name, made);
    CHECK(cudaMemcpyToSymbol(claimsMade, &wrong, sizeof wrong));
}
