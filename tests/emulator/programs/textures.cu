#include "check.h"

#include <vector>

#define SHOW(...) show(#__VA_ARGS__, (__VA_ARGS__))

void show(const char* call, cudaError_t status)
{
    printf("%s: %s\n", call, cudaGetErrorName(status));
    cudaGetLastError();
}

constexpr int samples = 12;
__constant__ float places[samples] = {-7.3f, -1.f, -0.2f, 0.f, 0.3f, 0.5f, 0.77f, 1.f, 1.9f, 3.14f, 4.6f, 11.f};

template <typename Fetch>
__global__ void sample(double* results, Fetch fetch)
{
    results[threadIdx.x] = fetch(threadIdx.x, places[threadIdx.x], places[(threadIdx.x * 5 + 4) % samples]);
}

template <typename Fetch>
void print(const char* name, Fetch fetch)
{
    DeviceArray<double> results(samples);
    sample<<<1, samples>>>(results.data(), fetch);
    double values[samples];
    CHECK(cudaMemcpy(values, results, sizeof values, cudaMemcpyDeviceToHost));
    printf("%s:", name);
    for (double value : values)
        printf(" %.6g", value);
    printf("\n");
}

#define PRINT(...) print(#__VA_ARGS__, [=] __device__(int i, float x, float y) -> double { return __VA_ARGS__; })

template <typename Element>
cudaResourceDesc arrayOf(cudaExtent extent, unsigned flags = 0)
{
    const size_t height = extent.height ? extent.height : 1, depth = extent.depth ? extent.depth : 1;
    std::vector<Element> values;
    for (size_t i = 0; i < extent.width * height * depth; ++i)
        values.push_back(static_cast<Element>(i * i * 7 % 101 + 1));
    cudaResourceDesc resource = {};
    const cudaChannelFormatDesc format = cudaCreateChannelDesc<Element>();
    CHECK(cudaMalloc3DArray(&resource.res.array.array, &format, extent, flags));
    cudaMemcpy3DParms copy = {0};
    copy.srcPtr = make_cudaPitchedPtr(values.data(), extent.width * sizeof(Element), extent.width, height);
    copy.dstArray = resource.res.array.array;
    copy.extent = make_cudaExtent(extent.width, height, depth);
    copy.kind = cudaMemcpyHostToDevice;
    CHECK(cudaMemcpy3D(&copy));
    return resource;
}

cudaTextureObject_t textureOf(const cudaResourceDesc& resource, int filter = 0, int address = cudaAddressModeClamp,
    int normalized = 0, cudaTextureReadMode read = cudaReadModeElementType)
{
    cudaTextureDesc description = {};
    for (cudaTextureAddressMode& mode : description.addressMode)
        mode = cudaTextureAddressMode(address);
    description.filterMode = cudaTextureFilterMode(filter);
    description.readMode = read;
    description.normalizedCoords = normalized;
    description.borderColor[0] = read == cudaReadModeElementType ? -5 : 0;
    cudaTextureObject_t texture = 0;
    CHECK(cudaCreateTextureObject(&texture, &resource, &description, nullptr));
    return texture;
}

void arrays()
{
    const cudaResourceDesc line = arrayOf<float>({5, 0, 0}), plane = arrayOf<float>({5, 4, 0}, cudaArrayTextureGather);
    for (int mode = 0; mode < 16; ++mode) {
        printf("filter %d, address %d, normalised %d\n", mode / 8, mode % 4, mode / 4 % 2);
        const cudaTextureObject_t one = textureOf(line, mode / 8, mode % 4, mode / 4 % 2);
        const cudaTextureObject_t two = textureOf(plane, mode / 8, mode % 4, mode / 4 % 2);
        PRINT(tex1D<float>(one, x));
        PRINT(tex2D<float>(two, x, y));
        CHECK(cudaDestroyTextureObject(one));
    }
    const cudaTextureObject_t box = textureOf(arrayOf<float>({5, 4, 3}), 1), gathered = textureOf(plane);
    PRINT(tex3D<float>(box, x, y, i * 0.3f));
    PRINT(tex2Dgather<float4>(gathered, x, y).x * 1000 + tex2Dgather<float4>(gathered, x, y).z);
    const cudaTextureObject_t layers = textureOf(arrayOf<float>({5, 4, 3}, cudaArrayLayered), 1);
    PRINT(tex2DLayered<float>(layers, x, y, i % 5));
    const cudaTextureObject_t rows = textureOf(arrayOf<short>({5, 0, 3}, cudaArrayLayered));
    PRINT(tex1DLayered<short>(rows, x, i % 3));
    const cudaTextureObject_t edged = textureOf(arrayOf<float>({5, 0, 3}, cudaArrayLayered), 1, cudaAddressModeBorder);
    PRINT(tex1DLayered<float>(edged, x, i % 3));
    const cudaResourceDesc bytes = arrayOf<unsigned char>({5, 4, 0});
    const cudaTextureObject_t unit = textureOf(bytes, 0, 1, 0, cudaReadModeNormalizedFloat);
    const cudaTextureObject_t smooth = textureOf(bytes, 1, 1, 0, cudaReadModeNormalizedFloat);
    PRINT(tex2D<float>(unit, x, y));
    PRINT(tex2D<float>(smooth, x, y));

    cudaTextureDesc description = {};
    cudaTextureObject_t texture;
    description.filterMode = cudaFilterModeLinear;
    SHOW(cudaCreateTextureObject(&texture, &bytes, &description, nullptr));
    description.readMode = cudaReadModeNormalizedFloat;
    SHOW(cudaCreateTextureObject(&texture, &plane, &description, nullptr));
    cudaArray_t array;
    const cudaChannelFormatDesc three = cudaCreateChannelDesc(32, 32, 32, 0, cudaChannelFormatKindFloat);
    SHOW(cudaMallocArray(&array, &three, 4, 4));
    float values[32] = {};
    SHOW(cudaMemcpy2DToArray(plane.res.array.array, 0, 0, values, 24, 24, 4, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy2DFromArray(values, 8, plane.res.array.array, 4, 1, 8, 2, cudaMemcpyDeviceToHost));
    printf("%g %g %g %g\n", values[0], values[1], values[2], values[3]);
    SHOW(cudaMemcpyFromArray(values, plane.res.array.array, 12, 1, 16, cudaMemcpyDeviceToHost));
    printf("%g %g %g %g\n", values[0], values[1], values[2], values[3]);
    SHOW(cudaFreeArray(plane.res.array.array));
}

void deviceMemory()
{
    DeviceArray<int> numbers(1024, [](int i) { return i * i - 9; });
    cudaResourceDesc resource = {cudaResourceTypeLinear};
    resource.res.linear = {numbers.data(), cudaCreateChannelDesc<int2>(), 8 * sizeof(int2)};
    const cudaTextureObject_t pairs = textureOf(resource);
    PRINT(tex1Dfetch<int2>(pairs, i - 2).y);
    resource.res.linear.desc = cudaCreateChannelDesc<signed char>();
    const cudaTextureObject_t unit = textureOf(resource, 0, 1, 0, cudaReadModeNormalizedFloat);
    PRINT(tex1Dfetch<float>(unit, i * 4));
    cudaTextureDesc description = {};
    cudaTextureObject_t texture;
    resource.res.linear.devPtr = numbers + 1;
    SHOW(cudaCreateTextureObject(&texture, &resource, &description, nullptr));

    resource.resType = cudaResourceTypePitch2D;
    resource.res.pitch2D = {numbers.data(), cudaCreateChannelDesc<int>(), 5, 4, 512};
    const cudaTextureObject_t pitched = textureOf(resource);
    PRINT(tex2D<int>(pitched, x, y));
    resource.res.pitch2D.pitchInBytes = 20;
    SHOW(cudaCreateTextureObject(&texture, &resource, &description, nullptr));
}

void surfaces()
{
    const cudaResourceDesc plane = arrayOf<int>({5, 4, 0}, cudaArraySurfaceLoadStore);
    cudaSurfaceObject_t surface;
    CHECK(cudaCreateSurfaceObject(&surface, &plane));
    PRINT(surf2Dwrite(-i, surface, i * 4, 1, cudaBoundaryModeZero), 0);
    PRINT(surf2Dread<int>(surface, (i - 2) * 4, 1, cudaBoundaryModeClamp));
    PRINT(surf2Dread<int>(surface, 8, i - 2, cudaBoundaryModeZero));
    const cudaTextureObject_t written = textureOf(plane);
    PRINT(tex2D<int>(written, x, 1));
    CHECK(cudaDestroySurfaceObject(surface));
}

int main()
{
    arrays();
    deviceMemory();
    surfaces();
}
