#pragma once

#include <QLibrary>

namespace warpdesk {

// A C library loaded at run time, whose functions return 0 for success. The argument types at each call are the
// function's signature, so no NVIDIA header is needed.
class NativeLibrary {
public:
    static constexpr int missingFunction = -1;

    explicit NativeLibrary(const QString& name)
        : m_library(name)
    {
        m_library.load();
    }

    [[nodiscard]] bool isLoaded() const { return m_library.isLoaded(); }
    [[nodiscard]] QString loadError() const { return m_library.errorString(); }

    template <typename... Arguments>
    int call(const char* name, Arguments... arguments)
    {
        const QFunctionPointer function = m_library.resolve(name);
        return function != nullptr ? reinterpret_cast<int (*)(Arguments...)>(function)(arguments...) : missingFunction;
    }

private:
    QLibrary m_library;
};

} // namespace warpdesk
