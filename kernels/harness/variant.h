// SPDX-License-Identifier: MIT
#pragma once

#include "harness/device.h"
#include "harness/lesson.h"

namespace bench {

// What a series is called, and the place in the source where it was declared.
struct Name {
    // NOLINTBEGIN(google-explicit-constructor): text converts, so that the place is the caller's
    Name(std::string text, const char* path = __builtin_FILE(), int at = __builtin_LINE())
        : id(std::move(text))
        , file(path)
        , line(at)
    {
    }
    Name(const char* text, const char* path = __builtin_FILE(), int at = __builtin_LINE())
        : Name(std::string(text), path, at)
    {
    }
    // NOLINTEND(google-explicit-constructor)

    std::string id;
    const char* file;
    int line;
};

// One way of doing a Comparison's work. Its functions say more about it, and can be chained.
class Variant {
public:
    Variant(Name name, Role role, Action work)
        : m_name(std::move(name))
        , m_role(role)
        , m_work(std::move(work))
    {
    }

    // Names the kernel that it launches, for the occupancy view and the tuner.
    template <typename... Parameters>
    Variant& occupancyOf(void (*kernel)(Parameters...), LaunchShape shape = {})
    {
        m_kernel = reinterpret_cast<const void*>(kernel);
        m_shape = shape;
        return *this;
    }

    // The bytes that it asks of global memory, counting those that it reads again. They place it on the roofline.
    Variant& requests(double bytes)
    {
        m_bytesRequested = bytes;
        return *this;
    }

    // Also times it with its copies, as a series of this name. Otherwise the last kernel gets such a series.
    Variant& withCopies(std::string name)
    {
        m_nameWithCopies = std::move(name);
        return *this;
    }

    // For work that copies: the host's arrays are pinned while it runs.
    Variant& pinned()
    {
        m_isPinned = true;
        return *this;
    }

    // For a CPU library that does not use OpenMP: the harness's threads are left to fall asleep before it is timed.
    Variant& hasOwnThreads()
    {
        m_hasOwnThreads = true;
        return *this;
    }

private:
    friend class Comparison;
    friend class Race;

    Name m_name;
    Role m_role;
    Action m_work;
    const void* m_kernel = nullptr;
    LaunchShape m_shape;
    std::optional<double> m_bytesRequested;
    std::string m_nameWithCopies;
    bool m_getsCopies = false; // the harness makes them round its work
    bool m_isPinned = false;
    bool m_hasOwnThreads = false;
};

} // namespace bench
