// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/api_call.h"
#include "runtime/lasting.h"

#include <map>
#include <memory>

namespace warpdesk_emu {

// Owns the objects that a program knows by their addresses, so that a stale or made-up handle is never followed.
template <typename Object>
class Handles {
public:
    Object* add(Object object)
    {
        auto made = std::make_unique<Object>(std::move(object));
        Object* const handle = made.get();
        m_objects.emplace(handle, std::move(made));
        return handle;
    }
    cudaError_t create(Object** handle, Object object)
    {
        return handle != nullptr ? give(handle, add(std::move(object))) : cudaErrorInvalidValue;
    }
    bool destroy(const Object* handle) { return m_objects.erase(handle) > 0; }
    void clear() { m_objects.clear(); }
    [[nodiscard]] bool has(const Object* handle) const { return m_objects.count(handle) > 0; }

    template <typename Visit>
    void forEach(Visit visit)
    {
        for (const auto& entry : m_objects)
            visit(*entry.second);
    }

private:
    std::map<const Object*, std::unique_ptr<Object>> m_objects;
};

template <typename Object>
[[nodiscard]] Handles<Object>& handles()
{
    return lasting<Handles<Object>>();
}

template <typename Object>
[[nodiscard]] bool exists(const Object* handle)
{
    return handles<Object>().has(handle);
}

template <typename Object, typename Body>
cudaError_t withHandle(
    Object* handle, Body body, cudaError_t ifUnknown = cudaErrorInvalidValue, const char* name = __builtin_FUNCTION())
{
    return apiCall([&] { return exists(handle) ? body(*handle) : ifUnknown; }, name);
}

} // namespace warpdesk_emu
