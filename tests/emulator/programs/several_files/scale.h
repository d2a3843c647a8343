#pragma once

#include <cuda_runtime.h>

void launchScale(float2* points, int count, float factor);
