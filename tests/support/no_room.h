#pragma once

#include <QtGlobal>

#include <sys/resource.h>

#include <csignal>

namespace warpdesk::test {

// The system's words for it.
inline constexpr const char* noRoomCause = "File too large";

// Stands in for a full disk, with no need for root: while this lives, a write past `bytes` fails, here and in children.
class NoRoom {
public:
    explicit NoRoom(qint64 bytes = 0)
        : m_handler(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{static_cast<rlim_t>(bytes), m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    Q_DISABLE_COPY_MOVE(NoRoom)
    ~NoRoom()
    {
        setrlimit(RLIMIT_FSIZE, &m_before);
        std::signal(SIGXFSZ, m_handler);
    }

private:
    void (*m_handler)(int);
    rlimit m_before{};
};

// Checks come after it, since a test's own log may be a file.
template <typename Action>
auto withRoomFor(qint64 bytes, Action action)
{
    const NoRoom noRoom(bytes);
    return action();
}

} // namespace warpdesk::test
