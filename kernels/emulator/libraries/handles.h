// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/lasting.h"

#include <map>
#include <memory>

// The objects that a library has handed out, so that a handle which is stale or was never set is an error and no crash.
// The caller holds the DeviceLock.
namespace warpdesk_emu::handles {

template <typename Object>
using Live = std::map<const Object*, std::unique_ptr<Object>>;

template <typename Object>
[[nodiscard]] Object* make(Object object)
{
    auto made = std::make_unique<Object>(std::move(object));
    Object* handle = made.get();
    lasting<Live<Object>>().emplace(handle, std::move(made));
    return handle;
}

template <typename Object>
[[nodiscard]] bool isLive(const Object* handle)
{
    return lasting<Live<Object>>().count(handle) > 0;
}

template <typename Object>
bool destroy(const Object* handle)
{
    return lasting<Live<Object>>().erase(handle) > 0;
}

} // namespace warpdesk_emu::handles
