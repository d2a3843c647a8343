// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "texture_types.h"

enum cudaSurfaceBoundaryMode {
    cudaBoundaryModeZero = 0,
    cudaBoundaryModeClamp = 1,
    cudaBoundaryModeTrap = 2,
};

typedef unsigned long long cudaSurfaceObject_t;
