// SPDX-License-Identifier: MIT
#pragma once

namespace streams {

using Pin = bench::Owned<void*, cudaHostUnregister>;

// The GPU copies pinned pages directly, with no stop in the driver's buffer and no help from the host.
// This pins an array that exists already, where cudaMallocHost would make a new one.
Pin pin(void* memory, std::size_t bytes)
{
    bench::checkPinning(cudaHostRegister(memory, bytes, cudaHostRegisterDefault), bytes);
    return Pin(memory);
}

// Pinning is slow, so it is done once. The calls are the same as before, and still take turns.
class Pinned {
public:
    explicit Pinned(Task task)
        : m_task(task)
        , m_keys(pin(task.keys, task.bytes()))
        , m_hashes(pin(task.hashes, task.bytes()))
    {
    }

    void run() const { runInOneStream(m_task); }

private:
    Task m_task;
    Pin m_keys;
    Pin m_hashes;
};

} // namespace streams
