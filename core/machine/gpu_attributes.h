#pragma once

#include <QJsonValue>
#include <QMap>
#include <QObject>

#include <optional>

namespace warpdesk {

// What the driver says of a GPU. An attribute that it refuses to give is absent.
struct GpuAttributes {
    Q_GADGET

public:
    // The values are those of CUdevice_attribute. The names, with a small first letter, are the JSON keys.
    enum class Id {
        MaxThreadsPerBlock = 1,
        MaxBlockX = 2,
        MaxBlockY = 3,
        MaxBlockZ = 4,
        MaxGridX = 5,
        MaxGridY = 6,
        MaxGridZ = 7,
        SharedBytesPerBlock = 8,
        ConstantBytes = 9,
        WarpSize = 10,
        MaxPitchBytes = 11,
        RegistersPerBlock = 12,
        ClockKilohertz = 13,
        TextureAlignmentBytes = 14,
        CopiesOverlapKernels = 15,
        Multiprocessors = 16,
        KernelTimeLimit = 17,
        Integrated = 18,
        CanMapHostMemory = 19,
        ComputeMode = 20,
        Texture1dWidth = 21,
        Texture2dWidth = 22,
        Texture2dHeight = 23,
        Texture3dWidth = 24,
        Texture3dHeight = 25,
        Texture3dDepth = 26,
        Layered2dWidth = 27,
        Layered2dHeight = 28,
        Layered2dLayers = 29,
        SurfaceAlignmentBytes = 30,
        ConcurrentKernels = 31,
        EccEnabled = 32,
        PciBus = 33,
        PciDevice = 34,
        TccDriver = 35,
        MemoryClockKilohertz = 36,
        MemoryBusBits = 37,
        L2CacheBytes = 38,
        MaxThreadsPerMultiprocessor = 39,
        CopyEngines = 40,
        UnifiedAddressing = 41,
        Layered1dWidth = 42,
        Layered1dLayers = 43,
        PciDomain = 50,
        StreamPriorities = 78,
        SharedBytesPerMultiprocessor = 81,
        RegistersPerMultiprocessor = 82,
        ManagedMemory = 83,
        ComputePreemption = 90,
        CooperativeLaunch = 95,
        CooperativeMultiDeviceLaunch = 96,
        SharedBytesPerBlockOptIn = 97,
        MaxBlocksPerMultiprocessor = 106,
    };
    Q_ENUM(Id)

    QMap<Id, int> values;

    [[nodiscard]] std::optional<int> operator[](Id id) const;
    [[nodiscard]] static QList<Id> allIds();
    [[nodiscard]] QJsonValue toJson() const;
    [[nodiscard]] static GpuAttributes fromJson(const QJsonValue& object);
};

} // namespace warpdesk
