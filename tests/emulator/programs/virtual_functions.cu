#include "check.h"

struct Shape {
    __device__ virtual ~Shape() { }
    __device__ virtual int area() const = 0;
};

struct Square : Shape {
    __device__ explicit Square(int length)
        : side(length)
    {
    }
    __device__ int area() const override { return side * side; }
    int side;
};

struct Strip : Square {
    using Square::Square;
    __device__ int area() const override { return side; }
};

__global__ void create(Shape** shapes)
{
    shapes[threadIdx.x] = threadIdx.x % 2 ? new Strip(threadIdx.x) : new Square(threadIdx.x);
}

__global__ void measure(Shape** shapes, int* areas)
{
    areas[threadIdx.x] = shapes[threadIdx.x]->area();
    delete shapes[threadIdx.x];
}

int main()
{
    Shape** shapes = nullptr;
    CHECK(cudaMalloc(&shapes, 16 * sizeof(Shape*)));
    DeviceArray<int> areas(16);
    create<<<1, 16>>>(shapes);
    measure<<<1, 16>>>(shapes, areas);
    areas.expect("areas", [](int i) { return i % 2 ? i : i * i; });
    CHECK(cudaFree(shapes));
}
