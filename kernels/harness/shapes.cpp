// SPDX-License-Identifier: MIT
#include "harness/shapes.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <stdexcept>

namespace bench {
namespace {

const Shape* findShape(const Lesson& lesson, std::uint64_t size)
{
    const auto shape = std::find_if(
        lesson.shapes.begin(), lesson.shapes.end(), [size](const Shape& each) { return each.size == size; });
    return shape != lesson.shapes.end() ? &*shape : nullptr;
}

// The first dimension that tells all the shapes apart.
std::optional<std::size_t> axisOf(const Lesson& lesson)
{
    for (std::size_t dimension = 0; dimension < lesson.dimensions.size(); ++dimension) {
        std::set<std::uint64_t> values;
        for (const Shape& shape : lesson.shapes)
            values.insert(shape.extents[dimension]);
        if (values.size() == lesson.shapes.size())
            return dimension;
    }
    return std::nullopt;
}

// A dimension that equals the axis in every shape follows it. The others are those of the nearest shape.
Shape shapeFor(std::uint64_t size, const std::vector<Shape>& known)
{
    const auto distance
        = [size](const Shape& shape) { return std::max(shape.size, size) - std::min(shape.size, size); };
    Shape made = *std::min_element(
        known.begin(), known.end(), [&](const Shape& a, const Shape& b) { return distance(a) < distance(b); });
    made.size = size;
    for (std::size_t i = 0; i < made.extents.size(); ++i)
        if (std::all_of(known.begin(), known.end(), [i](const Shape& shape) { return shape.extents[i] == shape.size; }))
            made.extents[i] = size;
    return made;
}

} // namespace

void settleShapes(Lesson& lesson, const Options& options)
{
    if (!options.shapes.empty())
        lesson.shapes.clear();
    for (const std::vector<std::uint64_t>& extents : options.shapes)
        lesson.shapes.push_back({0, extents});
    if (lesson.shapes.empty()) {
        lesson.axis = lesson.dimensions.empty() ? "" : lesson.dimensions.front();
        return;
    }
    for (const Shape& shape : lesson.shapes)
        if (shape.extents.size() != lesson.dimensions.size()
            || std::count(shape.extents.begin(), shape.extents.end(), 0) > 0)
            throw std::invalid_argument(lesson.id + " has " + std::to_string(lesson.dimensions.size())
                + " dimensions, and each shape needs a number from 1 up for each");

    const std::optional<std::size_t> axis = axisOf(lesson);
    lesson.axis = axis ? lesson.dimensions[*axis] : "";
    lesson.defaultSizes.clear();
    for (Shape& shape : lesson.shapes) {
        shape.size = axis ? shape.extents[*axis] : lesson.defaultSizes.size() + 1;
        lesson.defaultSizes.push_back(shape.size);
    }
    std::sort(lesson.defaultSizes.begin(), lesson.defaultSizes.end());
    if (!axis)
        lesson.maximumSize = lesson.shapes.size();
    const std::vector<Shape> declared = lesson.shapes;
    for (const std::uint64_t size : options.sizes)
        if (axis && findShape(lesson, size) == nullptr)
            lesson.shapes.push_back(shapeFor(size, declared));
}

std::uint64_t extentOf(const Lesson& lesson, std::uint64_t size, const std::string& dimension)
{
    const auto named = std::find(lesson.dimensions.begin(), lesson.dimensions.end(), dimension);
    if (named == lesson.dimensions.end())
        throw std::runtime_error("size(\"" + dimension + "\") names no dimension that comparisonLesson was given");
    const Shape* shape = findShape(lesson, size);
    return shape != nullptr ? shape->extents[static_cast<std::size_t>(named - lesson.dimensions.begin())] : size;
}

double bulkOf(const Lesson& lesson, std::uint64_t size)
{
    constexpr double stepsPerElement = 8; // with three dimensions, one is usually an inner loop, whose steps are cheap
    const Shape* shape = findShape(lesson, size);
    if (shape == nullptr)
        return static_cast<double>(size);
    double product = 1;
    for (const std::uint64_t extent : shape->extents)
        product *= static_cast<double>(extent);
    return shape->extents.size() > 2 ? product / stepsPerElement : product;
}

std::uint64_t cheapestSizeOf(const Lesson& lesson)
{
    return *std::min_element(lesson.defaultSizes.begin(), lesson.defaultSizes.end(),
        [&](std::uint64_t a, std::uint64_t b) { return bulkOf(lesson, a) < bulkOf(lesson, b); });
}

std::string shapeText(const Lesson& lesson, std::uint64_t size)
{
    std::string text;
    for (const std::string& dimension : lesson.dimensions)
        text += (text.empty() ? "" : ", ") + dimension + " = " + std::to_string(extentOf(lesson, size, dimension));
    return text;
}

} // namespace bench
