#pragma once

#include "core/machine/machine.h"

namespace warpdesk {

struct GpuField {
    QString group;
    QString label;
    QString value;
    QString explanation;
};

// Lists everything known of a GPU, in words. It covers deviceQuery, and CUDA-Z's Core and Memory tabs.
[[nodiscard]] QList<GpuField> describeGpu(const Gpu& gpu, const Machine& machine);
// Lists the few fields that a GPU's summary card shows.
[[nodiscard]] QList<GpuField> summariseGpu(const Gpu& gpu, const Machine& machine);

} // namespace warpdesk
