#pragma once

#include <QPoint>
#include <QSize>
#include <QString>

// Which thread takes which element, when a launch has one thread for each.
namespace warpdesk {

inline constexpr int warpSize = 32;

struct GridThread {
    QPoint block;
    QPoint thread;
    QPoint element; // which may lie outside the data
    int warp = 0; // within its block
    int lane = 0;
    bool isIdle = false;
};

struct ThreadGrid {
    QSize data;
    QSize block;

    [[nodiscard]] bool isLine() const { return data.height() == 1 && block.height() == 1; }
    [[nodiscard]] QSize blocks() const;
    // Returns the size of the whole grid in threads, idle ones included.
    [[nodiscard]] QSize threads() const;
    [[nodiscard]] int threadsPerBlock() const { return block.width() * block.height(); }
    [[nodiscard]] int warpsPerBlock() const { return (threadsPerBlock() + warpSize - 1) / warpSize; }
    [[nodiscard]] GridThread at(QPoint element) const;

    // Spells the launch, such as "kernel<<<5, 48>>>".
    [[nodiscard]] QString launch() const;
    // Describes the idle threads and the unused lanes, or says why a GPU would refuse the launch.
    [[nodiscard]] QString summary() const;
    // Explains how the thread for `element` works out its index.
    [[nodiscard]] QString describe(QPoint element) const;
};

} // namespace warpdesk
