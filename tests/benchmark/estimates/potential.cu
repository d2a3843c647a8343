// The electric potential of a set of atoms at each point of a plane.

#include "measure.h"

constexpr int atomCount = 500;
__constant__ float4 fixedAtoms[atomCount];

__global__ void scatterFromAtoms(const float4* atoms, float* plane, int side)
{
    int a = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y;
    if (a >= atomCount)
        return;
    float4 atom = atoms[a];
    for (int x = 0; x < side; ++x) {
        float dx = 0.1f * x - atom.x, dy = 0.1f * y - atom.y;
        atomicAdd(&plane[y * side + x], atom.w / sqrtf(dx * dx + dy * dy + atom.z * atom.z));
    }
}

__global__ void gatherAtPoints(float* plane, int side)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    float energy = 0;
    for (int a = 0; a < atomCount; ++a) {
        float dx = 0.1f * x - fixedAtoms[a].x, dy = 0.1f * y - fixedAtoms[a].y, dz = fixedAtoms[a].z;
        energy += fixedAtoms[a].w / sqrtf(dx * dx + dy * dy + dz * dz);
    }
    plane[y * side + x] = energy;
}

__global__ void gatherWithPow(const float4* atoms, float* plane, int side, int count)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    float energy = 0;
    for (int a = 0; a < count; ++a)
        energy
            += atoms[a].w / sqrt(pow(0.1 * x - atoms[a].x, 2) + pow(0.1 * y - atoms[a].y, 2) + atoms[a].z * atoms[a].z);
    plane[y * side + x] = energy;
}

int main()
{
    auto* atoms = (float4*)uploadRandom(4 * atomCount, 0.5f, 25);
    check(cudaMemcpyToSymbol(fixedAtoms, atoms, sizeof fixedAtoms, 0, cudaMemcpyDeviceToDevice));
    float* plane = allocate<float>(512 * 512);
    const dim3 block(16, 16);
    measure("potential-192", "scatter", [&] { scatterFromAtoms<<<dim3(4, 192), 128>>>(atoms, plane, 192); });
    measure("potential-192", "gather", [&] { gatherAtPoints<<<dim3(12, 12), block>>>(plane, 192); });
    measure("potential-192", "pow", [&] { gatherWithPow<<<dim3(12, 12), block>>>(atoms, plane, 192, atomCount); });
    measure("potential-512", "gather", [&] { gatherAtPoints<<<dim3(32, 32), block>>>(plane, 512); });
}
