#include "check.h"

#define PRINT_LAYOUTS(family)                                                                                    \
    printf("%-10s %zu/%zu %zu/%zu %zu/%zu\n", #family, sizeof(family##1), alignof(family##1), sizeof(family##2), \
        alignof(family##2), sizeof(family##3), alignof(family##3))

static_assert(alignof(char4) == 4 && alignof(ushort4) == 8 && alignof(int4) == 16 && alignof(float4) == 16);
static_assert(sizeof(dim3) == 12);

__host__ __device__ float4 operator*(float4 vector, float factor)
{
    return make_float4(vector.x * factor, vector.y * factor, vector.z * factor, vector.w * factor);
}

__global__ void scale(float4* vectors, uchar4* pixels)
{
    const uint3 thread = threadIdx;
    const dim3 shape = blockDim;
    vectors[thread.x] = vectors[thread.x] * shape.x;
    const uchar4 pixel = pixels[thread.x];
    pixels[thread.x] = make_uchar4(pixel.w, pixel.z, pixel.y, pixel.x);
}

int main()
{
    PRINT_LAYOUTS(char);
    PRINT_LAYOUTS(ushort);
    PRINT_LAYOUTS(int);
    PRINT_LAYOUTS(ulong);
    PRINT_LAYOUTS(longlong);
    PRINT_LAYOUTS(float);
    PRINT_LAYOUTS(double);

    DeviceArray<float> reals(64, [](int i) { return i; });
    DeviceArray<unsigned char> bytes(64, [](int i) { return i; });
    scale<<<1, 16>>>(reinterpret_cast<float4*>(reals.data()), reinterpret_cast<uchar4*>(bytes.data()));
    reals.expect("float4", [](int i) { return 16 * i; });
    bytes.expect("uchar4", [](int i) { return i ^ 3; });
}
