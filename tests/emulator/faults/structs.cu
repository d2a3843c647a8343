#include "cases.h"

struct Body {
    float x, speed, mass;
};

Body* bodiesInARow()
{
    return filled<Body>(96, [](int i) { return Body{static_cast<float>(i * i), 1, 2}; });
}

__global__ void kick(Body* bodies, bool moves)
{
    const int own = blockIdx.x * blockDim.x + threadIdx.x;
    const float x = bodies[own].x;
    float force = 0;
    for (int i = 0; i < 96; ++i) {
        // otherMemberIsWritten finds member-race copies a whole struct
        const Body other = bodies[i]; // usedMemberIsWritten finds global-race
        force += other.x - x;
    }
    if (moves)
        bodies[own].x += force; // usedMemberIsWritten also
    else
        bodies[own].speed += force; // otherMemberIsWritten also
}

void otherMemberIsWritten()
{
    Body* bodies = bodiesInARow();
    kick<<<3, 32>>>(bodies, false);
    assert(fetch(&bodies[0].speed) == 1 + 95 * 96 * 191 / 6 && fetch(&bodies[95].x) == 95 * 95);
}

void usedMemberIsWritten()
{
    kick<<<3, 32>>>(bodiesInARow(), true);
}

__device__ float gap(Body from, Body to)
{
    return from.x - to.x;
}

__global__ void followNext(Body* bodies, bool moves)
{
    // nextIsOnlyCopied finds member-race
    const float distance = gap(bodies[threadIdx.x + 1], bodies[threadIdx.x]); // nextIsUsed also
    (moves ? bodies[threadIdx.x].x : bodies[threadIdx.x].speed) = distance; // nextIsUsed finds global-race
}

void nextIsOnlyCopied()
{
    followNext<<<1, 64>>>(bodiesInARow(), false);
}

void nextIsUsed()
{
    followNext<<<1, 64>>>(bodiesInARow(), true);
}

struct Row {
    float cells[32];
};

struct RowView {
    __device__ RowView(Row& row)
        : cells(row.cells)
    {
    }

    float* cells;
};

__device__ void fill(RowView view)
{
    view.cells[threadIdx.x] = 1;
}

__global__ void fillThroughView(Row* rows)
{
    fill(rows[0]);
}

void viewCopiesNothing() // viewCopiesNothing passes
{
    fillThroughView<<<1, 32>>>(zeros<Row>(1));
}

__global__ void fillThroughLambda(Body* bodies)
{
    const auto gap = [](Body& body) { body = {1, 2, 3}; };
    gap(bodies[threadIdx.x]);
}

void lambdaHidesFunction() // lambdaHidesFunction passes
{
    Body* bodies = nullptr;
    cudaMalloc(&bodies, 8 * sizeof(Body));
    fillThroughLambda<<<1, 8>>>(bodies);
}

int main(int, char** argv)
{
    return runCase(argv[1],
        {CASE(otherMemberIsWritten), CASE(usedMemberIsWritten), CASE(nextIsOnlyCopied), CASE(nextIsUsed),
            CASE(viewCopiesNothing), CASE(lambdaHidesFunction)});
}
