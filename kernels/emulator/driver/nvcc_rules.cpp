// SPDX-License-Identifier: MIT
#include "driver/nvcc_rules.h"

namespace emucc {

std::string applyNvccRules(Source& /*source*/, Language /*language*/, const Options& /*options*/)
{
    return {};
}

} // namespace emucc
