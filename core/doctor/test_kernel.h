#pragma once

#include "core/findings/finding.h"
#include "core/machine/system.h"
#include "core/profile/profile.h"

#include <QTemporaryDir>

namespace warpdesk {

// resources/test_kernel.cu, in a folder of its own for as long as this lives. Methods block.
class TestKernel {
public:
    struct Attempt {
        Command command;
        CommandOutput output;
        std::optional<Finding> fault;
    };

    // Throws InputError.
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
