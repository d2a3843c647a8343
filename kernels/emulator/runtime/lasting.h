// SPDX-License-Identifier: MIT
#pragma once

namespace warpdesk_emu {

// The one T. It is never destroyed, since programs call CUDA from their own static destructors.
template <typename T>
[[nodiscard]] T& lasting()
{
    static T* const only = new T();
    return *only;
}

} // namespace warpdesk_emu
