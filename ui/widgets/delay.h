#pragma once

#include <QTimer>

namespace warpdesk {

// A single-shot timer, with which a burst of events gets one answer. start() puts the answer off again.
class Delay : public QTimer {
public:
    explicit Delay(std::chrono::milliseconds length)
    {
        setSingleShot(true);
        setInterval(length);
    }

    void startUnlessActive()
    {
        if (!isActive())
            start();
    }
};

} // namespace warpdesk
