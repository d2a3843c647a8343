// SPDX-License-Identifier: MIT
#pragma once

namespace transfers {

using ManagedBytes = bench::Owned<Byte*, cudaFree>;

// One pointer serves both sides, and the program makes no copy at all.
ManagedBytes allocateManaged(std::size_t bytes)
{
    if (bench::deviceAttribute(cudaDevAttrManagedMemory) == 0)
        throw bench::Unavailable({"card-lacks", {"cudaMallocManaged"}});
    Byte* memory = nullptr;
    CUDA_CHECK(cudaMallocManaged(&memory, bytes));
    return ManagedBytes(memory);
}

// The data moves all the same: a kernel that touches a page on the host stalls until it has come.
__global__ void readManaged(const Byte* managed, Byte* gpu, std::size_t bytes)
{
    const std::size_t first = (std::size_t{blockIdx.x} * blockDim.x + threadIdx.x) * 16;
    if (first + 16 <= bytes)
        *reinterpret_cast<uint4*>(gpu + first) = *reinterpret_cast<const uint4*>(managed + first);
    else
        for (std::size_t i = first; i < bytes; ++i)
            gpu[i] = managed[i];
}

void useOnDemand(const Byte* managed, Byte* gpu, std::size_t bytes)
{
    readManaged<<<bench::blocksFor(bytes, 16 * 256), 256>>>(managed, gpu, bytes);
}

} // namespace transfers
