#pragma once

#include "core/findings/finding.h"
#include "core/profile/profile.h"

// What nvcc makes of the kernels in one file.
namespace warpdesk {

struct KernelFacts {
    QString symbol;
    QString name; // as it is written in C++
    int registers = 0; // for each thread
    qint64 sharedBytes = 0; // static, for each block
    qint64 stackBytes = 0;
    qint64 spillStoreBytes = 0;
    qint64 spillLoadBytes = 0;
    QString ptx = {};
    QString sass = {}; // empty without the disassembler
};

struct KernelReport {
    Architecture architecture;
    QList<KernelFacts> kernels;
    QStringList commands;
    QList<Finding> findings;
};

// Reads the kernels from the output of “ptxas -v”, the PTX, and the output of nvdisasm.
[[nodiscard]] QList<KernelFacts> parseKernels(const QString& usage, const QString& ptx, const QString& sass);

// Compiles `file` for the architecture that suits `gpu`, or else the Profile's last, and reports on its kernels.
// Relative flags count from `folder`. Blocks, and throws InputError.
[[nodiscard]] KernelReport inspectKernels(
    const QString& file, const QString& folder, Profile resolved, std::optional<ComputeCapability> gpu);

} // namespace warpdesk
