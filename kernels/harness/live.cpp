// SPDX-License-Identifier: MIT
#include "harness/live.h"

#include "harness/events.h"
#include "harness/scene.h"

#include <iostream>
#include <set>
#include <sstream>

namespace bench {
namespace {

constexpr std::size_t largestSide = 2048;
// Two, so that the window can show one picture while the next is drawn.
constexpr std::size_t slotCount = 2;
constexpr std::size_t slotPixels = largestSide * largestSide;

struct Order {
    std::size_t slot = 0;
    Engine engine = Engine::OneThread;
    unsigned side = 0;
    Shot shot;
};

Order parseOrder(const std::string& line, const Lesson& lesson)
{
    Order order;
    Shot& shot = order.shot;
    unsigned engine = 0;
    std::istringstream words(line);
    words >> order.slot >> engine >> order.side >> shot.variant >> shot.knob >> shot.seconds >> shot.centreX
        >> shot.centreY >> shot.width;
    if (!words || order.slot >= slotCount || engine > static_cast<unsigned>(Engine::Gpu) || order.side == 0
        || order.side > largestSide || !lesson.takesSize(order.side))
        throw std::invalid_argument("not an order for a picture: " + line);
    order.engine = static_cast<Engine>(engine);
    return order;
}

class Player {
public:
    Player(const Lesson& lesson, int device)
        : m_lesson(lesson)
        , m_device(device)
    {
    }

    void draw(const Order& order, Pixel* picture)
    {
        if (order.engine == Engine::Gpu)
            openGpu();
        if (std::exchange(m_side, order.side) != order.side) {
            m_scene = m_lesson.makeScene(order.side);
            m_verified.clear();
        }
        if (m_verified.emplace(order.engine, order.shot.variant).second)
            verifyPicture(*m_scene, order.side, order.engine, order.shot);
        m_scene->prepare(order.engine, order.shot);
        const Seconds compute = hostTimeOf([&] { m_scene->draw(order.engine, order.shot, picture); });
        const Seconds copy = order.engine == Engine::Gpu ? hostTimeOf([&] { m_scene->download(picture); }) : Seconds();
        reportFrame({compute, copy, m_scene->libraryOf(order.engine)});
    }

private:
    void openGpu() const
    {
        if constexpr (builtWithCuda)
            gpu().select(m_device);
        else
            throw Failure({"built-without-cuda"});
    }

    const Lesson& m_lesson;
    int m_device;
    unsigned m_side = 0;
    std::unique_ptr<Scene> m_scene;
    std::set<std::pair<Engine, int>> m_verified; // with the variant
};

} // namespace

bool playLive(const Lesson& lesson, const Options& options)
{
    if (!lesson.makeScene)
        throw std::invalid_argument(lesson.id + " has no live demo");
    auto* slots = static_cast<Pixel*>(shareFile(options.pictureFile, slotCount * slotPixels * sizeof(Pixel)));
    if (slots == nullptr)
        throw std::invalid_argument("--live needs a writable file of 32 MiB");
    try {
        Player player(lesson, options.device);
        for (std::string line; std::getline(std::cin, line);) {
            const Order order = parseOrder(line, lesson);
            player.draw(order, slots + order.slot * slotPixels);
        }
        reportDone();
        return true;
    } catch (const ProblemError& error) {
        reportProblem(error.problem());
    }
    return false;
}

} // namespace bench
