// SPDX-License-Identifier: MIT
#include "tracer/flushing.h"

#include "tracer/cupti.h"
#include "tracer/log.h"
#include "tracer/records.h"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <dlfcn.h>
#include <linux/futex.h>
#include <pthread.h>
#include <sys/syscall.h>
#include <unistd.h>

// glibc's atexit() is a static wrapper of this, which a library that links no C library lacks.
extern "C" int __cxa_atexit(void (*)(void*), void*, void*); // NOLINT(readability-identifier-naming)

namespace tracer {
namespace {

constexpr timespec interval{0, 100'000'000};
// A crashed thread may hold a lock that flushing needs, so it waits no longer than this.
constexpr timespec patienceInCrash{1, 0};
constexpr timespec patienceAtExit{60, 0};

// Futexes, since a signal handler may use neither a mutex nor a condition variable.
std::atomic<int> isEnding;
std::atomic<int> isFlushed;

void waitFor(std::atomic<int>& flag, timespec limit)
{
    const Nanoseconds deadline = now() + limit.tv_sec * Nanoseconds{1'000'000'000} + limit.tv_nsec;
    while (flag == 0 && now() < deadline)
        syscall(SYS_futex, &flag, FUTEX_WAIT_PRIVATE, 0, &limit);
}

void set(std::atomic<int>& flag)
{
    flag = 1;
    syscall(SYS_futex, &flag, FUTEX_WAKE_PRIVATE, INT32_MAX);
}

// Makes a call that CUPTI should report. If it does not, another profiler has taken its records.
bool makeTestCall()
{
    void* driver = dlopen("libcuda.so.1", RTLD_NOW | RTLD_NOLOAD);
    const auto call = reinterpret_cast<int (*)(int*)>(driver != nullptr ? dlsym(driver, "cuDeviceGetCount") : nullptr);
    int count = 0;
    return call != nullptr && call(&count) == 0;
}

void* flushUntilTheEnd(void* /*unused*/)
{
    for (waitFor(isEnding, interval); isEnding == 0 && !log::isToldToStop(); waitFor(isEnding, interval))
        cupti::library.flushAll(0);
    const Nanoseconds end = now();
    cupti::library.flushAll(cupti::forcedFlush); // which also gives up the records of work that has not finished
    log::EditHeader()->end = end;
    set(isFlushed);
    return nullptr;
}

void flushLast(timespec patience)
{
    set(isEnding);
    waitFor(isFlushed, patience);
}

void onExit(void* /*unused*/)
{
    if (!log::isOurs())
        return;
    const Nanoseconds before = now();
    const bool wasCalled = isFlushed == 0 && makeTestCall();
    flushLast(patienceAtExit);
    if (wasCalled && latestCall() < before)
        log::noteProblem(Problem::OtherProfiler, nullptr);
}

void onFatalSignal(int number)
{
    if (log::isOurs())
        flushLast(patienceInCrash);
    struct sigaction usual { };
    usual.sa_handler = SIG_DFL;
    sigaction(number, &usual, nullptr); // only now, since the signal often comes twice
    std::raise(number); // which takes effect on return
}

// A program that handles a signal itself keeps its handler.
void catchIfUnhandled(int number)
{
    struct sigaction action { };
    if (sigaction(number, nullptr, &action) != 0 || action.sa_handler != SIG_DFL)
        return;
    action.sa_handler = onFatalSignal;
    action.sa_flags = SA_ONSTACK;
    sigaction(number, &action, nullptr);
}

} // namespace

void keepFlushing()
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before); // the program's signals are not for this thread
    pthread_t thread{};
    const bool hasStarted = pthread_create(&thread, nullptr, flushUntilTheEnd, nullptr) == 0;
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    if (!hasStarted) {
        log::noteProblem(Problem::CuptiRefused, "pthread_create");
        return;
    }
    __cxa_atexit(onExit, nullptr, nullptr);
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTERM, SIGINT, SIGHUP, SIGPIPE})
        catchIfUnhandled(number);
}

} // namespace tracer
