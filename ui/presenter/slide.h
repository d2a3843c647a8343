#pragma once

#include <QWidget>

namespace warpdesk {

// What the presenter shows: something that can be revealed part by part.
class Slide : public QWidget {
    Q_OBJECT

public:
    // Their names, in the order in which they are revealed.
    [[nodiscard]] virtual QStringList parts() const = 0;
    virtual void reveal(int count) = 0;
    // What to say below it once all is revealed.
    [[nodiscard]] virtual QString caption() const { return {}; }
    // A hint at the keys that this slide has of its own.
    [[nodiscard]] virtual QString keys() const { return {}; }

signals:
    void partsChanged();
    // By its own keys, it now has that many parts revealed.
    void moved(int count);
};

// A widget with a slide of its own.
class SlideSource : public QWidget {
    Q_OBJECT

public:
    [[nodiscard]] virtual Slide* makeSlide() = 0;
    [[nodiscard]] virtual int revealedAtFirst() const { return std::numeric_limits<int>::max(); }
};

} // namespace warpdesk
