#pragma once

#include "core/machine/gpu.h"
#include "core/machine/probe/native_library.h"

namespace warpdesk {

// NVIDIA's management library, which comes with the driver. Only the probe program loads it.
class Nvml {
public:
    Nvml();

    [[nodiscard]] bool isReady() const { return m_ready; }
    [[nodiscard]] QString driverVersion();
    // Reads a GPU's sensors. The GPU is named by its address, because NVML and CUDA number the GPUs differently.
    [[nodiscard]] GpuReading read(const QString& pciAddress);
    [[nodiscard]] std::optional<PcieLink> linkOf(const QString& pciAddress);

private:
    [[nodiscard]] std::optional<void*> find(const QString& pciAddress);

    NativeLibrary m_library;
    bool m_ready;
};

} // namespace warpdesk
