#pragma once

#include <atomic>
#include <cstdint>
#include <future>
#include <map>
#include <mutex>
#include <vector>

namespace wuzi::training {

/// Calls `work` with each number below `threads`, all at once, and passes on what they throw.
void onThreads(unsigned threads, auto work)
{
    std::vector<std::future<void>> others;
    for (unsigned thread = 1; thread < threads; ++thread)
        others.push_back(std::async(std::launch::async, work, thread));
    work(0U);
    for (std::future<void>& other : others)
        other.get();
}

/// Calls `make` with each number from `first` up to `end`, on several threads. `take` gets the results one at
/// a time and in order, so that a count of them says where to go on after a kill.
void makeInOrder(std::uint64_t first, std::uint64_t end, unsigned threads, auto make, auto take)
{
    std::atomic<std::uint64_t> nextToMake = first;
    std::mutex mutex;
    std::uint64_t nextToTake = first;
    std::map<std::uint64_t, decltype(make(first))> waiting;
    onThreads(threads, [&](unsigned) {
        try {
            for (std::uint64_t number = nextToMake++; number < end; number = nextToMake++) {
                auto result = make(number);
                const std::scoped_lock lock(mutex);
                waiting.emplace(number, std::move(result));
                for (; waiting.contains(nextToTake); ++nextToTake)
                    take(waiting.extract(nextToTake).mapped());
            }
        } catch (...) {
            nextToMake = end;
            throw;
        }
    });
}

} // namespace wuzi::training
