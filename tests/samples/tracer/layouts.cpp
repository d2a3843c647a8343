// Compiles only if the tracer's declarations agree with the headers of a real CUPTI.
#include "tracer/cupti.h"

#include <cupti_activity.h>
#include <cupti_callbacks.h>
#include <cupti_version.h>

namespace ours = tracer::cupti;

#define SAME_PLACE(Ours, ourField, Theirs, theirField) \
    static_assert(offsetof(ours::Ours, ourField) == offsetof(Theirs, theirField))
#define SAME_FIELD(Ours, Theirs, field)     \
    SAME_PLACE(Ours, field, Theirs, field); \
    static_assert(sizeof(ours::Ours::field) == sizeof(Theirs::field))
#define SAME_VALUE(ourValue, theirValue) static_assert(static_cast<int>(ours::ourValue) == theirValue)

static_assert(CUPTI_API_VERSION >= ours::oldestVersion && CUPTI_API_VERSION < ours::firstUnknownVersion);

// The test defines KERNEL and the like as the newest record of each kind in that release.
SAME_FIELD(Kernel, KERNEL, registersPerThread);
SAME_FIELD(Kernel, KERNEL, start);
SAME_FIELD(Kernel, KERNEL, end);
SAME_FIELD(Kernel, KERNEL, deviceId);
SAME_FIELD(Kernel, KERNEL, streamId);
SAME_PLACE(Kernel, grid, KERNEL, gridX);
SAME_PLACE(Kernel, block, KERNEL, blockX);
SAME_FIELD(Kernel, KERNEL, staticSharedMemory);
SAME_FIELD(Kernel, KERNEL, dynamicSharedMemory);
SAME_FIELD(Kernel, KERNEL, correlationId);
SAME_FIELD(Kernel, KERNEL, name);
SAME_FIELD(Kernel, KERNEL, graphId);

#define SAME_TRANSFER(Ours, Theirs)          \
    SAME_FIELD(Transfer, Theirs, bytes);     \
    SAME_FIELD(Transfer, Theirs, start);     \
    SAME_FIELD(Transfer, Theirs, end);       \
    SAME_FIELD(Transfer, Theirs, deviceId);  \
    SAME_FIELD(Transfer, Theirs, streamId);  \
    SAME_FIELD(Ours, Theirs, correlationId); \
    SAME_FIELD(Ours, Theirs, graphId)
SAME_TRANSFER(LocalTransfer, MEMCPY);
SAME_TRANSFER(LocalTransfer, MEMSET);
SAME_TRANSFER(PeerTransfer, MEMCPYPTOP);
SAME_FIELD(Transfer, MEMCPY, copyKind);
SAME_FIELD(Transfer, MEMCPY, srcKind);
SAME_FIELD(Transfer, MEMCPY, dstKind);
SAME_FIELD(Transfer, MEMCPYPTOP, copyKind);

SAME_FIELD(Call, API, cbid);
SAME_FIELD(Call, API, start);
SAME_FIELD(Call, API, end);
SAME_FIELD(Call, API, threadId);
SAME_FIELD(Call, API, correlationId);
SAME_FIELD(Call, API, returnValue);

SAME_FIELD(Marker, MARKER, flags);
SAME_FIELD(Marker, MARKER, timestamp);
SAME_FIELD(Marker, MARKER, id);
SAME_PLACE(Marker, threadId, MARKER, objectId.pt.threadId);
SAME_FIELD(Marker, MARKER, name);

SAME_FIELD(Device, DEVICE, numMultiprocessors);
SAME_FIELD(Device, DEVICE, maxWarpsPerMultiprocessor);
SAME_FIELD(Device, DEVICE, maxBlocksPerMultiprocessor);
SAME_FIELD(Device, DEVICE, maxSharedMemoryPerMultiprocessor);
SAME_FIELD(Device, DEVICE, maxRegistersPerMultiprocessor);
SAME_FIELD(Device, DEVICE, computeCapabilityMajor);
SAME_FIELD(Device, DEVICE, computeCapabilityMinor);
SAME_FIELD(Device, DEVICE, id);
SAME_FIELD(Device, DEVICE, name);
SAME_FIELD(Context, CONTEXT, nullStreamId);

SAME_FIELD(Overhead, OVERHEAD, overheadKind);
SAME_PLACE(Overhead, threadId, OVERHEAD, objectId.pt.threadId);
SAME_FIELD(Overhead, OVERHEAD, start);
SAME_FIELD(Overhead, OVERHEAD, end);

SAME_FIELD(ManagedMemory, UNIFIEDMEMORYCOUNTER, counterKind);
SAME_FIELD(ManagedMemory, UNIFIEDMEMORYCOUNTER, value);
SAME_FIELD(ManagedMemory, UNIFIEDMEMORYCOUNTER, start);
SAME_FIELD(ManagedMemory, UNIFIEDMEMORYCOUNTER, end);
SAME_FIELD(ManagedMemory, UNIFIEDMEMORYCOUNTER, srcId);
SAME_FIELD(ManagedMemory, UNIFIEDMEMORYCOUNTER, dstId);
SAME_FIELD(ManagedMemory, UNIFIEDMEMORYCOUNTER, flags);
static_assert(sizeof(ours::CounterChoice) == sizeof(CUpti_ActivityUnifiedMemoryCounterConfig));
static_assert(ours::CounterChoice().scope == CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_PROCESS_ALL_DEVICES);

SAME_FIELD(CallbackData, CUpti_CallbackData, functionParams);
SAME_FIELD(CallbackData, CUpti_CallbackData, correlationId);

SAME_VALUE(Kind::Copy, CUPTI_ACTIVITY_KIND_MEMCPY);
SAME_VALUE(Kind::Memset, CUPTI_ACTIVITY_KIND_MEMSET);
SAME_VALUE(Kind::DriverCall, CUPTI_ACTIVITY_KIND_DRIVER);
SAME_VALUE(Kind::RuntimeCall, CUPTI_ACTIVITY_KIND_RUNTIME);
SAME_VALUE(Kind::Device, CUPTI_ACTIVITY_KIND_DEVICE);
SAME_VALUE(Kind::Context, CUPTI_ACTIVITY_KIND_CONTEXT);
SAME_VALUE(Kind::Kernel, CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL);
SAME_VALUE(Kind::Marker, CUPTI_ACTIVITY_KIND_MARKER);
SAME_VALUE(Kind::Overhead, CUPTI_ACTIVITY_KIND_OVERHEAD);
SAME_VALUE(Kind::PeerCopy, CUPTI_ACTIVITY_KIND_MEMCPY2);
SAME_VALUE(Kind::ManagedMemory, CUPTI_ACTIVITY_KIND_UNIFIED_MEMORY_COUNTER);
SAME_VALUE(Domain::Driver, CUPTI_CB_DOMAIN_DRIVER_API);
SAME_VALUE(Domain::Runtime, CUPTI_CB_DOMAIN_RUNTIME_API);
SAME_VALUE(Domain::Resource, CUPTI_CB_DOMAIN_RESOURCE);
SAME_VALUE(contextCreated, CUPTI_CBID_RESOURCE_CONTEXT_CREATED);
SAME_VALUE(driverReady, CUPTI_CBID_RESOURCE_CU_INIT_FINISHED);
SAME_VALUE(forcedFlush, CUPTI_ACTIVITY_FLAG_FLUSH_FORCED);
SAME_VALUE(rangeStart, CUPTI_ACTIVITY_FLAG_MARKER_START);
SAME_VALUE(rangeEnd, CUPTI_ACTIVITY_FLAG_MARKER_END);
SAME_VALUE(Counter::ToDevice, CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_BYTES_TRANSFER_HTOD);
SAME_VALUE(Counter::ToHost, CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_BYTES_TRANSFER_DTOH);
SAME_VALUE(Counter::GpuPageFault, CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_GPU_PAGE_FAULT);
SAME_VALUE(causedByUser, CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_USER);
SAME_VALUE(CopyKind::HostToDevice, CUPTI_ACTIVITY_MEMCPY_KIND_HTOD);
SAME_VALUE(CopyKind::DeviceToHost, CUPTI_ACTIVITY_MEMCPY_KIND_DTOH);
SAME_VALUE(CopyKind::Peer, CUPTI_ACTIVITY_MEMCPY_KIND_PTOP);
SAME_VALUE(MemoryKind::Pageable, CUPTI_ACTIVITY_MEMORY_KIND_PAGEABLE);
SAME_VALUE(MemoryKind::Pinned, CUPTI_ACTIVITY_MEMORY_KIND_PINNED);
SAME_VALUE(MemoryKind::Managed, CUPTI_ACTIVITY_MEMORY_KIND_MANAGED);
