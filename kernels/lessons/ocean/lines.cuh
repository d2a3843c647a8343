// SPDX-License-Identifier: MIT
#pragma once

namespace ocean {

// A 2D transform is a 1D transform of each row, and then of each column.
struct Lines {
    unsigned side;
    unsigned pointStride;
    unsigned lineStride;

    __device__ unsigned at(unsigned line, unsigned point) const { return line * lineStride + point * pointStride; }
};

inline Lines rowsOf(Task task)
{
    return {task.side, 1, task.side};
}

inline Lines columnsOf(Task task)
{
    return {task.side, task.side, 1};
}

// The point on the unit circle that is so many half turns round.
__device__ inline Complex turn(float halfTurns)
{
    Complex point;
    sincospif(halfTurns, &point.im, &point.re);
    return point;
}

} // namespace ocean
