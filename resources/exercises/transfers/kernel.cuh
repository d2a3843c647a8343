#pragma once

// heights[i] becomes the z of point i. There are `count` points of three floats each, and one thread for each point.
__global__ void gatherHeights(const float* points, float* heights, int count)
{
    // Your code goes here.
}
