// SPDX-License-Identifier: MIT
#pragma once

#include "harness/element.h"

#include <memory>

namespace bench {

// An array of a Comparison, whatever its type: its bytes on the host, and their twin on the GPU.
class Array {
public:
    enum class Use { Input, Output, InOut, Scratch };

    // How an answer is told to be right. With nothing set, it must match the reference but for rounding.
    struct Judgement {
        std::optional<Tolerance> tolerance;
        bool addsUpExactly = false;
        std::function<bool(const void* actual, const void* expected)> ownCheck;
    };

    // `placeOnGpu` is called when the GPU's twin is first asked for.
    Array(Use use, Element element, std::size_t count, Action placeOnGpu);

    [[nodiscard]] Use use() const { return m_use; }
    [[nodiscard]] bool isRead() const { return m_use == Use::Input || m_use == Use::InOut; }
    [[nodiscard]] bool isAnswer() const { return m_use == Use::Output || m_use == Use::InOut; }
    [[nodiscard]] const Element& element() const { return m_element; }
    [[nodiscard]] std::size_t size() const { return m_host.size() / m_element.bytes; }
    [[nodiscard]] HostBytes& host() { return m_host; }
    [[nodiscard]] const HostBytes& host() const { return m_host; }
    // Null where there is no GPU to use.
    [[nodiscard]] void* device() const;
    [[nodiscard]] Judgement& judgement() { return m_judgement; }

    [[nodiscard]] bool isOnGpu() const { return m_device != nullptr; }
    void allocateOnGpu();
    void upload(const HostBytes& from);
    void download();
    void fillHost(Rubbish rubbish);
    // It may fill the host's side too.
    void fillDevice(Rubbish rubbish);
    // The first element that is not the same on the GPU as on the host.
    [[nodiscard]] std::optional<std::size_t> firstDifferenceOnGpu() const;
    // The index of an element that was written on the GPU outside the array. It is negative before the start.
    [[nodiscard]] std::optional<std::ptrdiff_t> findStrayWrite() const;

private:
    [[nodiscard]] unsigned char* start() const;

    Use m_use;
    Element m_element;
    HostBytes m_host;
    Judgement m_judgement;
    Action m_placeOnGpu;
    std::shared_ptr<void> m_device;
    std::vector<unsigned char> m_guard;
};

// The offset of the first byte that differs.
[[nodiscard]] std::optional<std::size_t> firstDifference(const void* a, const void* b, std::size_t bytes);

// An Array of elements of a known type.
template <typename T>
class Buffer {
public:
    explicit Buffer(Array& array)
        : m_array(array)
        , m_host(reinterpret_cast<T*>(array.host().data()))
        , m_size(array.size())
    {
    }

    [[nodiscard]] T* host() const { return m_host; }
    // Null unless Comparison::usesGpu(). The data arrives when Comparison::run() is called.
    [[nodiscard]] T* device() const { return static_cast<T*>(m_array.device()); }
    [[nodiscard]] std::size_t size() const { return m_size; }

protected:
    [[nodiscard]] Array::Judgement& judgement() const { return m_array.judgement(); }

private:
    Array& m_array;
    T* m_host;
    std::size_t m_size;
};

// A Buffer that holds an answer.
template <typename T>
class Output : public Buffer<T> {
public:
    using Buffer<T>::Buffer;

    // Sets the absolute and the relative error that are allowed. {0, 0} asks for an exact match.
    Output& allow(Tolerance tolerance)
    {
        this->judgement().tolerance = tolerance;
        return *this;
    }

    // Says that the answer is a sum of the inputs or of their products. It is then also tried on inputs of ±1/2, where
    // it must be exact, so that a wide tolerance cannot hide a lost term.
    Output& addsUpExactly()
    {
        this->judgement().addsUpExactly = true;
        return *this;
    }

    // Replaces the comparison with a check of your own. `expected` is null if there is no reference.
    Output& checkWith(std::function<bool(const T* actual, const T* expected)> isRight)
    {
        this->judgement().ownCheck = [isRight = std::move(isRight)](const void* actual, const void* expected) {
            return isRight(static_cast<const T*>(actual), static_cast<const T*>(expected));
        };
        return *this;
    }
};

} // namespace bench
