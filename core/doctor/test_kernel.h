#pragma once

#include "core/findings/finding.h"
#include "core/machine/system.h"
#include "core/profile/profile.h"

#include <QTemporaryDir>

namespace warpdesk {

// Builds and runs resources/test_kernel.cu, in a temporary folder that lasts as long as this object. Its methods block.
class TestKernel {
public:
    struct Attempt {
        Command command;
        CommandOutput output;
        std::optional<Finding> fault;
    };

    // Copies the kernel into the temporary folder. Throws InputError.
    explicit TestKernel(const System& system);

    [[nodiscard]] static QByteArray source();
    [[nodiscard]] Attempt build(const Profile& resolved, const Machine& machine) const;
    // Runs what was last built, and checks its result.
    [[nodiscard]] Attempt run(int device) const;

private:
    const System& m_system;
    QTemporaryDir m_scratch;
};

} // namespace warpdesk
