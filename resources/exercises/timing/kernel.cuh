#pragma once

// out[i] = in[i] * in[i], for each i below count, with a grid that may be far smaller than count.
__global__ void squareAll(const int* in, int* out, int count)
{
    // Start at this thread's own element, then hop on by the number of threads in the grid.
    // Your code goes here.
}
